package search

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/proofleaf/proofleaf/internal/browser"
	"github.com/proofleaf/proofleaf/templates"
)

// distinctWords returns the words of a text in the order in which they first stand.
func distinctWords(v *vocabulary, text string) string {
	(&indexer{words: v}).count(text, inBody)
	var words []string
	for _, id := range v.seen {
		words = append(words, string(v.appendWord(nil, id)))
	}
	v.appendPostings(nil)
	return strings.Join(words, " ")
}

func TestWords(t *testing.T) {
	for text, want := range map[string]string{
		"PDF-tools, snake_case & `v2.1`":         "pdf tools snake case v2 1",
		"Café cafe\u0301 CAFE—crème":             "cafe creme",
		"Straße Œuvre Łódź İstanbul ΟΔΌΣ":        "strasse oeuvre lodz istanbul οδοσ",
		"ＦＵＬＬ ﬁle Leaf™":                         "full file leaf",
		"東京都API設計":                               "東 京 東京 都 京都 api 設 計 設計",
		"ﾊﾟｽ パス バス":                              "パ ス パス バ バス",
		"हिन्दी":                                 "हिन्दी",
		"sixteenletterssss sixteenlettersss":     "sixteenletterssss sixteenlettersss",
		strings.Repeat("a", 100) + " b\xffc\x00": strings.Repeat("a", longest) + " b c",
	} {
		if got := distinctWords(newVocabulary(), text); got != want {
			t.Errorf("%q has the words %q, want %q", text, got, want)
		}
	}
}

// everyCharacter returns texts that have each assigned character between letters, and then mixtures of hard cases.
func everyCharacter() (texts []string) {
	var all []string
	for r := range unicode.MaxRune {
		if unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.P, unicode.S, unicode.Z, unicode.Cc, unicode.Cf) {
			all = append(all, "a"+string(r)+"B")
		}
	}
	for some := range slices.Chunk(all, 128) {
		texts = append(texts, strings.Join(some, " "))
	}
	pieces := strings.Split("a|Z|9|Seven77|eightEIG|é|\u0301|ß|Σ|東|京|ー|ﾊ|ﾟ|㈱|½|𠮷|한|ก|—| | |\n|_|@|[|`|{|/|:", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		var b strings.Builder
		for range random.IntN(60) {
			b.WriteString(strings.Repeat(pieces[random.IntN(len(pieces))], 1+random.IntN(12)/11*9))
		}
		texts = append(texts, b.String())
	}
	return texts
}

func TestTheBrowserFindsTheSameWords(t *testing.T) {
	script, err := templates.Files.ReadFile("js/search.js")
	if err != nil {
		t.Fatal(err)
	}
	texts, v := everyCharacter(), newVocabulary()
	encoded, _ := json.Marshal(texts)
	theirs := browser.Eval[[]string](browser.Open(t),
		string(script)+string(encoded)+`.map(text => [...new Set(searchIndex.split(text).map(w => w.word))].join(" "))`)
	for i, text := range texts {
		if ours := distinctWords(v, text); ours != theirs[i] {
			t.Fatalf("in %q\nGo finds       %q\nChromium finds %q", text, ours, theirs[i])
		}
	}
}
