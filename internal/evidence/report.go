// Package evidence reads the reports of test harnesses into counts and metrics, and judges them by a suite's thresholds.
// Prompts, outputs and the names of cases are never kept.
package evidence

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/disk"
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

const (
	maxBytes = 512 << 20
	maxCount = 1 << 30 // of the cases that a report states without listing them, so that no sum overflows
)

// ReadFile reads the report at a path, which its findings call by a name.
func ReadFile(path, name string) (*Report, error) {
	s := source{file: name}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, s.fault(0, "this is a folder, and a suite has one report", "join its JUnit or garak files, as in cat FOLDER/*.xml > all.xml")
	}
	raw, err := disk.ReadArgument(path, maxBytes)
	if errors.Is(err, disk.ErrTooLarge) {
		return nil, s.fault(0, "the report is larger than 512 MiB", "split the suite, or leave out garak's attempt rows, which are not read")
	} else if err != nil {
		return nil, err
	}
	return Read(name, raw)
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
	return nil, s.fault(0, "a report starts with { or <, and this has something else first", formats)
}

const (
	runAgain = "let the harness run to its end, and give the file that it writes"
	formats  = "give the file of promptfoo eval -o FILE.json, garak's .report.jsonl, or JUnit XML, with nothing around it"
	unedited = "give the file as the harness wrote it"
)

type source struct {
	file    string
	content []byte
}

// fault never quotes the report, which holds prompts.
func (s source) fault(offset int, message, fix string) error {
	var found finding.List
	found.Add(finding.Report, finding.Top(s.file).After(s.content[:min(max(offset, 0), len(s.content))]), message, fix)
	return found.Err()
}

func (s source) unknown() error {
	return s.fault(0, "this is not a promptfoo, garak or JUnit report", formats)
}

// malformed says what is wrong with the JSON that starts at an offset.
func (s source) malformed(offset int, err error) error {
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		kind, _, _ := strings.Cut(mistyped.Value, " ")
		return s.fault(offset+int(mistyped.Offset), fmt.Sprintf("the harness writes a value of the type %s here, and this %s is none", mistyped.Type.Kind(), kind), unedited)
	}
	if errors.Is(json.NewDecoder(bytes.NewReader(s.content[offset:])).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF) {
		return s.fault(len(s.content), "the report is cut off", runAgain)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset += int(syntax.Offset)
	}
	return s.fault(offset-1, "this is not valid JSON, or more than one document", unedited+"; promptfoo's must end in .json, not .jsonl")
}

// timeLayouts are those of ISO 8601 and, from Mocha and TestNG, of mail headers. One with no offset is read as UTC.
var timeLayouts = []string{
	time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05", "2006-01-02T15:04:05 MST", "2006-01-02T15:04",
	"2006-01-02 15:04:05Z07:00", "2006-01-02 15:04:05 Z0700", "2006-01-02 15:04:05", time.DateOnly,
	time.RFC1123, "2 Jan 2006 15:04:05 MST",
}

const unreadableTime = "the time of the run is not written like 2026-03-04T09:30:00Z, so the report's age is unknown"

// began keeps the earliest of the times that a report names. It refuses one that it cannot read, or an old run would count as new.
func (r *Report) began(written string) (ok bool) {
	written = strings.TrimSpace(written)
	for _, layout := range timeLayouts {
		if t, err := time.ParseInLocation(layout, written, time.UTC); err == nil {
			if r.At.IsZero() || t.Before(r.At) {
				r.At = t.UTC().Truncate(time.Second)
			}
			return true
		}
	}
	return written == ""
}
