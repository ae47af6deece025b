package board

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestDiagrams(t *testing.T) {
	data, err := os.ReadFile("testdata/diagrams.txt")
	if err != nil {
		t.Fatal(err)
	}
	diagrams := strings.Split(strings.TrimSpace(string(data)), "\n\n")[1:]
	if len(diagrams) != len(numberings) {
		t.Errorf("%d diagrams for %d boards", len(diagrams), len(numberings))
	}
	for _, diagram := range diagrams {
		var name string
		var corner Point
		if _, err := fmt.Sscan(diagram, &name, &corner.X, &corner.Y); err != nil {
			t.Fatal(err)
		}
		b, _ := New(name, 1, 0, nil)
		for down, row := range strings.Split(diagram, "\n")[1:] {
			if !b.YDown() {
				down = -down
			}
			for across, want := range strings.Fields(row) {
				p := corner.Add(Point{int64(across), int64(down)})
				if n, _ := b.Number(p); want != "." && strconv.FormatInt(n, 10) != want {
					t.Errorf("%s %v: got %d, want %s", name, p, n, want)
				}
			}
		}
	}
}

func TestRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var numbers []int64
	for i := range int64(500) {
		numbers = append(numbers, i+1, math.MaxInt64-i%20, random.Int64()>>(i%62)|1)
	}
	for _, m := range numberings {
		for _, first := range []int64{0, 1} {
			if first == 0 && m.repeats() {
				continue
			}
			b, _ := New(m.name, first, 0, nil)
			for _, n := range append(numbers, first) {
				p, found := b.Square(n)
				if back, ok := b.Number(p); !found || !ok || back != n {
					t.Fatalf("%s from %d: %d is at %v, which bears %d", m.name, first, n, p, back)
				}
			}
		}
	}
}

// Far out, a square either has no number or has one that leads back to it: none wraps round.
func TestNumbersNeverWrap(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, m := range numberings {
		b, _ := New(m.name, 1, 0, nil)
		last, _ := b.Square(math.MaxInt64)
		points := []Point{{math.MinInt64, 0}, {math.MaxInt64, math.MaxInt64}, {0, math.MinInt64}}
		for i := range int64(200) {
			far := func() int64 { return int64(random.Uint64()) >> (20 + i%15) }
			points = append(points, last.Add(Point{i%7 - 3, i/7%7 - 3}), Point{far(), far()})
		}
		for _, p := range points {
			if n, ok := b.Number(p); ok && !slices.Contains(b.Bearing(n), p) {
				t.Fatalf("%s: %v bears %d, which is at %v", m.name, p, n, b.Bearing(n))
			}
		}
	}
}

func TestEdgesAndBlocksDescribeAFiniteBoard(t *testing.T) {
	for _, name := range Names() {
		for size := int64(1); size < 7; size++ {
			b, _ := New(name, 1, size, []int64{6, 4, 6, 1000})
			var count int64
			for i := range int64(21 * 21) {
				p := Point{i%21 - 10, i/21 - 10}
				inside := !slices.ContainsFunc(b.Edges(), func(e Edge) bool { return e.A*p.X+e.B*p.Y > e.C })
				n, exists := b.Number(p)
				_, blocked := b.Blocked(p)
				if inside != (exists || blocked) || exists && (blocked || n == 4 || n == 6 || b.Ring(p) >= size) {
					t.Fatalf("%s size %d %v: inside %t, exists %t, blocked %t", name, size, p, inside, exists, blocked)
				}
				if exists {
					count++
				}
			}
			if got, finite := b.Squares(); got != count || !finite {
				t.Errorf("%s size %d: %d squares, want %d", name, size, got, count)
			}
		}
	}
}

func TestProductRepeatsNumbers(t *testing.T) {
	b, _ := New("product", 1, 6, nil)
	if got, want := b.Bearing(12), []Point{{6, 2}, {4, 3}, {3, 4}, {2, 6}}; !slices.Equal(got, want) {
		t.Errorf("12 is on %v, want %v", got, want)
	}
	if got, _ := b.Square(12); got != (Point{4, 3}) {
		t.Errorf("the 12 nearest the diagonal is not %v", got)
	}
	if _, ok := b.Square(7); ok {
		t.Error("7 is in a 6 by 6 table")
	}
}
