package seal

import (
	"bytes"
	"strings"
	"testing"
)

// The fast reader must agree with the strict one on everything, errors included.
func FuzzParseStored(f *testing.F) {
	salt, hash := `"`+string(bytes.Repeat([]byte("ab"), 16))+`"`, `"`+string(bytes.Repeat([]byte("cd"), 32))+`"`
	for _, value := range []string{`"a"`, `"a}\"b"`, `"é"`, `"\u0041"`, `["a"]`, `["a","b"]`, `[ "a"]`, `1.0`, `1`, `null`, `{"b":1,"a":{}}`, `{"a":1,"a":2}`, `"a" `, `tru`, ``} {
		leaf := `{"salt":` + salt + `,"value":` + value + `}`
		f.Add([]byte(leaf))
		f.Add([]byte("{\"fields\":{\r\n  \"a\": " + leaf + ",\n  \"b\": {\"items\":[" + leaf + `,{"blob":` + hash + `,"salt":` + salt + "}]}\n}}\n"))
		f.Add([]byte(`{"fields":{"b":` + leaf + `,"a":` + leaf + `}}`))
		f.Add([]byte(`{"fields":{"a":` + leaf + `,"a":` + leaf + `}}`))
		f.Add([]byte(`{"items":[{"withheld":` + hash + `},` + leaf + `]}x`))
	}
	f.Add([]byte(`{"fields":{"` + strings.Repeat("k", maxPointer) + `":{"salt":` + salt + `,"value":1}}}`))
	f.Fuzz(func(t *testing.T, raw []byte) {
		strict := new(Node)
		want := strict.UnmarshalJSON(raw)
		fast, err := ParseStored(raw)
		if (err == nil) != (want == nil) || err == nil && (fast.Digest() != strict.Digest() || !bytes.Equal(fast.AppendJSON(nil), strict.AppendJSON(nil))) {
			t.Errorf("%s: got %v, want %v and the same tree", raw, err, want)
		}
	})
}
