package rule

import (
	"math"

	"github.com/knightwalk/knightwalk/engine/internal/arith"
	"github.com/knightwalk/knightwalk/engine/internal/board"
)

// A function is one of the language's functions.
type function struct {
	name    string
	args    int    // how many it takes, or twoOrMore
	reads   Names  // what it reads of a walk
	cost    int    // of each argument, at worst, in the units of package pace
	phrase  string // its value in English, each %s an argument; "" to quote it
	compile compiler
}

type compiler func(n *Node, args []evaluator) evaluator

const twoOrMore = -1

// The costs of functions.
const (
	trivial = 1
	quick   = 10
	slow    = 200
	// FactoringCost is that of a function that may have to factor a large number.
	FactoringCost = 5_000
)

// functions is the whole list: a new function is one line here.
var functions = []function{
	{"abs", 1, 0, trivial, "", compileAbs},
	{"sign", 1, 0, trivial, "the sign of %s", pure(sign)},
	{"min", twoOrMore, 0, trivial, "the smaller of %s and %s", compileMin},
	{"max", twoOrMore, 0, trivial, "the larger of %s and %s", compileMax},
	{"gcd", twoOrMore, 0, quick, "the greatest common divisor of %s and %s", compileGCD},
	{"if", 3, 0, trivial, "", compileIf},
	{"isprime", 1, 0, FactoringCost, "", cached(arith.Prime)},
	{"issquare", 1, 0, quick, "", pure(func(v int64) int64 { return truth(arith.IsSquare(v)) })},
	{"ispower", 1, 0, slow, "", pure(arith.Power)},
	{"numdiv", 1, 0, FactoringCost, "the count of the divisors of %s", cached(arith.NumDiv)},
	{"sigma", 1, 0, FactoringCost, "the sum of the divisors of %s", cached(arith.Sigma)},
	{"omega", 1, 0, FactoringCost, "the count of the different prime factors of %s", cached(arith.Omega)},
	{"bigomega", 1, 0, FactoringCost, "the count of the prime factors of %s, repeats included", cached(arith.BigOmega)},
	{"sumdigits", 1, 0, quick, "the sum of the digits of %s", pure(arith.SumDigits)},
	{"collatz", 1, 0, FactoringCost, "the count of Collatz steps from %s to 1", cached(arith.Collatz)},
	{"nthdigit", 1, 0, quick, "", nth(func(_ *Env, k int64) int64 { return arith.NthDigit(k) })},
	{"nthfactor", 1, 0, FactoringCost, "", nth(func(e *Env, k int64) int64 { return e.cache.Nth(arith.AllFactors, k) })},
	{"nthdivisor", 1, 0, FactoringCost, "", nth(func(e *Env, k int64) int64 { return e.cache.Nth(arith.AllDivisors, k) })},
	{"knightdist", 2, 0, quick, "the fewest knight moves from (0, 0) to (%s, %s)", ofSquare(knightDistance)},
	{"visited", 2, Visited, quick, "", ofSquare(visited)},
	{"number", 2, Number, quick, "", ofSquare(numberOf)},
}

func functionNamed(name string) *function {
	for i := range functions {
		if functions[i].name == name {
			return &functions[i]
		}
	}
	return nil
}

// CallCost bounds the work of a call, apart from that of its arguments.
func (n *Node) CallCost() int { return functionNamed(n.Word).cost * len(n.Args) }

func functionNames() []string {
	names := make([]string, len(functions))
	for i, f := range functions {
		names[i] = f.name
	}
	return names
}

func (f *function) takes(args int) bool { return args == f.args || f.args == twoOrMore && args >= 2 }

func (f *function) arity() string {
	if f.args == twoOrMore {
		return "two or more values"
	}
	return [...]string{1: "one value", "two values", "three values"}[f.args]
}

func pure(f func(int64) int64) compiler {
	return func(_ *Node, args []evaluator) evaluator {
		a := args[0]
		return func(e *Env) int64 { return f(a(e)) }
	}
}

func cached(f arith.Function) compiler {
	return func(n *Node, args []evaluator) evaluator {
		a := args[0]
		return func(e *Env) int64 {
			if value := e.cache.Value(f, a(e)); value >= 0 {
				return value
			}
			return e.fault(overflow, n)
		}
	}
}

func nth(item func(e *Env, k int64) int64) compiler {
	return func(n *Node, args []evaluator) evaluator {
		a := args[0]
		return func(e *Env) int64 {
			switch k := a(e); {
			case k < 0:
				return e.fault("a negative item", n)
			case k > arith.MaxItem:
				return e.fault("an item past the limit of 10^8", n)
			default:
				return item(e, k)
			}
		}
	}
}

func ofSquare(f func(*Env, board.Point) int64) compiler {
	return func(_ *Node, args []evaluator) evaluator {
		x, y := args[0], args[1]
		return func(e *Env) int64 { return f(e, board.Point{X: x(e), Y: y(e)}) }
	}
}

func knightDistance(_ *Env, p board.Point) int64 { return arith.KnightDistance(p.X, p.Y) }

func visited(e *Env, p board.Point) int64 {
	_, exists := e.Board.Number(p)
	return truth(exists && e.Ground.Seen(p) > 0)
}

func numberOf(e *Env, p board.Point) int64 {
	if n, exists := e.Board.Number(p); exists {
		return n
	}
	return -1
}

func compileAbs(n *Node, args []evaluator) evaluator {
	a := args[0]
	return func(e *Env) int64 {
		if v := a(e); v != math.MinInt64 {
			return max(v, -v)
		}
		return e.fault(overflow, n)
	}
}

func compileMin(_ *Node, args []evaluator) evaluator {
	return func(e *Env) int64 {
		least := int64(math.MaxInt64)
		for _, arg := range args {
			least = min(least, arg(e))
		}
		return least
	}
}

func compileMax(_ *Node, args []evaluator) evaluator {
	return func(e *Env) int64 {
		most := int64(math.MinInt64)
		for _, arg := range args {
			most = max(most, arg(e))
		}
		return most
	}
}

func compileGCD(n *Node, args []evaluator) evaluator {
	return func(e *Env) int64 {
		var gcd uint64
		for _, arg := range args {
			gcd = arith.GCD(gcd, arith.Magnitude(arg(e)))
		}
		if gcd > math.MaxInt64 {
			return e.fault(overflow, n)
		}
		return int64(gcd)
	}
}

func compileIf(_ *Node, args []evaluator) evaluator {
	condition, then, otherwise := args[0], args[1], args[2]
	return func(e *Env) int64 {
		if condition(e) != 0 {
			return then(e)
		}
		return otherwise(e)
	}
}
