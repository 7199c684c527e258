// Package regime holds the lists of items that a law or a framework asks for, and which facts bear on each.
package regime

import (
	"cmp"
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// A Regime is a versioned list of items.
type Regime struct {
	ID             string
	Version        string
	Title          Text
	Short          Text
	Source         string
	Classification string // the name under which a configuration's regulation field classes the agent
	Items          []Item
}

// An Item is one thing that a regime asks for.
type Item struct {
	ID, Ref string
	Group   Text // a heading that starts here
	Title   Text
	Facts   []Fact // what bears on it
	Needs   []Fact // what answers it, if all of it is there; none where only prose can
	Beyond  Text   // what the facts do not cover
}

// A Text is in English and any other languages.
type Text map[string]string

// In returns the text in a language such as "de-ch", or else in English.
func (t Text) In(language string) string {
	base, _, _ := strings.Cut(language, "-")
	return cmp.Or(t[base], t["en"])
}

// A Fact names a field of the configuration and the parts of it to show, or one of the Histories:
// "/purpose", "/tools name risk", "tests".
type Fact string

// Histories are the facts that come from the ledger or the site.
var Histories = []string{"version", "changes", "releases", "approvals", "rollouts", "tests", "findings", "instructions"}

// Field returns the names that lead to the fact's field, and its parts. The path is nil for one of the Histories.
func (f Fact) Field() (path, parts []string) {
	if !strings.HasPrefix(string(f), "/") {
		return nil, nil
	}
	words := strings.Fields(string(f))
	return strings.Split(words[0], "/")[1:], words[1:]
}

//go:embed regimes/*.yaml
var files embed.FS

// Instructions returns the items of the instructions for use.
var Instructions = sync.OnceValue(func() *Regime { return shipped("eu-article-13") })

// Dossiers returns the regimes that every workspace has.
var Dossiers = sync.OnceValue(func() []*Regime { return []*Regime{shipped("eu-annex-iv"), shipped("nist-ai-rmf")} })

// shipped leaves validation to the tests, and panics on a fault that any of them shows.
func shipped(id string) *Regime {
	raw, err := files.ReadFile("regimes/" + id + ".yaml")
	v, found := data.ParseYAML(finding.Top(id+".yaml"), raw)
	if err != nil || v == nil {
		panic(fmt.Sprint("regime ", id, ": ", err, found))
	}
	return decode(v)
}

func decode(v *data.Value) *Regime {
	r := &Regime{ID: v.Get("id").String(), Version: v.Get("version").String(), Title: texts(v.Get("title")),
		Short: texts(cmp.Or(v.Get("short"), v.Get("title"))), Source: v.Get("source").String(), Classification: v.Get("classification").String()}
	for _, item := range v.Get("items").Elements() {
		r.Items = append(r.Items, Item{
			ID: item.Get("id").String(), Ref: cmp.Or(item.Get("ref"), item.Get("id")).String(), Group: texts(item.Get("group")), Title: texts(item.Get("title")),
			Facts: facts(cmp.Or(item.Get("facts"), item.Get("needs"))), Needs: facts(item.Get("needs")), Beyond: texts(item.Get("beyond")),
		})
	}
	return r
}

func texts(v *data.Value) Text {
	t := Text{}
	for _, m := range v.Entries() {
		t[m.Key] = m.Value.Text
	}
	return t
}

func facts(list *data.Value) (all []Fact) {
	for _, item := range list.Elements() {
		all = append(all, Fact(item.Text))
	}
	return all
}
