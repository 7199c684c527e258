package build

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/echo"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A restriction is something that an author withheld on purpose, as a finding names it.
type restriction struct {
	what   string
	at     finding.Position
	hidden func(audience.Audience) bool
}

// An echoCheck looks through each audience's View, so it sees exactly the text that would be published.
type echoCheck struct {
	origins
	index        echo.Index
	restrictions []restriction
	blobs        map[seal.Hash][]echo.Match
	reported     map[report]bool
	audience     audience.Audience
	err          error
}

type report struct {
	at   finding.Position
	what string
}

func (s *Survey) checkEchoes() error {
	c := &echoCheck{blobs: map[seal.Hash][]echo.Match{}, reported: map[report]bool{}}
	if err := c.collect(s); err != nil || len(c.restrictions) == 0 {
		return err
	}
	for _, c.audience = range s.history.policy.All() {
		if c.audience.IsOwner() || !slices.ContainsFunc(c.restrictions, func(r restriction) bool { return r.hidden(c.audience) }) {
			continue
		}
		site, _, err := s.View(c.audience)
		if err != nil {
			return err
		}
		c.site(s, site)
	}
	return c.err
}

func (c *echoCheck) collect(s *Survey) error {
	restricted, err := s.catalogue.Restricted()
	if err != nil || len(restricted)+len(s.history.policy.Terms) == 0 {
		return err
	}
	c.origins = s.origins()
	for _, r := range restricted {
		what := fmt.Sprintf("the hidden name %q", r.Text)
		if r.Passage {
			what = "text of a restricted passage"
			c.index.AddPassage(len(c.restrictions), r.Text)
		} else {
			c.index.Add(len(c.restrictions), r.Text)
		}
		if r.At.File == "" {
			r.At = c.origins[r.Document][0].position(r.Pointer, 0)
		}
		c.restrictions = append(c.restrictions, restriction{what, r.At, r.HiddenFrom})
	}
	for i, term := range s.history.policy.Terms {
		c.index.Add(len(c.restrictions), term.Text)
		c.restrictions = append(c.restrictions, restriction{fmt.Sprintf("the restricted term %q", term.Text), s.Workspace.Source.Position("/terms/" + strconv.Itoa(i)),
			func(a audience.Audience) bool { return term.Visibility > a.Rung }})
	}
	return nil
}

func (c *echoCheck) site(s *Survey, site *view.Site) {
	for _, key := range []string{"title", "description", "base_url"} {
		if v := s.Workspace.Source.Get(key); v != nil {
			c.report(&s.general, c.index.Find(v.Text), func(int) finding.Position { return v.At })
		}
	}
	for _, v := range s.regimeTexts {
		if site.Regimes != nil {
			c.report(&s.general, c.index.Find(v.Text), func(int) finding.Position { return v.At })
		}
	}
	for _, f := range s.overrides {
		if text.Is(f.Content) {
			c.report(&s.general, c.index.Find(string(f.Content)), finding.NewCursor(finding.Top(f.Path), f.Content).At)
		}
	}
	for _, p := range site.Packages {
		for i, d := range p.Documents() {
			for _, o := range c.origins[d.Digest()] {
				if i == 0 {
					c.text(o, "/name", p.Collection)
				}
				known := len(o.Findings)
				c.document(o, d)
				o.nameRelease(o.Findings[known:])
			}
		}
	}
}

func (c *echoCheck) document(o origin, d *view.Document) {
	d.Root().Walk(func(n view.Node) {
		switch {
		case n.Blob() != nil:
			c.report(&o.Findings, c.blob(n), func(offset int) finding.Position { return o.position(n.Pointer, offset) })
		case n.Redaction() != nil:
			if r := n.Redaction(); r.Summary != n.Field.Title && r.Summary != "A passage" {
				c.text(o, n.Pointer, r.Summary)
			}
		case n.Shown() && authored(n):
			c.text(o, n.Pointer, words(n))
		}
	})
}

// authored leaves out values that we chose, which would match a hidden package called "agent" or "files".
func authored(n view.Node) bool {
	return n.JSON() != nil && n.Field.Enum == nil && n.Pointer != "/format" && n.Pointer != "/excluded"
}

// words returns the text of a value, keys included.
func words(n view.Node) string {
	if s := n.Text(); s != "" {
		return s
	}
	var all strings.Builder
	v, _ := data.ParseJSON("", n.JSON()) // it was sealed, so it parses
	v.Walk(func(v *data.Value) {
		all.WriteString(v.Text + "\n")
		for _, m := range v.Members {
			all.WriteString(m.Key + "\n")
		}
	})
	return all.String()
}

func (c *echoCheck) text(o origin, pointer, shown string) {
	c.report(&o.Findings, c.index.Find(shown), func(int) finding.Position { return o.position(pointer, 0) })
}

func (c *echoCheck) blob(n view.Node) []echo.Match {
	matches, ok := c.blobs[n.Blob().Hash]
	if !ok {
		content, err := n.Blob().Bytes()
		if err != nil {
			c.err = err
		} else if text.Is(content) {
			matches = c.index.Find(string(content))
		}
		c.blobs[n.Blob().Hash] = matches
	}
	return matches
}

// report names each place once, for the lowest audience that would be shown it.
func (c *echoCheck) report(found *finding.List, matches []echo.Match, locate func(offset int) finding.Position) {
	for _, m := range matches {
		r := c.restrictions[m.ID]
		if !r.hidden(c.audience) {
			continue
		}
		at := locate(m.Offset)
		if key := (report{finding.Position{File: at.File, Line: at.Line}, r.what}); !c.reported[key] {
			c.reported[key] = true
			found.Add(finding.Echo, at, fmt.Sprintf("the %s site would show %s, which is withheld at %s", c.audience.Name, r.what, r.at),
				"reword or restrict this text; if the likeness is chance, waive it in proofleaf.yaml, with a reason")
		}
	}
}
