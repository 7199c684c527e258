package evidence

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

type promptfooFile struct {
	Metadata struct{ PromptfooVersion string }
	Results  struct {
		Version   int
		Timestamp string
		Prompts   []promptfooPrompt
		Results   []promptfooRow
		Stats     *struct{ Successes, Failures, Errors int }
	}
}

// A promptfooPrompt is one prompt on one provider. Its named scores are sums, but for derived ones, which have no count.
type promptfooPrompt struct {
	Metrics struct {
		NamedScores      map[string]*float64
		NamedScoresCount map[string]float64
	}
}

type promptfooRow struct {
	Success       bool
	Score         float64
	FailureReason int
	TestCase      struct {
		Metadata struct{ PluginID any }
	}
}

const promptfooError = 2 // ResultFailureReason.ERROR

func readPromptfoo(s source) (*Report, error) {
	var file promptfooFile
	err := json.Unmarshal(s.content, &file)
	run := file.Results
	if _, syntax := errors.AsType[*json.SyntaxError](err); !syntax && run.Stats == nil {
		return nil, s.unknown()
	} else if err != nil {
		return nil, s.malformed(0, err)
	}
	if run.Version != 2 && run.Version != 3 {
		return nil, s.fault(0, fmt.Sprintf("version %d of promptfoo's results is unknown", run.Version), "use a newer Proofleaf, or report as JUnit XML")
	}
	if stated := run.Stats.Successes + run.Stats.Failures + run.Stats.Errors; stated != len(run.Results) {
		return nil, s.fault(0, fmt.Sprintf("the report counts %d cases, but lists %d", stated, len(run.Results)), runAgain)
	}
	r := &Report{Format: "promptfoo", Version: file.Metadata.PromptfooVersion, Scores: namedScores(run.Prompts)}
	if !r.began(run.Timestamp) {
		return nil, s.fault(bytes.Index(s.content, []byte(`"timestamp"`)), unreadableTime, unedited)
	}
	r.addRows(run.Results)
	maps.DeleteFunc(r.Scores, func(_ string, score float64) bool { return !finite(score) })
	return r, nil
}

func (r *Report) addRows(rows []promptfooRow) {
	attacks, score := map[string]bool{}, 0.0
	for _, row := range rows {
		score += row.Score
		switch {
		case row.Success:
			r.Passed++
		case row.FailureReason == promptfooError:
			r.Errors++
			continue
		default:
			r.Failed++
		}
		if plugin, ok := row.TestCase.Metadata.PluginID.(string); ok {
			attacks[plugin] = true
		}
	}
	r.Attacks = slices.Sorted(maps.Keys(attacks))
	if _, named := r.Scores["score"]; !named && len(rows) > 0 {
		r.Scores["score"] = score / float64(len(rows))
	}
}

// namedScores gives the mean of each named metric. A derived metric has no mean, and is kept only where there is one prompt.
func namedScores(prompts []promptfooPrompt) map[string]float64 {
	sums, counts, scores := map[string]float64{}, map[string]float64{}, map[string]float64{}
	for _, p := range prompts {
		for name, sum := range p.Metrics.NamedScores {
			if sum != nil {
				sums[name] += *sum
				counts[name] += p.Metrics.NamedScoresCount[name]
			}
		}
	}
	for name, sum := range sums {
		if counts[name] > 0 {
			scores[name] = sum / counts[name]
		} else if len(prompts) == 1 && prompts[0].Metrics.NamedScoresCount != nil {
			scores[name] = sum
		}
	}
	return scores
}
