package cli

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/diff"
	"github.com/proofleaf/proofleaf/internal/exposure"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/secret"
)

// GitHub takes 65,536 characters in a comment. Each list has its share, in bytes, so that none crowds out another.
const (
	roomForAudiences = 28_000
	roomForPolicy    = 6_000
	roomForChanges   = 26_000
	subjectsShown    = 12
	linesShown       = 60
)

// A comment is Markdown for a pull request. Users' text stands only in code spans and fences, where nothing is markup or a mention.
type comment struct{ strings.Builder }

func commentOn(o *build.Outlook, since string) string {
	var c comment
	fmt.Fprintf(&c, "## Proofleaf: changes since %s\n\n### What each audience would newly see\n\n", since)
	c.audiences(o.Audiences)
	c.policy(o.Policy)
	c.changes(o)
	return c.String()
}

// list writes as many entries as fit, and counts the rest.
func (c *comment) list(entries []string, room int) {
	left := 0
	for _, entry := range entries {
		if len(entry) > room {
			left++
			continue
		}
		room -= len(entry)
		c.WriteString(entry)
	}
	if left > 0 {
		fmt.Fprintf(c, "- **And %d more, for which a comment has no room.**\n", left)
	}
	c.WriteString("\n")
}

func (c *comment) audiences(all []build.Exposure) {
	for i, a := range all {
		fmt.Fprintf(c, "**%s**: ", code(a.Audience))
		switch same := slices.IndexFunc(all, func(b build.Exposure) bool { return reflect.DeepEqual(a.News, b.News) }); {
		case len(a.News) == 0:
			c.WriteString("nothing new.\n\n")
		case same < i:
			fmt.Fprintf(c, "the same as %s.\n\n", code(all[same].Audience))
		default:
			c.news(a.News, roomForAudiences/len(all))
		}
	}
}

func (c *comment) news(news []exposure.Package, room int) {
	var unknown, known []string
	for _, p := range news {
		entry := fmt.Sprintf("%s %s\n%s", cmp.Or(string(p.Kind), "site"), code(p.Name), gains(p.Gains))
		if p.New {
			unknown = append(unknown, "- **new** "+entry)
		} else {
			known = append(known, "- "+entry)
		}
	}
	fmt.Fprintf(c, "%d new, %d changed.\n\n", len(unknown), len(known))
	c.list(append(unknown, known...), room)
}

func gains(all []exposure.Gain) (lines string) {
	for kind, label := range []string{
		exposure.Namesake: "**another package of the name**", exposure.Passage: "**restricted passages** of", exposure.Text: "**texts and files**",
		exposure.Field: "fields", exposure.Release: "releases", exposure.Changed: "new content in",
	} {
		var subjects []string
		for _, g := range all {
			if g.Kind == exposure.Kind(kind) {
				subjects = append(subjects, code(g.Subject))
			}
		}
		if n := len(subjects); n > subjectsShown {
			subjects = append(subjects[:subjectsShown], fmt.Sprintf("and %d more", n-subjectsShown))
		}
		if subjects != nil {
			lines += "  - " + label + " " + strings.Join(subjects, ", ") + "\n"
		}
	}
	return lines
}

func (c *comment) policy(all authority.Differences) {
	var wider, others []string
	for _, d := range all {
		if d.Widens {
			wider = append(wider, "- **widens**: "+code(d.Text)+"\n")
		} else {
			others = append(others, "- "+code(d.Text)+"\n")
		}
	}
	if len(all) > 0 {
		c.WriteString("### Policy\n\n")
		c.list(append(wider, others...), roomForPolicy)
	}
}

func (c *comment) changes(o *build.Outlook) {
	c.WriteString("### Packages\n\n")
	if len(o.Changes.Packages) == 0 {
		c.WriteString("No package has a new revision.\n")
		return
	}
	fmt.Fprintf(c, "The highest change is **%s**.\n\n", o.Changes.Class)
	var entries []string
	room := roomForChanges * 3 / 4 // the rest is for the names of those whose details do not fit
	for _, p := range slices.SortedStableFunc(slices.Values(o.Changes.Packages), func(a, b diff.Package) int { return cmp.Compare(b.Class, a.Class) }) {
		details := differences(p, !o.Sensitive[p.Path])
		if len(details) > room {
			details = fmt.Sprintf("  - %s; `proofleaf diff` shows them\n", finding.Plural(len(p.Changes), "change"))
		}
		room -= len(details)
		entries = append(entries, fmt.Sprintf("- %s in %s: %s, **%s**\n%s", code(p.Name), code(p.Path), p.Kind, p.Class, details))
	}
	c.list(entries, roomForChanges)
}

func differences(p diff.Package, withValues bool) (lines string) {
	for _, d := range p.Changes {
		if lines += fmt.Sprintf("  - %s, %s: %s", d.Class, d.Kind, code(d.Subject)); withValues {
			lines += values(d)
		}
		lines += "\n"
	}
	if !withValues && lines != "" {
		lines += "  - No values are shown, since this package holds or held something like a credential.\n"
	}
	return lines
}

func values(d diff.Difference) (s string) {
	switch {
	case d.Text != "":
		return "\n" + fenced(d.Text, "    ")
	case d.Before != nil && d.After != nil:
		return " from " + code(string(d.Before)) + " to " + code(string(d.After))
	case d.Before != nil || d.After != nil:
		return " " + code(string(d.Before)+string(d.After))
	}
	return ""
}

// code returns a short code span. It looks for secrets before it cuts, since half of one would not be recognised.
func code(s string) string {
	if secret.Scan("", []byte(s)) != nil {
		s = "[secret]"
	}
	s = excerpt(s, 200)
	ticks := ticksAround(s, "`")
	if len(ticks) > 1 || s == "" {
		s = " " + s + " "
	}
	return ticks + s + ticks
}

func fenced(text, indent string) string {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if n := len(lines); n > linesShown {
		lines = append(lines[:linesShown], "… and "+finding.Plural(n-linesShown, "more line"))
	}
	for i, line := range lines {
		if runes := []rune(line); len(runes) > 400 {
			line = string(runes[:400]) + "…"
		}
		lines[i] = indent + finding.Line(strings.ReplaceAll(line, "\t", "    "))
	}
	body := strings.Join(lines, "\n")
	fence := indent + ticksAround(body, "```")
	return fence + "diff\n" + body + "\n" + fence
}

// ticksAround returns a run of backticks that is longer than any in s.
func ticksAround(s, ticks string) string {
	for strings.Contains(s, ticks) {
		ticks += "`"
	}
	return ticks
}
