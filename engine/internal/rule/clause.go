package rule

import "slices"

// A key names a kind of clause.
type key int

// The kinds of clause, in canonical order.
const (
	keyFor key = iota
	keyBoard
	keyFrom
	keySize
	keyPiece
	keyStart
	keyBlock
	keyVisits
	keyWhere
	keyLeast
	keyRetreat
	keyRoute
	keyLookahead
	keyList
	keyOffset
	keyLimit
	keys
)

var keywords = [keys]string{
	"for", "board", "from", "size", "piece", "start", "block", "visits",
	"where", "least", "retreat", "route", "lookahead", "list", "offset", "limit",
}

// listWords spells the kinds of List after ListTerm.
var listWords = []string{"traps", "unvisited", "squares", "moves", "end", "largest"}

// words lists what may stand alone after a keyword, in place of a value.
func (k key) words() []string {
	switch k {
	case keySize:
		return []string{"endless"}
	case keyVisits:
		return []string{"any"}
	case keyLimit:
		return []string{"none"}
	case keyRetreat, keyLookahead:
		return []string{"on", "off"}
	case keyList:
		return listWords
	}
	return nil
}

// constant reports whether the clause's values are fixed before the walk begins.
func (k key) constant() bool {
	return k != keyWhere && k != keyLeast && k != keyRoute && k != keyList
}

func (k key) String() string { return keywords[k] }

func keyNamed(word string, at span) (key, error) {
	k := slices.Index(keywords[:], word)
	if k < 0 {
		return 0, unknown(at, "clause", word)
	}
	return key(k), nil
}

// clauses holds a rule's clauses by key; nil where there is none.
type clauses [keys]*clause

// A clause is what follows a keyword: one item, or a list of them.
type clause struct {
	items []item
	at    span     // the keyword
	runs  []string // as typed, values such as 12,500 that look like one number
}

// An item is a word, a value, a pair of values, or a range: a name with two values.
type item struct {
	word string
	args []*Node
	at   span
}

// word is the clause's first word, if the clause is there and has one.
func (c *clause) word() string {
	if c == nil {
		return ""
	}
	return c.items[0].word
}

// value is the clause's first value, if the clause is there and has one.
func (c *clause) value() *Node {
	if values := c.values(); len(values) > 0 {
		return values[0]
	}
	return nil
}

func (c *clause) values() []*Node {
	if c == nil {
		return nil
	}
	var values []*Node
	for _, it := range c.items {
		values = append(values, it.args...)
	}
	return values
}

func (c *clause) swept() bool { return slices.ContainsFunc(c.values(), (*Node).swept) }

// mapped copies the clause with every value changed.
func (c *clause) mapped(change func(*Node) *Node) *clause {
	changed := &clause{items: slices.Clone(c.items), at: c.at}
	for i, it := range c.items {
		changed.items[i].args = nil
		for _, arg := range it.args {
			changed.items[i].args = append(changed.items[i].args, change(arg))
		}
	}
	return changed
}

func (cs *clauses) variables() []string {
	if cs[keyFor] == nil {
		return nil
	}
	var names []string
	for _, it := range cs[keyFor].items {
		names = append(names, it.word)
	}
	return names
}

func (cs *clauses) list() List {
	if word := cs[keyList].word(); word != "" {
		return List(slices.Index(listWords, word) + 1)
	}
	if cs[keyFor] != nil && cs[keyList] == nil {
		return ListSquares
	}
	return ListTerm
}
