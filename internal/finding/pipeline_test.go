package finding

import (
	"strings"
	"testing"
)

func TestAnnotationsKeepTextAsText(t *testing.T) {
	var found List
	found.Add(BrokenLink, Position{"a,b:c%0A.md", 3, 4}, "50%0A\r\n::error::made up ##[error]", "mend it")
	found.Add(Secret, Position{"z.md", 1, 2}, "found", "revoke it")
	var b strings.Builder
	WriteGitHub(&b, found)
	want := "::error file=z.md,line=1,col=2,title=secret::found%0AFix: revoke it\n" +
		`::warning file=a%2Cb%3Ac%250A.md,line=3,col=4,title=broken-link::50%250A\r\n::error::made up #\x23[error]%0AFix: mend it` + "\n"
	if b.String() != want {
		t.Errorf("got\n%swant\n%s", &b, want)
	}
}

func TestSARIF(t *testing.T) {
	run := func(shift int) sarifRun {
		var found List
		for _, line := range []int{3, 9} {
			found.Add(Echo, Position{"my skills/é#:.md", line + shift, 1}, "[a](b) {0} is withheld at "+Position{"b.md", 5 + shift, 1}.String(), "reword it")
		}
		return NewSARIF(found, "1").Runs[0]
	}
	before, after := run(0), run(7)
	fingerprint := func(r sarifRun, i int) string { return r.Results[i].Fingerprints["proofleaf/v1"] }
	if fingerprint(before, 0) != fingerprint(after, 0) || fingerprint(before, 1) != fingerprint(after, 1) || fingerprint(before, 0) == fingerprint(before, 1) {
		t.Errorf("fingerprints must outlast a shift, and tell two findings apart: %v, then %v", before.Results, after.Results)
	}
	first := before.Results[0]
	if uri := first.Locations[0].Physical.Artifact.URI; uri != "my%20skills/%C3%A9%23%3A.md" {
		t.Errorf("the URI is %s", uri)
	}
	if want := `\[a\](b) {{0}} is withheld at b.md:5:1` + "\nFix: reword it"; first.Message.Text != want {
		t.Errorf("the message is %q", first.Message.Text)
	}
	if rule := before.Tool.Driver.Rules[first.Index]; rule.ID != "echo" || rule.Help.Text == "" {
		t.Errorf("the rule is %v", rule)
	}
}
