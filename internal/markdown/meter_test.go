package markdown

import (
	"fmt"
	"strings"
	"testing"
)

// fill repeats s to the given size.
func fill(s string, size int) string { return strings.Repeat(s, size/len(s)) }

// costly returns texts on which goldmark takes more than linear time or space.
func costly(size int) map[string]string {
	var backticks, lists strings.Builder
	for n := 1; backticks.Len() < size; n++ {
		backticks.WriteString("a" + strings.Repeat("`", n))
		lists.WriteString(strings.Repeat("  ", n-1) + "- a\n")
	}
	return map[string]string{
		"open links":         fill("[a](", size),
		"open angle links":   fill("[a](< ", size),
		"deep quotes":        fill(">", size),
		"deep lists":         fill("- ", size) + "a",
		"indented lists":     lists.String(),
		"blanks in lists":    fill("- ", 60) + "a" + fill("\n", size),
		"unmatched emphasis": fill("*a_ ", size),
		"emphasis of three":  "a**b" + fill("c* ", size),
		"nested emphasis":    fill("*", size/2) + "a" + fill("*", size/2),
		"emphasis in links":  fill("[*a*](b) ", size),
		"backtick runs":      backticks.String(),
		"escaped backticks":  fill("\\``\n", size),
		"nested images":      fill("![", size/3) + fill("](a)", size/3*2),
		"labels on lines":    fill("[a]\n", size),
		"definitions":        fill("[a]: b\n", size),
		"expansion":          "[a]: " + fill("b", size/2) + "\n\n" + fill("[a] ", size/2),
	}
}

// large returns texts that take linear time, however they look.
func large(size int) map[string]string {
	const prose = "Some **bold** words, a [link](a.md), `code` and snake_case, then more words to follow. "
	return map[string]string{
		"one line":       fill(prose, size),
		"one paragraph":  fill(prose+"\n", size),
		"document":       fill("## Step\n\n"+prose+"\n\n- "+prose+"\n  - "+prose+"\n\n", size),
		"costly in code": "```\n" + fill("[a](*b_ `", size) + "\n```\n",
		"long table":     "a|b\n-|-\n" + fill("| `a name` | what that name is for |\n", size),
		"wide table":     fill("|a", 20_000) + "\n" + fill("|-", 20_000) + "\n" + fill("a row with only the first cell\n", size),
		"open comments":  fill("<!-- some words ", size),
		"open tags":      fill("<a href and more ", size),
		"bare URLs":      fill("(http://example.com)", size),
		"entities":       fill("&#", size),
	}
}

func TestCostlyTextIsPlain(t *testing.T) {
	for name, source := range costly(100_000) {
		if d := parse(source); !d.Plain || d.Text(new([]byte))[0].Text != strings.TrimSpace(source) {
			t.Errorf("%s: Plain is %v, or the text has changed", name, d.Plain)
		}
	}
}

func TestLargeTextIsRendered(t *testing.T) {
	texts := large(130_000)
	texts["4 MB"] = large(4 << 20)["document"]
	for name, source := range texts {
		if d := parse(source); d.Plain || d.Size() > 8*len(source) {
			t.Errorf("%s: Plain is %v, and %d bytes became %d", name, d.Plain, len(source), d.Size())
		}
	}
}

func BenchmarkExtremes(b *testing.B) {
	for _, size := range []int{100_000, 4 << 20} {
		for _, texts := range []map[string]string{costly(size), large(size)} {
			for name, source := range texts {
				b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						parse(source)
					}
				})
			}
		}
	}
}
