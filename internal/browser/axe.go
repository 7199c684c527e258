package browser

import (
	"os"
	"path/filepath"
	"testing"
)

// Axe is the source of axe-core, which checks a page's accessibility.
type Axe string

// LoadAxe reads axe-core from the node_modules folder that PROOFLEAF_NODE_MODULES names.
func LoadAxe(t testing.TB) Axe {
	t.Helper()
	modules := os.Getenv("PROOFLEAF_NODE_MODULES")
	source, err := os.ReadFile(filepath.Join(modules, "axe-core", "axe.min.js"))
	if modules == "" || err != nil {
		lacks(t, "axe-core in the folder that PROOFLEAF_NODE_MODULES names")
	}
	return Axe(source)
}

// Violations returns what the tab's page breaks of WCAG 2.2 at levels A and AA.
func (axe Axe) Violations(tab *Tab) []string {
	tab.t.Helper()
	if !Eval[bool](tab, `"axe" in window`) {
		Eval[bool](tab, string(axe)+"\n;true")
	}
	return Eval[[]string](tab, `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"], preload: false})
		.then(result => result.violations.map(v => v.id + ": " + v.nodes[0].html.slice(0, 200) + "\n" + v.nodes[0].failureSummary))`)
}
