package sheet

import "testing"

func TestNoCellStartsAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1+1": "'-1+1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", "-Inf": "'-Inf",
		" \t\r\n=1": "'=1", "\u200b=1": `\u200b=1`, "a\n=1": "a =1", `"=1`: `"'=1`, "a;=1": "a;'=1", `a, "=1`: `a, "'=1`,
		"-0.5": "-0.5", "a=b-c": "a=b-c", "Größe": "Größe", "": "",
	} {
		if got := inert(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
