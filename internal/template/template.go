// Package template turns a configuration's instructions, and arguments, into the messages that a model is sent.
//
// Each value stands between <untrusted-B name="…"> and </untrusted-B>, where B comes from a hash of all the values.
// No value can hold the tag that ends it, so values need no escaping and reach the model exactly as given.
package template

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// Engine names this way of rendering. The same template and arguments always give the same messages under it.
const Engine = "proofleaf/template/v1"

// A Rendering is a message sequence, and how it came about.
type Rendering struct {
	Engine    string         `json:"engine"`
	Delimiter string         `json:"delimiter"`
	Messages  []Message      `json:"messages"`
	Trace     []Substitution `json:"trace"`
}

// A Message is one instruction block, filled in.
type Message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// A Substitution says where a value went, but not what it was.
type Substitution struct {
	Message  int    `json:"message"`
	Block    string `json:"block,omitempty"`
	Argument string `json:"argument"`
	Origin   string `json:"origin"` // given, default or omitted
	finding.Position
}

// Render fills in an effective configuration from a map of arguments. After an error it returns no messages.
func Render(c *model.Configuration, given *data.Value) (*Rendering, finding.List) {
	var found finding.List
	var blocks [][]piece
	for _, block := range c.Instructions {
		blocks = append(blocks, parse(c, block, &found))
	}
	values := bind(arguments(c, blocks), given, &found)
	r := &Rendering{Engine: Engine, Delimiter: delimiter(values), Messages: []Message{}, Trace: []Substitution{}}
	for i, block := range c.Instructions {
		var content strings.Builder
		for _, p := range blocks[i] {
			if content.WriteString(p.text); p.path != nil {
				content.WriteString(r.fill(p, values[p.path[0]], &found))
				r.Trace = append(r.Trace, Substitution{i, block.ID, strings.Join(p.path, "."), origin(p.path[0], given, values), p.at})
			}
		}
		r.Messages = append(r.Messages, Message{cmp.Or(block.Role, "system"), content.String()})
	}
	if found.Failed() {
		return nil, found
	}
	return r, found
}

// arguments returns those declared and, as required ones, those that only a placeholder names.
func arguments(c *model.Configuration, blocks [][]piece) []model.Argument {
	all := slices.Clone(c.Template.Arguments)
	for _, p := range slices.Concat(blocks...) {
		if p.path != nil && !slices.Contains(names(all), p.path[0]) {
			all = append(all, model.Argument{Written: model.Written{Value: data.NewMap(p.at)}, Name: p.path[0]})
		}
	}
	return all
}

func delimiter(values map[string]*data.Value) string {
	encoded, _ := json.Marshal(values) // a Value always marshals
	return "untrusted-" + seal.Sum(encoded).String()[:24]
}

func (r *Rendering) fill(p piece, argument *data.Value, found *finding.List) string {
	name, value := strings.Join(p.path, "."), argument.Get(p.path[1:]...)
	if value == nil {
		if argument != nil {
			found.Add(finding.Argument, p.at, fmt.Sprintf("the value of %q has no %q", p.path[0], strings.Join(p.path[1:], ".")), "give an object that has it")
		}
		return ""
	}
	text := value.Text
	if !value.Scalar() {
		canonical, _ := seal.Canonical(value) // a parsed value has a canonical form
		text = string(canonical)
	}
	return fmt.Sprintf("<%s name=%q>%s</%[1]s>", r.Delimiter, name, text)
}

func origin(name string, given *data.Value, values map[string]*data.Value) string {
	switch {
	case values[name] == nil:
		return "omitted"
	case given.Get(name) == nil:
		return "default"
	}
	return "given"
}
