package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/knightwalk/knightwalk/engine"
)

func ExampleParse() {
	r, err := engine.Parse("a362027; Piece King; limit 1e7")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(r)
	fmt.Println(r.Piece(), len(r.Leaps()))
	fmt.Println(r.Clause("board"))
	// Output:
	// piece king; least abs(n - here.n)
	// king 8
	// spiral false
}

func ExampleRuleError() {
	text := "size 8\nleast crwod"
	_, err := engine.Parse(text)
	fmt.Println(err)
	if e, ok := errors.AsType[*engine.RuleError](err); ok {
		fmt.Println(text[e.Start:e.End])
	}
	// Output:
	// line 2, column 7: no name "crwod"; did you mean "crowd"?
	// crwod
}

func ExampleRule_Notes() {
	r, err := engine.Parse("least n%1,500")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(r.Notes()[0])
	// Output: A comma parts values, so 1,500 is not one number, and the clause is read as "least n % 1, 500". For one number, write 1500.
}

func ExampleRule_MarshalText() {
	var study struct{ First, Second engine.Rule }
	if err := json.Unmarshal([]byte(`{"First": "A329518", "Second": "Piece 2,3"}`), &study); err != nil {
		log.Fatal(err)
	}
	data, err := json.Marshal(study)
	fmt.Println(string(data), err)
	// Output: {"First":"least max(crowd, 7)","Second":"piece (2, 3)"} <nil>
}

func ExampleRule_Pick() {
	sweep, err := engine.Parse("for a in 2..50, b in 1..a - 1; piece (a, b); list end")
	if err != nil {
		log.Fatal(err)
	}
	third, err := sweep.Pick(2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sweep.Walks(), sweep.Variables(), sweep.Setting(2))
	fmt.Println(third, "is a", third.Piece())
	// Output:
	// 1225 [a b] [3 2]
	// piece (3, 2) is a zebra
}

func ExampleRule_Entry() {
	r, err := engine.Parse("least max(crowd,7) # my own idea")
	if err != nil {
		log.Fatal(err)
	}
	if entry, ok := r.Entry(); ok {
		fmt.Println(entry.ID, entry.Author, entry.Year)
	}
	// Output: A329518 Scott R. Shannon 2019
}

func ExampleRule_IsTarget() {
	r, err := engine.Parse("board product; route ispower(n)")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(r.IsTarget(1), r.IsTarget(27), r.IsTarget(28))
	// Output: false true false
}

func ExampleBoard() {
	r, err := engine.Parse("board shells; size 8; block 64")
	if err != nil {
		log.Fatal(err)
	}
	b := r.Board()
	fmt.Println(b.Squares())
	fmt.Println(b.Square(12))
	fmt.Println(b.Number(engine.Point{X: 8, Y: 0}))
	fmt.Println(b.Blocked(engine.Point{X: 0, Y: 7}))
	// Output:
	// 63 true
	// {3 2} true
	// 0 false
	// 64 true
}

func ExampleEdit() {
	text, err := engine.Edit("A329518; piece camel # my favourite", "piece", "zebra")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(text)
	// Output: A329518; piece zebra # my favourite
}
