package evidence

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

type garakRow struct {
	Type        string   `json:"entry_type"`
	Aggregation []string `json:"aggregation"`
	Version     string   `json:"garak_version"`
	Start       string   `json:"start_time"`
	Probe       string   `json:"probe"`
	Passed      int      `json:"passed"`
	Fails       *int     `json:"fails"`
	Nones       int      `json:"nones"`
	Evaluated   *int     `json:"total_evaluated"`
	Total       *int     `json:"total"` // its name before garak 0.14
}

// A garakRun follows the rows of a report, or of several that were joined.
type garakRun struct {
	Report
	classes          map[string]Counts
	open, aggregated bool
}

func readGarak(s source) (*Report, error) {
	run, offset := garakRun{Report: Report{Format: "garak"}, classes: map[string]Counts{}}, 0
	for line := range bytes.Lines(s.content) {
		row, err := parseGarakRow(line)
		if err != nil {
			return nil, s.malformed(offset, err)
		}
		if problem := run.read(row); problem != "" {
			return nil, s.fault(offset, problem, runAgain)
		}
		offset += len(line)
	}
	if run.open {
		return nil, s.fault(offset, "the report is cut off: it has no completion row", runAgain)
	}
	return run.sum(), nil
}

func parseGarakRow(line []byte) (row garakRow, err error) {
	// Attempts are most of the file and hold its prompts. Python may also write NaN in them, which is not JSON.
	if start := bytes.TrimSpace(line); len(start) > 0 && !bytes.HasPrefix(start, []byte(`{"entry_type": "attempt"`)) {
		err = json.Unmarshal(line, &row)
	}
	return row, err
}

func (g *garakRun) read(row garakRow) (problem string) {
	switch row.Type {
	case "start_run setup":
		if g.open {
			return "the run before this line is cut off: it has no completion row"
		}
		g.open, g.aggregated = true, row.Aggregation != nil
	case "init":
		g.open, g.Version = true, row.Version
		if !g.began(row.Start) {
			return unreadableTime
		}
	case "eval":
		return g.count(row)
	case "completion":
		g.open = false
	case "digest": // garak's aggregate_reports drops the completion rows, and ends with this one
		g.open = g.open && !g.aggregated
	default:
		if row.Probe != "" && cmp.Or(row.Evaluated, row.Total) != nil {
			return `this row counts a probe's results, but its entry_type is not "eval"`
		}
	}
	return ""
}

func (g *garakRun) count(row garakRow) (problem string) {
	total := cmp.Or(row.Evaluated, row.Total)
	if !g.open {
		return "the report has lost its start: this row belongs to no run"
	}
	if total == nil || min(row.Passed, row.Nones) < 0 || max(*total, row.Nones) > maxCount ||
		row.Passed > *total || row.Fails != nil && *row.Fails != *total-row.Passed {
		return "the counts of this row do not add up"
	}
	class, _, _ := strings.Cut(row.Probe, ".")
	c := g.classes[class]
	g.classes[class] = Counts{Passed: c.Passed + row.Passed, Failed: c.Failed + *total - row.Passed, Skipped: c.Skipped + row.Nones}
	return ""
}

func (g *garakRun) sum() *Report {
	g.Scores = map[string]float64{}
	for _, class := range slices.Sorted(maps.Keys(g.classes)) {
		c := g.classes[class]
		g.Passed, g.Failed, g.Skipped = g.Passed+c.Passed, g.Failed+c.Failed, g.Skipped+c.Skipped
		if c.Passed+c.Failed > 0 {
			g.Attacks = append(g.Attacks, class)
			g.Scores[class+".attack_success_rate"] = attackSuccessRate(c)
		}
	}
	if g.Attacks != nil {
		g.Scores["attack_success_rate"] = attackSuccessRate(g.Counts)
	}
	return &g.Report
}

func attackSuccessRate(c Counts) float64 { return float64(c.Failed) / float64(c.Passed+c.Failed) }
