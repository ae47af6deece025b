package arith

import "math"

// MaxItem is the last item of the nth functions that may be asked for.
const MaxItem = 100_000_000

// NthDigit is item k, from 0, of the digits of 0, 1, 2, ...
func NthDigit(k int64) int64 {
	if k < 10 {
		return k
	}
	k -= 10
	width, first := int64(2), int64(10)
	for k >= 9*first*width {
		k -= 9 * first * width
		width, first = width+1, first*10
	}
	n := first + k/width
	for range width - 1 - k%width {
		n /= 10
	}
	return n % 10
}

// A List is an endless list in which each number in turn gives some items.
type List int

// The lists.
const (
	AllFactors  List = iota // 0, 1, then each number's prime factors
	AllDivisors             // 0, then each number's divisors
	lists
)

const (
	listBlockSize = 1 << 12
	listSlots     = 251
)

type listBlock struct {
	index int64
	items []int32
}

// Nth is item k of a list, for 0 <= k <= MaxItem.
func (c *Cache) Nth(l List, k int64) int64 {
	if c.lists[l] == nil {
		c.lists[l] = new([listSlots]listBlock)
	}
	index := k / listBlockSize
	b := &c.lists[l][index%listSlots]
	if b.index != index || b.items == nil {
		c.fill(l, b, index)
	}
	return int64(b.items[k%listBlockSize])
}

func (c *Cache) fill(l List, b *listBlock, index int64) {
	if b.items == nil {
		c.Bytes += 5 * listBlockSize // with a slice's spare room
	}
	b.index, b.items = index, b.items[:0]
	k := index * listBlockSize
	n, at := c.locate(l, k)
	var items []int64
	for ; len(b.items) < listBlockSize; n++ {
		items = l.itemsOf(items[:0], n)
		for _, item := range items {
			if at++; at > k {
				b.items = append(b.items, int32(item))
			}
		}
	}
	c.Work += 16 * listBlockSize
}

func (l List) itemsOf(room []int64, n int64) []int64 {
	switch {
	case n < 2:
		return append(room, n)
	case l == AllFactors:
		return appendFactors(room, n)
	}
	return Divisors(n)
}

// locate finds a number n whose first item is item at, a little before k.
// Counting the items up to n needs no list, so it homes in by Newton's method.
func (c *Cache) locate(l List, k int64) (n, at int64) {
	if k == 0 {
		return 0, 0
	}
	const slack = 512
	n = int64(float64(k) / l.density(k))
	for range 8 {
		at = c.itemsBelow(l, n)
		if at <= k && k-at <= 2*slack {
			return n, at
		}
		n += int64(float64(k-slack-at) / l.density(n))
	}
	for at = c.itemsBelow(l, n); at > k; at -= int64(len(l.itemsOf(nil, n))) {
		n--
	}
	return n, at
}

// density is about how many items each number near n gives.
func (l List) density(n int64) float64 {
	if l == AllFactors {
		return math.Log(math.Log(float64(n))) + 1.03
	}
	return math.Log(float64(n)) + 1.15
}

// itemsBelow counts the items that the numbers 0 to n-1 give, for n >= 2.
func (c *Cache) itemsBelow(l List, n int64) int64 {
	n--
	root := Isqrt(n)
	c.Work += 16 * root
	if l == AllFactors {
		return 2 + c.factorsTo(n, root)
	}
	var pairs int64 // the products d * e <= n, counted from the smaller side
	for d := int64(1); d <= root; d++ {
		pairs += n / d
	}
	return 1 + 2*pairs - root*root
}

// factorsTo counts the prime factors, with repeats, of all numbers up to n.
// Each prime power q divides n/q of them. The primes above the root are too
// many to list, so they are counted by Legendre's sieve on the values n/j.
func (c *Cache) factorsTo(n, root int64) int64 {
	low, high := make([]int64, root+1), make([]int64, root+1) // survivors up to j, and up to n/j
	for j := int64(1); j <= root; j++ {
		low[j], high[j] = j-1, n/j-1
	}
	var total int64
	for smaller, p := range c.primesTo(root) {
		if p > root {
			break
		}
		for rest := n / p; rest > 0; rest /= p {
			total += rest
		}
		for j, last := int64(1), min(root, n/(p*p)); j <= last; j++ {
			if j*p <= root {
				high[j] -= high[j*p] - int64(smaller)
			} else {
				high[j] -= low[n/(j*p)] - int64(smaller)
			}
		}
		for j := root; j >= p*p; j-- {
			low[j] -= low[j/p] - int64(smaller)
		}
	}
	for _, primes := range high[1:] {
		total += primes - low[root]
	}
	return total
}
