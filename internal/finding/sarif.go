package finding

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// A SARIF is a log in the Static Analysis Results Interchange Format 2.1.0, to be written as JSON.
type SARIF struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver sarifDriver `json:"driver"`
	} `json:"tool"`
	ColumnKind string        `json:"columnKind"`
	Results    []sarifResult `json:"results"`
}

type sarifDriver struct {
	Name    string      `json:"name"`
	Version string      `json:"version"`
	Rules   []sarifRule `json:"rules"`
}

type sarifRule struct {
	ID      string       `json:"id"`
	Short   sarifMessage `json:"shortDescription"`
	Full    sarifMessage `json:"fullDescription"`
	Help    sarifMessage `json:"help"`
	Default struct {
		Level Severity `json:"level"`
	} `json:"defaultConfiguration"`
}

type sarifMessage struct {
	Text     string `json:"text"`
	Markdown string `json:"markdown,omitempty"`
}

type sarifResult struct {
	Rule         string            `json:"ruleId"`
	Index        int               `json:"ruleIndex"`
	Level        Severity          `json:"level"`
	Message      sarifMessage      `json:"message"`
	Locations    [1]sarifLocation  `json:"locations"`
	Fingerprints map[string]string `json:"partialFingerprints"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI  string `json:"uri"`
			Base string `json:"uriBaseId"`
		} `json:"artifactLocation"`
		Region struct {
			Line   int `json:"startLine"`
			Column int `json:"startColumn"`
		} `json:"region"`
	} `json:"physicalLocation"`
}

// NewSARIF returns the log of one run, whose findings have paths relative to the repository. It lists every rule.
func NewSARIF(findings List, version string) SARIF {
	run, all := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}, Rules()
	run.Tool.Driver = sarifDriver{Name: "Proofleaf", Version: version}
	for _, r := range all {
		why := braces(r.Why)
		rule := sarifRule{ID: r.ID, Short: sarifMessage{Text: r.Title}, Full: sarifMessage{Text: why}, Help: sarifMessage{why, why}}
		rule.Default.Level = r.Severity
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, rule)
	}
	fingerprint := fingerprints()
	for _, f := range findings.Sorted() {
		run.Results = append(run.Results, sarifResult{
			Rule: f.Rule, Index: slices.Index(all, Lookup(f.Rule)), Level: f.Severity, Locations: [1]sarifLocation{locate(f.Position)},
			Message:      sarifMessage{Text: literal(f.Message) + "\nFix: " + literal(f.Fix)},
			Fingerprints: map[string]string{"proofleaf/v1": fingerprint(f)},
		})
	}
	return SARIF{"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json", "2.1.0", []sarifRun{run}}
}

func locate(at Position) (l sarifLocation) {
	// A colon in the first segment would be read as a scheme's.
	l.Physical.Artifact.URI = strings.ReplaceAll((&url.URL{Path: at.File}).EscapedPath(), ":", "%3A")
	l.Physical.Artifact.Base = "%SRCROOT%"
	l.Physical.Region.Line, l.Physical.Region.Column = max(1, at.Line), max(1, at.Column)
	return l
}

// braces keeps text from being read as a placeholder.
func braces(s string) string { return strings.NewReplacer("{", "{{", "}", "}}").Replace(s) }

// literal also keeps it from being read as a link.
func literal(s string) string {
	return strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(braces(Line(s)))
}

// fingerprints returns a function that names each finding, in order, by its rule, file, words and rank among its likes.
// It does not hash the line, which may hold a secret.
func fingerprints() func(Finding) string {
	places, seen := regexp.MustCompile(`:\d+:\d+|\b(?:line|column) \d+`), map[string]int{}
	return func(f Finding) string {
		key := f.Rule + "\x00" + f.File + "\x00" + places.ReplaceAllString(f.Message, "")
		seen[key]++
		return fmt.Sprintf("%.16x:%d", sha256.Sum256([]byte(key)), seen[key])
	}
}
