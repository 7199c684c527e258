package finding

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// WriteText writes findings as file:line:col lines, each with its fix.
// With a limit, a long list is grouped by rule, errors first, and shows that many warnings of each rule.
func WriteText(w io.Writer, findings List, limit int) {
	findings = findings.Sorted()
	if limit == 0 || len(findings) <= 20 {
		writeEach(w, findings)
		return
	}
	for _, severity := range []Severity{Error, Warning} {
		for _, rule := range Rules() {
			writeGroup(w, rule, findings.only(severity, rule), limit)
		}
	}
}

func (l List) only(severity Severity, rule *Rule) (group List) {
	for _, f := range l {
		if f.Severity == severity && f.Rule == rule.ID {
			group = append(group, f)
		}
	}
	return group
}

func writeGroup(w io.Writer, rule *Rule, group List, limit int) {
	if len(group) == 0 {
		return
	}
	fmt.Fprintf(w, "%s (%s)\n", rule.Title, Plural(len(group), string(group[0].Severity)))
	if group[0].Severity == Warning && len(group) > limit {
		writeEach(w, group[:limit])
		fmt.Fprintf(w, "  and %d more %s warnings; proofleaf check --all lists them\n\n", len(group)-limit, rule.ID)
		return
	}
	writeEach(w, group)
	fmt.Fprintln(w)
}

func writeEach(w io.Writer, findings List) {
	for _, f := range findings {
		fmt.Fprintf(w, "%s: %s %s: %s\n  fix: %s\n", Line(f.String()), f.Severity, f.Rule, Line(f.Message), Line(f.Fix))
	}
}

// Line escapes whatever in users' text could break a line, drive a terminal or pass for a pipeline's command.
func Line(s string) string {
	var b strings.Builder
	for _, r := range s {
		if unicode.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	line := strings.ReplaceAll(b.String(), "##[", `#\x23[`)
	if rest, ok := strings.CutPrefix(strings.TrimSpace(line), "::"); ok {
		return `\x3a:` + rest
	}
	return line
}

// Plural returns a count with its noun, such as "1 file" or "2 files".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Nearest returns the known word that word most likely misspells, or "".
func Nearest(word string, known []string) string {
	best, limit := "", min(3, 1+len(word)/4)+1
	for _, candidate := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate)); d < limit {
			best, limit = candidate, d
		}
	}
	return best
}

// Suggest returns the fix for an unknown word: the nearest known one, or else all of them.
func Suggest(word string, known []string) string {
	if near := Nearest(word, known); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	}
	return "use one of: " + strings.Join(known, ", ")
}
