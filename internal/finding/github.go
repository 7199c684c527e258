package finding

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
)

// ErrorsFirst returns the errors and then the warnings, each in file order.
func (l List) ErrorsFirst() List {
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, func(a, b Finding) int { return cmp.Compare(a.Severity, b.Severity) })
	return sorted
}

// WriteGitHub writes each finding as one workflow command, which GitHub Actions shows as an annotation.
func WriteGitHub(w io.Writer, findings List) {
	message := strings.NewReplacer("%", "%25", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	for _, f := range findings.Sorted().ErrorsFirst() {
		fmt.Fprintf(w, "::%s file=%s,line=%d,col=%d,title=%s::%s\n", f.Severity, property.Replace(Line(f.File)), f.Line, f.Column,
			f.Rule, message.Replace(Line(f.Message)+"\nFix: "+Line(f.Fix)))
	}
}
