package rule

// English reads the rule back.
func (r *Rule) English() string { return r.String() }
