// Package check judges what a package holds, once it has been read.
package check

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/cache"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/markdown"
	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/secret"
	"github.com/proofleaf/proofleaf/internal/text"
)

// Package adds its findings to a package. It checks as much as could be read.
func Package(p *load.Package, texts *prose.Cache) {
	if p.Document == nil || !p.IsSkill() || texts.Stored == nil {
		inspect(p, texts)
		return
	}
	// A skill's digest covers all that is inspected. One with a secret is never kept, since its other findings are cleared of that.
	key, before := cache.Key("findings", p.Document.Digest().Hex(), p.Main), len(p.Findings)
	var found finding.List
	if stored, ok := texts.Stored.Get(key); ok && json.Unmarshal(stored, &found) == nil {
		p.Findings.Join(found)
		return
	}
	inspect(p, texts)
	if stored, err := json.Marshal(p.Findings[before:]); err == nil && !p.Findings.Has(finding.Secret) {
		texts.Stored.Put(key, func(b []byte) []byte { return append(b, stored...) })
	}
}

func inspect(p *load.Package, texts *prose.Cache) {
	if p.Document != nil {
		p.Findings.Join(links(p, texts))
	}
	p.Findings.Join(configuration(p))
	p.Findings = Content(p.Files, p.Value, p.Findings)
}

// Content scans files, and the values read from them, for secrets and hidden text.
// It returns those findings with the earlier ones, from which it removes any secret that they quote.
func Content(files []load.File, values *data.Value, earlier finding.List) finding.List {
	s := scan{found: earlier, flagged: map[flag]bool{}}
	for _, f := range files {
		s.text(f.Path, finding.Top(f.Path), f.Content)
	}
	// An escape or a folded line in YAML can spell what the file's own bytes do not show.
	values.Walk(func(v *data.Value) {
		if v.Is(data.String) && len(v.Text) > 2 {
			s.value(v)
		}
	})
	return s.scrubbed()
}

type flag struct {
	rule *finding.Rule
	file string
}

type scan struct {
	found   finding.List
	secrets []string
	flagged map[flag]bool
}

func (s *scan) text(name string, start finding.Position, content []byte) {
	cursor, last := finding.NewCursor(start, content), -1
	for _, leak := range secret.Scan(name, content) {
		if s.secrets = append(s.secrets, string(content[leak.Offset:leak.Offset+leak.Length])); leak.Offset != last {
			s.add(finding.Secret, cursor.At(leak.Offset), fmt.Sprintf("this looks like a credential (%s)", leak.Rule),
				"revoke it, and write a handle or a placeholder instead; waive a false alarm in proofleaf.yaml, with a reason")
		}
		last = leak.Offset
	}
	if text.Is(content) {
		s.hidden(cursor, content)
	}
}

func (s *scan) hidden(cursor *finding.Cursor, content []byte) {
	line := 0
	for _, c := range markdown.Invisibles(content) {
		if at := cursor.At(c.Offset); c.Hides && at.Line != line {
			s.add(finding.HiddenText, at, fmt.Sprintf("invisible characters start here, with U+%04X", c.Rune), "remove them; if the text needs them, waive this in proofleaf.yaml, with a reason")
			line = at.Line
		}
	}
}

func (s *scan) add(rule *finding.Rule, at finding.Position, message, fix string) {
	s.found.Add(rule, at, message, fix)
	s.flagged[flag{rule, at.File}] = true
}

// value reports only what the scan of its file missed.
func (s *scan) value(v *data.Value) {
	inner := scan{flagged: map[flag]bool{}}
	inner.text("", v.At, []byte(v.Text))
	s.secrets = append(s.secrets, inner.secrets...)
	for _, f := range inner.found {
		if !s.flagged[flag{finding.Lookup(f.Rule), f.File}] {
			s.found = append(s.found, f)
		}
	}
}

func (s *scan) scrubbed() finding.List {
	if len(s.secrets) == 0 {
		return s.found
	}
	slices.SortFunc(s.secrets, func(a, b string) int { return len(b) - len(a) }) // one may start another
	var pairs []string
	for _, value := range slices.DeleteFunc(s.secrets, func(value string) bool { return value == "" }) {
		pairs = append(pairs, value, "[secret]", strings.ToLower(value), "[secret]")
	}
	scrub := strings.NewReplacer(pairs...)
	for i, f := range s.found {
		s.found[i].Message, s.found[i].Fix = scrub.Replace(f.Message), scrub.Replace(f.Fix)
	}
	return s.found
}
