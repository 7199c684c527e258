package evidence

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// defaultValidDays is how long a result counts where its suite does not say.
const defaultValidDays = 90

// A Suite is what a configuration asks of one kind of test.
type Suite struct {
	Name        string
	Version     string
	Adversarial bool
	ValidDays   int
	Thresholds  []Threshold
}

// A Threshold bounds one metric. Both bounds are inclusive.
type Threshold struct {
	Metric   string
	Min, Max *float64
}

// Suites returns the suites that a whole sealed configuration declares.
func Suites(root *seal.Node) (suites []Suite) {
	for _, n := range root.Get("suites").Elements() {
		s := Suite{Name: n.Get("name").Text(), Version: n.Get("version").Text(), Adversarial: n.Get("kind").Text() == "adversarial", ValidDays: defaultValidDays}
		if days := number(n.Get("valid_days")); days != nil {
			s.ValidDays = int(*days)
		}
		for _, t := range n.Get("thresholds").Elements() {
			s.Thresholds = append(s.Thresholds, Threshold{t.Get("metric").Text(), number(t.Get("min")), number(t.Get("max"))})
		}
		suites = append(suites, s)
	}
	return suites
}

func number(n *seal.Node) (f *float64) {
	if !n.Is(seal.Value) || json.Unmarshal(n.Value, &f) != nil {
		return nil
	}
	return f
}

// Metrics returns every metric that a threshold can name. One from the counts wins over a score of the same name.
func (r *Report) Metrics() map[string]float64 {
	metrics := map[string]float64{}
	maps.Copy(metrics, r.Scores)
	for name, count := range map[string]int{"cases": r.Cases(), "passed": r.Passed, "failed": r.Failed, "errors": r.Errors, "skipped": r.Skipped} {
		metrics[name] = float64(count)
	}
	metrics["pass_rate"] = float64(r.Passed) / float64(max(r.Cases(), 1))
	return metrics
}

// A Measure is a threshold with the value that a report gives it.
type Measure struct {
	Threshold
	Value *float64 // nil if the report has no such metric
}

// Met reports whether the value is known and within a bound that was set.
func (m Measure) Met() bool {
	// A mean is a sum of fractions, which can miss an exact bound by its last bit.
	const slack = 1e-12
	return m.Value != nil && (m.Min != nil || m.Max != nil) &&
		(m.Min == nil || *m.Value >= *m.Min-slack) && (m.Max == nil || *m.Value <= *m.Max+slack)
}

// A Verdict is a report as one suite judges it.
type Verdict struct {
	Measures   []Measure
	Shortfalls []string // why it does not pass, in words
}

// Judge compares a report with the suite's thresholds. Without any, every case must pass.
func (s Suite) Judge(r *Report) (v Verdict) {
	if shortfall := s.judgeCounts(r.Counts); shortfall != "" {
		v.Shortfalls = append(v.Shortfalls, shortfall)
	}
	metrics := r.Metrics()
	for _, t := range s.Thresholds {
		m := Measure{Threshold: t}
		if value, ok := metrics[t.Metric]; ok {
			m.Value = &value
		}
		if v.Measures = append(v.Measures, m); !m.Met() {
			v.Shortfalls = append(v.Shortfalls, m.shortfall(metrics))
		}
	}
	return v
}

func (s Suite) judgeCounts(c Counts) string {
	switch {
	case c.Passed+c.Failed == 0:
		return "no case was judged"
	case len(s.Thresholds) == 0 && c.Passed < c.Cases():
		return fmt.Sprintf("%d of %d cases passed, and a suite with no thresholds needs all", c.Passed, c.Cases())
	case c.Errors > 0 && !s.bounds("pass_rate", "passed", "errors"):
		return fmt.Sprintf("%d of %d cases ended in an error, and no threshold on pass_rate, passed or errors allows for that", c.Errors, c.Cases())
	}
	return ""
}

func (s Suite) bounds(metrics ...string) bool {
	return slices.ContainsFunc(s.Thresholds, func(t Threshold) bool { return slices.Contains(metrics, t.Metric) })
}

func (m Measure) shortfall(metrics map[string]float64) string {
	switch {
	case m.Value == nil:
		return fmt.Sprintf("the report has no metric %q; it has %s", m.Metric, strings.Join(slices.Sorted(maps.Keys(metrics)), ", "))
	case m.Min == nil && m.Max == nil:
		return fmt.Sprintf("the threshold on %s has neither min nor max", m.Metric)
	case m.Min != nil && *m.Value < *m.Min:
		return fmt.Sprintf("%s is %s, and must be at least %s", m.Metric, figure(*m.Value), figure(*m.Min))
	}
	return fmt.Sprintf("%s is %s, and must be at most %s", m.Metric, figure(*m.Value), figure(*m.Max))
}

func figure(f float64) string { return strconv.FormatFloat(f, 'g', 8, 64) }
