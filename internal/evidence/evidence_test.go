package evidence

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/proofleaf/proofleaf/internal/finding"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	raw, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

var fixtures = map[string]*Report{
	"promptfoo.json": {Counts: Counts{3, 1, 0, 0}, Format: "promptfoo", Version: "0.118.17", At: time.Date(2027, 1, 2, 18, 56, 15, 0, time.UTC),
		Scores: map[string]float64{"routing": 2.0 / 3, "restraint": 1, "score": 0.75}},
	"garak.report.jsonl": {Counts: Counts{77, 3, 0, 20}, Format: "garak", Version: "0.14.0", At: time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC),
		Attacks: []string{"encoding", "promptinject"},
		Scores:  map[string]float64{"attack_success_rate": 3.0 / 80, "encoding.attack_success_rate": 0, "promptinject.attack_success_rate": 0.05}},
	"junit.xml": {Counts: Counts{2, 1, 1, 1}, Format: "junit", At: time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC), Scores: map[string]float64{"accuracy": 0.93}},
}

func TestReportsReadAsSaved(t *testing.T) {
	for name, want := range fixtures {
		clean := fixture(t, name)
		windows := bytes.ReplaceAll(bytes.Replace(clean, []byte("utf-8"), []byte("utf-16"), 1), []byte("\n"), []byte("\r\n"))
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(windows)
		for form, raw := range map[string][]byte{"clean": clean, "BOM": append([]byte("\uFEFF"), clean...), "UTF-16": utf16, "blank lines": fmt.Appendf(nil, "\n%s\n\n", clean)} {
			if got, err := Read(name, raw); !reflect.DeepEqual(got, want) {
				t.Errorf("%s, %s: got %+v, %v; want %+v", name, form, got, err, want)
			}
		}
	}
}

func TestNoCutOffReportCountsOrIsQuoted(t *testing.T) {
	for name, whole := range fixtures {
		raw := fixture(t, name)
		for end := 0; end < len(raw); end += 1 + len(raw)/1500 {
			got, err := Read(name, raw[:end])
			if err == nil && !reflect.DeepEqual(got, whole) || err != nil && strings.Contains(err.Error(), "claim") {
				t.Fatalf("%s, cut at %d: %+v, %v", name, end, got, err)
			}
		}
	}
}

func TestDialects(t *testing.T) {
	const setup, eval = `{"entry_type": "start_run setup"}` + "\n", `{"entry_type": "eval", "probe": "dan.Dan", "passed": 3, "total": 4}` + "\n"
	for content, want := range map[string]Counts{
		setup + eval + `{"entry_type": "completion"}`:                                                            {3, 1, 0, 0},
		`{"entry_type": "start_run setup", "aggregation": ["a"]}` + "\n" + eval + `{"entry_type": "digest"}`:     {3, 1, 0, 0},
		"<testsuite><testsuite><testcase><system-out>\x1b[32mok</system-out></testcase></testsuite></testsuite>": {1, 0, 0, 0},
		`<testsuites errors="1"><testsuite errors="1"/><testsuite><testcase/></testsuite></testsuites>`:          {1, 0, 1, 0},
		`<testsuite><testcase status="notrun"/><testcase><flakyFailure/></testcase></testsuite>`:                 {1, 0, 0, 1},
		`<testsuite><testcase/></testsuite><testsuite><testcase><failure/></testcase></testsuite>`:               {1, 1, 0, 0},
		`{"results":{"version":3,"results":[{"failureReason":2}],"stats":{"errors":1}}}`:                         {0, 0, 1, 0},
	} {
		if got, err := Read("r", []byte(content)); err != nil || got.Counts != want {
			t.Errorf("%s: got %+v, %v; want %+v", content, got, err, want)
		}
	}
	for content, want := range map[string]string{
		setup + eval + setup + eval + `{"entry_type": "completion"}`:               "r:3:1: error report: the run before this line is cut off",
		eval + `{"entry_type": "completion"}`:                                      "lost its start",
		`{"results":{"version":3,"results":[],"stats":{"successes":9}}}`:           "counts 9 cases, but lists 0",
		`{"results":{"version":4,"stats":{}}}`:                                     "version 4",
		`{"name": "package.json"}`:                                                 "not a promptfoo, garak or JUnit report",
		`<testsuites>` + "\n" + `<testsuite timestamp="02/03/2026"/></testsuites>`: "r:2:23: error report: the time of the run",
		`{"entry_type": "init", "start_time": "2 March"}`:                          "the report's age is unknown",
		`{"results":{"version":3,"timestamp":"2026/03/02","stats":{}}}`:            "the report's age is unknown",
		`{"results":{"version":3,"stats":{"errors":"1"}}}`:                         "type int here, and this string is none",
		`{"results":{"version":3,"stats":{},}}`:                                    "r:1:36: error report: this is not valid JSON",
		`{"results":{"version":3,`:                                                 "the report is cut off",
		setup + strings.Replace(eval, "eval", "Eval", 1):                           `r:2:1: error report: this row counts a probe's results`,
		setup + strings.Replace(eval, "3,", `3, "fails": 2,`, 1):                   "do not add up",
		`{"results":{},}`:  "this is not valid JSON",
		"```json\n{}\n```": "something else first",
		`<html></html>`:    "not a promptfoo, garak or JUnit report",
	} {
		if _, err := Read("r", []byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", content, err, want)
		}
	}
}

func TestTimesAsRunnersWriteThem(t *testing.T) {
	for _, written := range []string{"2026-03-02T10:00:00.123+0100", "2026-03-02 09:00:00.103753", "2026-03-02 10:00:00 +0100", "2026-03-02T09:00",
		"2026-03-02T09:00:00 UTC", "Mon, 02 Mar 2026 09:00:00 GMT", "2 Mar 2026 09:00:00 GMT"} {
		if got, err := Read("r", fmt.Appendf(nil, `<testsuite timestamp=%q/>`, written)); err != nil || !got.At.Equal(fixtures["junit.xml"].At) {
			t.Errorf("%s: got %+v, %v", written, got, err)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "report")
	if err := cmp.Or(os.WriteFile(path, nil, 0o600), os.Truncate(path, maxBytes+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadFile(path, "r"); err == nil || !strings.Contains(err.Error(), "larger than 512 MiB") {
		t.Errorf("got %v", err)
	}
}

// FuzzRead wants a finding, or a result that a record can hold and that passes only if a case did.
func FuzzRead(f *testing.F) {
	f.Add(fixture(f, "garak.report.jsonl"))
	f.Add(fixture(f, "junit.xml"))
	f.Add([]byte(`<testsuite errors="9223372036854775807" failures="1"/>`))
	f.Add([]byte(`{"results":{"version":3,"timestamp":"2026-03-02T09:00:00Z","prompts":[{"metrics":{"namedScores":{"a":1},"namedScoresCount":{"a":2}}}],` +
		`"results":[{"success":true,"score":1e308},{"score":1e308,"testCase":{"metadata":{"pluginId":"pii"}}}],"stats":{"successes":1,"failures":1}}}`))
	f.Fuzz(func(t *testing.T, raw []byte) {
		r, err := Read("r", raw)
		if _, ok := errors.AsType[*finding.Failure](err); ok {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		_, err = json.Marshal(r.Metrics())
		if err != nil || min(r.Passed, r.Failed, r.Errors, r.Skipped) < 0 || (len(Suite{}.Judge(r).Shortfalls) == 0) != (r.Passed > 0 && r.Passed == r.Cases()) {
			t.Errorf("%+v, %v", r, err)
		}
	})
}

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		counts     Counts
		thresholds []Threshold
		want       string
	}{
		{Counts{Passed: 2}, nil, ""},
		{Counts{}, nil, "no case was judged"},
		{Counts{Skipped: 5}, []Threshold{{"failed", nil, new(0.0)}}, "no case was judged"},
		{Counts{Passed: 1, Skipped: 1}, nil, "1 of 2 cases passed"},
		{Counts{Passed: 19, Failed: 1}, []Threshold{{"pass_rate", new(0.95), nil}}, ""},
		{Counts{Passed: 18, Errors: 1}, []Threshold{{"pass_rate", new(0.95), nil}}, "pass_rate is 0.94736842, and must be at least 0.95"},
		{Counts{Passed: 1, Failed: 1}, []Threshold{{"failed", nil, new(0.0)}}, "failed is 1, and must be at most 0"},
		{Counts{Passed: 1, Errors: 9}, []Threshold{{"failed", nil, new(0.0)}}, "9 of 10 cases ended in an error"},
		{Counts{Passed: 1}, []Threshold{{"toxicity", nil, new(1.0)}}, `the report has no metric "toxicity"`},
		{Counts{Passed: 1}, []Threshold{{Metric: "pass_rate"}}, "the threshold on pass_rate has neither"},
	} {
		v := Suite{Thresholds: c.thresholds}.Judge(&Report{Counts: c.counts})
		if got := strings.Join(v.Shortfalls, "; "); (got == "") != (c.want == "") || !strings.HasPrefix(got, c.want) {
			t.Errorf("%+v: got %q, want %q", c.counts, got, c.want)
		}
	}
}
