// Package agentfile reads the files that agent runtimes load, and gives each as a value under the configuration schema.
//
// An importer moves what it understands out of the file's settings and into the configuration, so that what is left over
// is exactly what belongs in extra. Values keep their places in the source. Nothing is expanded, run or fetched.
package agentfile

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// A Runtime is a kind of agent file.
type Runtime string

const (
	ClaudeCode Runtime = "claude-code"
	Copilot    Runtime = "copilot"
	ADK        Runtime = "adk"
	Prompty    Runtime = "prompty"
	Dotprompt  Runtime = "dotprompt"
)

const configurationFormat = "proofleaf/configuration/v1"

// A File is an imported agent file.
type File struct {
	Value     *data.Value // the configuration
	Settings  *data.Value // the frontmatter or YAML as written, which holds the policy keys
	Preamble  []byte      // what stands above the frontmatter, or the whole text if there is none
	SubAgents []SubAgent
	Partials  []Partial
}

// A SubAgent is another agent file that this one hands work to.
type SubAgent struct {
	Path     string
	Settings *data.Value
	Item     *data.Value // the handoff or tool that names it
}

// A Partial is a template file that this one includes.
type Partial struct {
	Path string
	Name string        // its path from the folder where it was found
	Rung audience.Rung // above public if only restricted passages include it
}

// A Reader returns the canonical text of a file in the workspace, by its slash-separated path.
type Reader func(file string) (source []byte, ok bool)

// RuntimeOf returns the runtime that a file's extension points to, or "".
func RuntimeOf(file string) Runtime {
	name := strings.ToLower(path.Base(file))
	switch ext := path.Ext(name); {
	case strings.HasSuffix(name, ".agent.md"), strings.HasSuffix(name, ".chatmode.md"):
		return Copilot
	case ext == ".md" && strings.Contains("/"+file, "/.github/agents/"):
		return Copilot
	case ext == ".md":
		return ClaudeCode
	case ext == ".prompty":
		return Prompty
	case ext == ".prompt":
		return Dotprompt
	case ext == ".yaml", ext == ".yml":
		return ADK
	}
	return ""
}

// Import reads an agent file from its canonical text. The File is nil if the text cannot be read at all.
func Import(file string, source []byte, read Reader) (*File, finding.List) {
	im := newImporter(file)
	im.source, im.read = source, read
	runtime := RuntimeOf(file)
	im.Value.Set("format", im.word(configurationFormat))
	im.Value.Set("runtime", im.word(string(runtime)))
	switch runtime {
	case ClaudeCode:
		im.claudeCode()
	case Copilot:
		im.copilot()
	case ADK:
		im.adk()
	case Prompty:
		im.prompty()
	case Dotprompt:
		im.dotprompt()
	default:
		im.found.Add(finding.Source, im.top, "this is not an agent file", "name a Claude Code or Copilot .md file, an ADK .yaml file, a .prompty file or a .prompt file")
	}
	if im.Settings == nil {
		return nil, im.found
	}
	im.put(im.rest, "extra")
	return &im.File, im.found
}

type importer struct {
	File
	top    finding.Position
	source []byte
	read   Reader
	rest   *data.Value // the settings that have found no field yet
	body   int         // where the text after the frontmatter starts
	found  finding.List
}

func newImporter(file string) *importer {
	top := finding.Top(file)
	return &importer{File: File{Value: data.NewMap(top)}, top: top}
}

// frontmatter reads the settings that start at an offset, and reports whether it could.
func (im *importer) frontmatter(offset int) bool {
	front, body, found := data.ParseFrontmatter(im.at(offset), im.source[offset:])
	im.found.Join(found)
	if body > 0 {
		im.body = offset + body
		im.Preamble = im.source[:offset]
	} else {
		im.Preamble = im.source
	}
	return im.start(front)
}

func (im *importer) start(settings *data.Value) bool {
	im.Settings, im.rest = settings, settings.Clone()
	return settings != nil
}

func (im *importer) identity(kind string) {
	stem := path.Base(im.top.File)
	stem = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(stem, path.Ext(stem)), ".agent"), ".chatmode")
	im.put(cmp.Or(takeText(im.rest, "name"), im.word(cmp.Or(stem, kind))), "name")
	im.put(im.word(kind), "kind")
	im.put(takeText(im.rest, "description"), "purpose")
}

func (im *importer) at(offset int) finding.Position { return im.top.After(im.source[:offset]) }

// word returns text that the file implies and does not hold.
func (im *importer) word(s string) *data.Value { return data.NewString(s, im.top) }

// put sets a field of the configuration, unless there is nothing to say.
func (im *importer) put(v *data.Value, keys ...string) { put(im.Value, v, keys...) }

// add appends an item to a list of the configuration.
func (im *importer) add(item *data.Value, keys ...string) {
	if im.Value.Get(keys...) == nil {
		im.put(data.NewList(item.At), keys...)
	}
	list := im.Value.Get(keys...)
	list.Items = append(list.Items, item)
}

// unread warns of a setting that stays in extra although it would have had a field.
func (im *importer) unread(v *data.Value, what, fix string) {
	if v != nil && !v.Is(data.Null) {
		im.found.Add(finding.AgentField, v.At, fmt.Sprintf("%s; it is kept as written, for the owner", what), fix)
	}
}

func put(into, v *data.Value, keys ...string) {
	if v == nil || v.Is(data.Map) && len(v.Members) == 0 {
		return
	}
	last := len(keys) - 1
	for _, key := range keys[:last] {
		if into.Get(key) == nil {
			into.Set(key, data.NewMap(v.At))
		}
		into = into.Get(key)
	}
	into.Set(keys[last], v)
}

func object(key string, v *data.Value) *data.Value {
	m := data.NewMap(v.At)
	m.Set(key, v)
	return m
}

// take removes the value at a path, and the maps that this leaves empty.
func take(from *data.Value, keys ...string) *data.Value {
	if len(keys) == 1 {
		return from.Take(keys[0])
	}
	inner := from.Get(keys[0])
	v := take(inner, keys[1:]...)
	if v != nil && len(inner.Members) == 0 {
		from.Take(keys[0])
	}
	return v
}

func takeKind(kind data.Kind, from *data.Value, keys ...string) *data.Value {
	if !from.Get(keys...).Is(kind) {
		return nil
	}
	return take(from, keys...)
}

func textOf(v *data.Value) *data.Value {
	if strings.TrimSpace(v.String()) == "" {
		return nil
	}
	return v.AsWritten()
}

func takeText(from *data.Value, keys ...string) *data.Value {
	if textOf(from.Get(keys...)) == nil {
		return nil
	}
	return take(from, keys...).AsWritten()
}

func isTexts(v *data.Value) bool {
	return v.Is(data.List) && !slices.ContainsFunc(v.Items, func(item *data.Value) bool { return !item.Scalar() })
}

func takeTexts(from *data.Value, keys ...string) *data.Value {
	if !isTexts(from.Get(keys...)) {
		return nil
	}
	return take(from, keys...).AsWritten()
}

// drain passes each item of a list to read, and removes those of which nothing is left but the key that identifies them.
// An item that read declines stays whole.
func drain(from *data.Value, identity string, read func(item *data.Value) bool, keys ...string) {
	list := from.Get(keys...)
	if !list.Is(data.List) {
		return
	}
	list.Items = slices.DeleteFunc(list.Items, func(item *data.Value) bool {
		return read(item) && !slices.ContainsFunc(item.Members, func(m data.Member) bool { return m.Key != identity })
	})
	if len(list.Items) == 0 {
		take(from, keys...)
	}
}

func named(list *data.Value, key, name string) *data.Value {
	for _, item := range list.Elements() {
		if item.Get(key).String() == name {
			return item
		}
	}
	return nil
}

func holds(list *data.Value, s string) bool {
	return slices.ContainsFunc(list.Elements(), func(item *data.Value) bool { return item.Text == s })
}
