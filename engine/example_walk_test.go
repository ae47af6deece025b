package engine_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"math"

	"github.com/knightwalk/knightwalk/engine"
)

func ExampleTerms() {
	rule, _ := engine.Parse("A316667")
	for term, err := range engine.Terms(context.Background(), rule, 12) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Print(term.Value, " ")
	}
	// Output: 1 10 3 6 9 4 7 2 5 8 11 14
}

func ExampleWalk_Run() {
	rule, err := engine.Parse("least abs(n - here.n)")
	if err != nil {
		log.Fatal(err)
	}
	walk, err := engine.NewWalk(rule, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	status, err := walk.Run(context.Background())
	fmt.Println(status.Outcome, "on", status.End, "after", status.Moves, "moves; error:", err)
	// Output: trapped on 50 after 129 moves; error: <nil>
}

func ExampleWalk_Explain() {
	rule, _ := engine.Parse("A329518")
	walk, _ := engine.NewWalk(rule, engine.Options{Trace: true})
	for walk.Status().Outcome == engine.Computing {
		walk.Advance(math.MaxInt64) // about 10 ms, so progress can be shown between turns
	}
	why, err := walk.Explain(walk.Dodges()[0])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(why.Move, why.Summary)
	// Output: 2015 The lowest open square, 2084, is a dead end: there is no way on from it. The knight goes to 2668 instead.
}

func ExampleSequence() {
	rule, _ := engine.Parse("limit 3")
	sequence, _ := engine.NewSequence(rule, engine.Options{})
	defer sequence.Close()
	buf := make([]engine.Term, 256)
	for {
		n, err := sequence.Next(buf)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			fmt.Println(err)
			return
		}
		for _, term := range buf[:n] {
			fmt.Println(term.Index, term.Value)
		}
	}
	// Output:
	// 1 1
	// 2 10
	// 3 3
	// 4 6
}

func ExampleSweep() {
	rule, _ := engine.Parse("for a in 2..4; piece (1, a)")
	sweep, _ := engine.NewSweep(rule, engine.Options{})
	defer sweep.Close()
	for {
		results, err := sweep.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			fmt.Println(err)
			return
		}
		for _, r := range results {
			fmt.Println(r.Setting, r.Term, "squares")
		}
	}
	// Output:
	// [2] 2016 squares
	// [3] 3723 squares
	// [4] 13103 squares
}

func ExampleResumeWalk() {
	rule, _ := engine.Parse("A316667")
	walk, _ := engine.NewWalk(rule, engine.Options{})
	for walk.Status().Moves < 1000 {
		walk.Advance(1000)
	}
	checkpoint, err := walk.MarshalBinary()
	if err != nil {
		log.Fatal(err)
	}

	resumed, err := engine.ResumeWalk(rule, engine.Options{}, checkpoint)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("resumed at move", resumed.Status().Moves)
	status, _ := resumed.Run(context.Background())
	fmt.Println(status.Outcome, "on", status.End, "after", status.Moves, "moves")
	// Output:
	// resumed at move 1000
	// trapped on 2084 after 2015 moves
}
