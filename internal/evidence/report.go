// Package evidence reads the reports of test harnesses into counts and metrics, and judges them by a suite's thresholds.
// Prompts, outputs and the names of cases are never kept.
package evidence

import (
	"bytes"
	"time"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

// Counts sorts the cases of a run by their outcome.
type Counts struct {
	Passed  int
	Failed  int
	Errors  int // the harness or the model broke down
	Skipped int // not run, or run with no output to judge
}

// Cases returns the number of all cases.
func (c Counts) Cases() int { return c.Passed + c.Failed + c.Errors + c.Skipped }

// A Report is what a harness's report says of a whole run.
type Report struct {
	Counts
	Format  string             // promptfoo, garak or junit
	Version string             // of the harness, if it says
	At      time.Time          // when the run began, if it says
	Attacks []string           // the attack classes that were judged, if it says; sorted
	Scores  map[string]float64 // metrics beyond those of the counts
}

// Read reads a report of any of the three formats, which it tells apart by content. Its error is a *finding.Failure.
func Read(file string, raw []byte) (*Report, error) {
	content, found := text.Decode(file, raw)
	if found.Failed() {
		return nil, found.Err()
	}
	s := source{file, content}
	start := bytes.TrimSpace(content)
	firstLine, _, _ := bytes.Cut(start, []byte("\n"))
	switch {
	case len(start) == 0:
		return nil, s.fault(0, "the report is empty", runAgain)
	case start[0] == '<':
		return readJUnit(s)
	case start[0] == '{' && bytes.Contains(firstLine, []byte(`"entry_type":`)):
		return readGarak(s)
	case start[0] == '{':
		return readPromptfoo(s)
	}
	return nil, s.unknown()
}

const runAgain = "let the harness run to its end, and give the file that it writes"

type source struct {
	file    string
	content []byte
}

// fault never quotes the report, which holds prompts.
func (s source) fault(offset int, message, fix string) error {
	var found finding.List
	found.Add(finding.Report, finding.Top(s.file).After(s.content[:min(offset, len(s.content))]), message, fix)
	return found.Err()
}

func (s source) unknown() error {
	return s.fault(0, "this is not a promptfoo, garak or JUnit report",
		"give the file of promptfoo eval -o FILE.json, garak's .report.jsonl, or JUnit XML")
}

// began keeps the earliest of the times that a report names. One with no offset is read as UTC.
func (r *Report) began(written string) {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05"} {
		if t, err := time.Parse(layout, written); err == nil && (r.At.IsZero() || t.Before(r.At)) {
			r.At = t.UTC().Truncate(time.Second)
		}
	}
}
