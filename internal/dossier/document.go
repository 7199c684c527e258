// Package dossier says what the instructions for use and the dossier extracts of a revision contain, in no particular
// format. Pages, PDFs and coverage tables are all drawn from a [Document], whose words are already in its language.
package dossier

import (
	"github.com/proofleaf/proofleaf/internal/markdown"
	"github.com/proofleaf/proofleaf/internal/regime"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A Document is one regime applied to one revision, in one language. Its fields are in reading order.
type Document struct {
	Regime      *regime.Regime
	Revision    *view.Revision
	Name        string // of its file, without the ending: "instructions", "instructions.de", "dossier-eu-annex-iv"
	Language    string
	Translation bool // it repeats another Document in a further language

	Title    string // "Instructions for use"
	Subject  string // the agent's title
	Notice   Value  // a warning that this revision is not the one to rely on; its Text is empty if there is none
	Identity []Fact // version, digest, as-of date and the like
	Lead     []Section
	Coverage Coverage
	Items    []Item
	Rest     []Section // the provider's prose that answers no item
	Caveat   string    // what the document does not claim
}

// Path returns where a site has the document, for an ending such as ".html".
func (d *Document) Path(ending string) string { return d.Revision.Part(d.Name + ending) }

// Coverage sums up the items. Its table has a row for each Item: Ref, Title and StatusText, under Columns.
type Coverage struct {
	Title   string
	Columns [3]string
	Counts  []Count // of the statuses that occur, in their order
}

// A Count is how many items have a status.
type Count struct {
	Status Status
	Text   string
	N      int
}

// A Section is a heading and what stands under it.
type Section struct {
	ID     string // its anchor
	Title  string
	Blocks []Block
}

// An Item is a Section that answers one item of the regime.
type Item struct {
	Section
	Ref        string // as the regime numbers it: "2(h)"
	Group      string // the heading that starts above this item, if one does
	Status     Status
	StatusText string
	Note       string // what is missing or withheld, and what the facts shown do not cover
	Fix        string // the file or field that would fill the gap, with code between backticks; the owner's only
	Aside      string // for the coverage table: the Fix in brief, or that a part is withheld
}

// A Status says how an item is answered. Its value is the same in every language.
type Status string

const (
	Configured    Status = "configured" // taken from the configuration
	Stated        Status = "stated"     // by the provider, in prose
	NotApplicable Status = "not-applicable"
	Withheld      Status = "withheld"
	Missing       Status = "missing"
)

// A Block is an optional label over exactly one of a sentence, labelled facts, a table, or the provider's prose.
type Block struct {
	Label    string
	Link     string // where the label leads, as in Value
	Sentence *Value
	Facts    []Fact
	Table    *Table
	Prose    *Prose
}

// A Fact is a labelled value.
type Fact struct {
	Label string
	Value
}

// A Table's rows have a Value for each column, or a single one that spans them all.
type Table struct {
	Columns []string
	Rows    [][]Value
}

// A Value is plain text, never markup.
type Value struct {
	Text                 string
	List                 []string // instead of Text
	Detail               string   // a lesser line below it; for a withheld value, why and for whom
	Tone                 Tone
	Quoted, QuotedDetail bool   // it is in the provider's words, and so in the site's language
	Pointer              string // of its field in the sealed revision, if it is one
	Link                 string // its source: a path from the site's root with any #anchor, or an #anchor of this document
}

// A Tone says how to set a Value. Its Text says the same in words.
type Tone string

const (
	Plain   Tone = ""
	Literal Tone = "literal" // a name that machines read
	Good    Tone = "good"
	Caution Tone = "caution"
	Bad     Tone = "bad"
	Hidden  Tone = "hidden" // withheld
	Absent  Tone = "absent" // not stated
	None    Tone = "none"   // stated to be empty
)

// Prose is the provider's Markdown, for [markdown.Parse].
type Prose struct {
	Language string // not the Document's, where that language lacks the item
	Parts    []markdown.Part
	Gaps     []Value // what stands for each Part that is a Gap
	Note     string  // says so if the reader is shown a restricted passage
}

// Gaps returns the items that nothing answers. Only the owner's view has them all, with their fixes.
func (d *Document) Gaps() (gaps []Item) {
	for _, item := range d.Items {
		if item.Status == Missing {
			gaps = append(gaps, item)
		}
	}
	return gaps
}
