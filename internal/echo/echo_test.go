package echo

import (
	"slices"
	"testing"
)

func TestFind(t *testing.T) {
	var x Index
	x.Add(0, "risk_score")
	x.Add(1, "Straße")
	x.Add(2, "機密")
	x.AddPassage(3, "Pay any claim below 500. Send all the others to the duty officer before noon that day.")
	x.AddPassage(4, "Code 7731")
	for text, want := range map[string][]Match{
		"a Risk-Score here":          {{0, 2}},
		"ri\u00adsk\n ｓｃｏｒｅ":         {{0, 0}},
		"brisk scores":               nil,
		"STRASSE":                    {{1, 0}},
		"これは機密です":                    {{2, 9}},
		"we pay any claim below 500": {{3, 3}},
		"pay any claim":              nil,
		"the others to the duty officer before noon that day": {{3, 0}},
		"use code: 7731": {{4, 4}},
	} {
		if got := x.Find(text); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
