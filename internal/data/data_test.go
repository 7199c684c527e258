package data

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/finding"
)

func TestParse(t *testing.T) {
	for _, c := range []struct{ file, source, want string }{
		{"a.yaml", "a: 1.10\nb: 2026-03-04\nc: 010\nd: no\ne:\nf: 1_000", `{"a":1.1,"b":"2026-03-04","c":"010","d":"no","e":null,"f":"1_000"}`},
		{"a.yaml", "---\na: &x {k: 1, j: 2}\nb: {<<: *x, j: 3}\n---\n", `{"a":{"k":1,"j":2},"b":{"j":3,"k":1}}`},
		{"a.yaml", "# nothing\n", `{}`},
		{"a.yaml", "a: \"e\\u0301\\r\\n\"", `{"a":"é\n"}`},
		{"a.json", "\ufeff{\t\"a\": \"\\ud83c\\udf31\\/\", // note\r\n\"b\": [1e3,],}", `{"a":"🌱/","b":[1000]}`},
	} {
		v, found := Parse(c.file, []byte(c.source))
		if got, _ := json.Marshal(v); string(got) != c.want {
			t.Errorf("%q: got %s and %v, want %s", c.source, got, found, c.want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	bomb := "a: &a [x,x,x,x,x,x,x,x,x]\n"
	for c := 'b'; c < 'k'; c++ {
		bomb += string(c) + ": &" + string(c) + " [" + strings.Repeat("*"+string(c-1)+",", 9) + "]\n"
	}
	for _, c := range []struct{ file, source, want string }{
		{"a.yaml", "a: 1\nb:\n  c: 1\n  c: 2", "a.yaml:4:3: error syntax"},
		{"a.yaml", "a: 1\n---\nb: 2", "a.yaml:3:1: error syntax: a second YAML document"},
		{"a.yaml", "a:\n\tb: 1", "a.yaml:2:1: error syntax: this is not valid YAML: the line is indented with a tab"},
		{"a.yaml", "a:\u00a01\nb: 1", "a.yaml:1:1: error syntax: this is not valid YAML: the line has a no-break space"},
		{"a.yaml", "a:\n\u00a0\u00a0b: 1", "a.yaml:2:1: error syntax: this key has a no-break"},
		{"a.yaml", "```yaml\na: 1\n```", "Markdown code fence"},
		{"a.yaml", "a: &a [*a]", "error"},
		{"a.yaml", bomb, "error"},
		{"a.json", "{\"a\": 1,\n \"a\": 2}", "a.json:2:2: error syntax"},
		{"a.json", "{\"a\": 1\n \"b\": 2}", "a.json:2:2: error syntax"},
		{"a.json", strings.Repeat("[", 1e6), "error limit"},
		{"a.json", `/* " */` + strings.Repeat("[", 1e6), "error limit"},
		{"a.json", strings.Repeat("[/*]*/", 1e3), "error limit"},
		{"a.json", "[" + strings.Repeat("1,", MaxDocument/2) + "]", "error limit: this YAML or JSON is larger than 2 MiB"},
		{"a.json", "[" + strings.Repeat("1,", MaxValues) + "]", "error limit"},
		{"a.json", "```json\n{}\n```", "a.json:1:1: error syntax: this is not valid JSON: this is a Markdown code fence"},
		{"a.json", "{\n\u00a0\"a\": 1}", "a.json:2:1: error syntax: this is not valid JSON: the line has a no-break space"},
		{"a.yaml", "a: 1\nb: \x1b[1mbold", "a.yaml:2:4: error syntax: this is not valid YAML: it has the control character U+001B"},
		{"a.yaml", "a: 1\nb: c\x00", "a.yaml:2:5: error encoding: this is not UTF-8 text: it has a NUL"},
	} {
		v, found := Parse(c.file, []byte(c.source))
		if v != nil || !strings.Contains(found.Err().Error(), c.want) {
			t.Errorf("%.40q: got %v, want %s", c.source, found, c.want)
		}
	}
}

func FuzzFrontmatter(f *testing.F) {
	for _, seed := range []string{"---\na: b: c\n---\nbody", "\n--- \na: |\n  ---\n---", "---\na: *b*\n c\n---\n", "---\n---\n---\n", "---"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, source []byte) {
		front, body, found := ParseFrontmatter(finding.Top("f"), source)
		if (front == nil) != found.Failed() {
			t.Fatalf("the value is %v, and the findings %v", front, found)
		}
		if front == nil {
			return
		}
		if encoded, _ := front.MarshalJSON(); !json.Valid(encoded) {
			t.Errorf("not JSON: %s", encoded)
		}
		head := strings.TrimSpace(string(source[:body]))
		if body > 0 && (!strings.HasPrefix(head, "---") || !strings.HasSuffix(head, "\n---")) {
			t.Errorf("the frontmatter is taken to be %q", head)
		}
	})
}

func FuzzSplitTools(f *testing.F) {
	f.Add("Read, Bash(git log *) Bash(cut -d, *),,mcp__a__{b,c} )(")
	f.Fuzz(func(t *testing.T, written string) {
		tools := SplitTools(NewString(written, finding.Position{}))
		letters := func(s string) string {
			return strings.Join(strings.Fields(strings.NewReplacer(",", " ", "[", " ", "]", " ").Replace(s)), "")
		}
		if letters(strings.Join(tools, " ")) != letters(written) || slices.Contains(tools, "") {
			t.Errorf("%q gives %q", written, tools)
		}
	})
}
