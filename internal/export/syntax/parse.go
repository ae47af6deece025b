package syntax

import "slices"

// A parser reads one clause. It checks nothing, as the engine wrote the text.
type parser struct {
	tokens    []string
	variables []string
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.tokens[0]
}

func (p *parser) take() string {
	next := p.peek()
	p.tokens = p.tokens[min(1, len(p.tokens)):]
	return next
}

// items reads up to the end of the clause, or past the bracket that closes them.
func (p *parser) items() []*Node {
	items := []*Node{p.expression(Loosest)}
	for p.take() == "," {
		items = append(items, p.expression(Loosest))
	}
	return items
}

// expression reads as far as the operators bind more tightly than a level.
func (p *parser) expression(level int) *Node {
	left := p.operand()
	for infix[p.peek()] > level {
		word := p.take()
		right := infix[word]
		if word == "^" { // 2^3^2 is 2^9
			right--
		}
		left = &Node{Operator, word, []*Node{left, p.expression(right)}}
	}
	return left
}

func (p *parser) operand() *Node {
	word := p.take()
	// A sweep may be named "slide", and then no operand follows.
	stands := word == "slide" && (infix[p.peek()] > 0 || slices.Contains([]string{"", ",", ")", "]"}, p.peek()))
	switch {
	case prefix[word] > 0 && !stands:
		return &Node{Operator, word, []*Node{p.expression(prefix[word] - 1)}}
	case word == "[":
		return &Node{Kind: List, Args: p.items()}
	case word == "(":
		items := p.items()
		if len(items) == 1 {
			return items[0]
		}
		return &Node{Kind: Pair, Args: items}
	case '0' <= word[0] && word[0] <= '9':
		return &Node{Kind: Number, Word: word}
	case p.peek() == "(":
		p.take()
		return &Node{Call, word, p.items()}
	case slices.Contains(p.variables, word):
		return &Node{Kind: Variable, Word: word}
	}
	return &Node{Kind: Name, Word: word}
}
