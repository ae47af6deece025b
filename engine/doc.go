// Package engine computes the walks of chess pieces on numbered boards, such
// as the trapped knight of OEIS A316667, and games in which they are placed.
//
// [Parse] reads a rule: a short text such as "piece zebra; board diamond", or
// an A-number from the [Catalog]. [Terms] yields the rule's terms, and a
// [Sequence] streams them within a budget. A [Walk] also answers questions about
// its moves, and a [Sweep] runs one walk for each setting of a range. The language
// is described in docs/reference.md. Package engine/link makes and reads links to the page.
//
// Long work is done in slices of about 10 ms, one for each call of Advance or
// Next. Between two, the caller may show progress, stop, or save a checkpoint
// with MarshalBinary, for [ResumeWalk], [ResumeSequence] or [ResumeSweep].
//
// The package is plain Go that also builds for js/wasm, and imports only its
// own internal packages, the catalogue's data, and the formats of numbers and checkpoints.
package engine
