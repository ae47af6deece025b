package link_test

import (
	"fmt"
	"log"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/engine/link"
)

func ExampleMake() {
	rule, err := engine.Parse("least max(crowd, 7)")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("https://example.org/knightwalk/" + link.Make(rule, 2015))
	// Output: https://example.org/knightwalk/#s=gqFykadBMzI5NTE4oW3RB98XzPW0AQ
}

func ExampleRead() {
	rule, move, err := link.Read("https://example.org/knightwalk/#s=gqFykadBMzI5NTE4oW3RB98XzPW0AQ")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rule, "at move", move)
	// Output: least max(crowd, 7) at move 2015
}
