package secret

import (
	"regexp/syntax"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// matching writes random text that the expression matches, assertions aside.
func (s source) matching(out *strings.Builder, re *syntax.Regexp) {
	switch re.Op {
	case syntax.OpLiteral:
		for _, r := range re.Rune {
			if re.Flags&syntax.FoldCase != 0 && s.IntN(2) == 0 {
				r = unicode.ToLower(r)
			}
			out.WriteRune(r)
		}
	case syntax.OpCharClass:
		out.WriteRune(s.inClass(re.Rune))
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		out.WriteRune(s.inClass([]rune{' ', '~', 'é', 'é', '日', '日'}))
	case syntax.OpAlternate:
		s.matching(out, re.Sub[s.IntN(len(re.Sub))])
	default:
		for range s.repeats(re) {
			for _, sub := range re.Sub {
				s.matching(out, sub)
			}
		}
	}
}

func (s source) repeats(re *syntax.Regexp) int {
	least, most := 1, 1
	switch re.Op {
	case syntax.OpQuest:
		least = 0
	case syntax.OpStar:
		least, most = 0, 30
	case syntax.OpPlus:
		most = 30
	case syntax.OpRepeat:
		if least, most = re.Min, re.Max; most < 0 {
			most = least + s.pick(30, 30, 2000)
		}
	}
	return s.pick(least, most, least+s.IntN(most-least+1))
}

func (s source) pick(choices ...int) int { return choices[s.IntN(len(choices))] }

func (s source) inClass(ranges []rune) rune {
	var members []rune
	for i := 0; i < len(ranges); i += 2 {
		for r := ranges[i]; r <= min(ranges[i+1], '~'); r++ {
			members = append(members, r)
		}
		if ranges[i] <= 'é' && 'é' <= ranges[i+1] {
			members = append(members, 'é')
		}
	}
	return members[s.IntN(len(members))]
}

var surroundings = []string{
	"", "", " ", "\n", "\r\n", "\"", "`", "x", "_", "9", "é", "\xff", "\u212a", "\\n", " = ", ";\n\n", "key: ",
	strings.Repeat("word-", 30), "\nSome words that stand between two secrets, and keep their windows apart.\n",
}

// document plants matches of a rule, whole and cut short, among its keywords and other text.
func (s source) document(t *testing.T, r *rule) []byte {
	re, err := syntax.Parse(r.Regex, syntax.Perl)
	if err != nil {
		t.Fatal(err)
	}
	var doc strings.Builder
	around := func() { doc.WriteString(surroundings[s.IntN(len(surroundings))]) }
	for range 1 + s.IntN(3) {
		var match strings.Builder
		s.matching(&match, re)
		around()
		doc.WriteString(match.String()[:s.pick(match.Len(), match.Len(), match.Len(), s.IntN(match.Len()))])
		around()
		if s.IntN(3) == 0 {
			doc.WriteString(" " + r.Keywords[s.IntN(len(r.Keywords))])
			around()
		}
	}
	return []byte(doc.String())
}

func pathFor(r *rule) string {
	paths := []string{"a.md", "a.yaml", "a.tf", "a.php", "nuget.config"}
	return paths[slices.IndexFunc(paths, r.path().MatchString)]
}

// applies is the rule set's own condition for running a rule on a file.
func applies(r *rule, path string, content []byte) bool {
	return r.path().MatchString(path) && containsAny(strings.ToLower(string(content)), r.Keywords)
}

// unfiltered runs the rules on the whole content, with no index, automaton or window.
func unfiltered(path string, content []byte) []Leak {
	var leaks []Leak
	for _, r := range loadRules().rules {
		if applies(r, path, content) {
			leaks = r.appendLeaks(leaks, content, span{0, len(content)})
		}
	}
	return withoutGuesses(leaks, len(content))
}

func matchesIn(r *rule, content []byte, windows ...span) (matches []span) {
	for _, w := range windows {
		for _, m := range r.regexp().FindAllIndex(content[w.start:w.end], -1) {
			matches = append(matches, span{w.start + m[0], w.start + m[1]})
		}
	}
	return matches
}

// checkAgainstUnfiltered compares the findings, and also the bare matches, so that no placeholder test can hide a miss.
func checkAgainstUnfiltered(t *testing.T, path string, content []byte) []Leak {
	t.Helper()
	for _, c := range loadRules().candidates(path, content) {
		if !applies(c.rule, path, content) {
			continue
		}
		got, want := matchesIn(c.rule, content, c.windows...), matchesIn(c.rule, content, span{0, len(content)})
		if !slices.Equal(got, want) {
			t.Fatalf("%s matches %v in windows and %v in the whole of %.2000q", c.rule.ID, got, want, content)
		}
	}
	got, want := loadRules().scan(path, content), unfiltered(path, content)
	if !slices.Equal(got, want) {
		t.Fatalf("got %v, unfiltered %v in %.2000q", got, want, content)
	}
	return got
}

func TestFastScanEqualsUnfilteredRules(t *testing.T) {
	const documents, knownRules = 12, 225
	s, triggered := newSource(7), 0
	for _, r := range loadRules().rules {
		found := false
		for n := 0; n < documents || !found && n < 40*documents; n++ {
			leaks := checkAgainstUnfiltered(t, pathFor(r), s.document(t, r))
			found = found || slices.ContainsFunc(leaks, func(l Leak) bool { return l.Rule == r.ID })
		}
		if found {
			triggered++
		} else {
			t.Errorf("%s never fired", r.ID)
		}
	}
	if triggered != knownRules {
		t.Errorf("%d rules fired, want %d", triggered, knownRules)
	}
}

func TestManyLongMatchesFallBackToTheWholeFile(t *testing.T) {
	s := newSource(8)
	content := []byte(strings.Repeat("-----BEGIN PRIVATE"+" KEY-----\n", 200) + s.pemKey(t))
	if len(checkAgainstUnfiltered(t, "a.md", content)) == 0 {
		t.Error("the key was not found")
	}
	for _, c := range loadRules().candidates("a.md", content) {
		if c.rule.ID == privateKey && (!c.done || c.budget < -len(content)) {
			t.Errorf("the search went on with a budget of %d", c.budget)
		}
	}
}

func TestFullAutomatonFallsBackToTheWholeFile(t *testing.T) {
	r := &rule{Regex: `go[ab]*a[ab]{20}!`, Keywords: []string{"go"}}
	r.prepare(new(allowlist))
	content := []byte("so go" + newSource(9).text("ab", 2*maxStates))
	c := newSearch(r, "a.md", content)
	c.keywordAt(3)
	if !slices.Equal(c.windows, []span{{0, len(content)}}) || len(c.automaton.states) != maxStates {
		t.Errorf("got windows %v with %d states", c.windows, len(c.automaton.states))
	}
}

// A newer rule set must not bring in syntax that would first fail in a user's build.
func TestEveryAllowlistCompiles(t *testing.T) {
	for _, r := range loadRules().rules {
		for _, a := range r.Allowlists {
			if a.allows("q7Zp2Lr9", "q7Zp2Lr9") {
				t.Errorf("%s allows an arbitrary value", r.ID)
			}
		}
	}
}
