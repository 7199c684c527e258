package lifecycle

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/evidence"
	"github.com/proofleaf/proofleaf/internal/record"
)

const triage = `format: proofleaf/configuration/v1
name: triage
purpose: Sorts claims.
model: {id: lumen, build: lumen-0601}
instructions: [{id: role, role: system, authority: developer, text: You sort claims by rule %d.}]
skills: [../tone]
tools:
  - {name: lookup, description: Finds a claim., risk: low, annotations: {read_only: true, open_world: false}}
  - {name: fraudscan, description: Finds fraud., risk: low, annotations: {read_only: true, open_world: false}, visibility: auditor}
suites: [{name: accuracy}, {name: injection, kind: adversarial}]
trust: {untrusted_channels: [claim text]}
ownership: {owner: {role: Claims}, deployer: {role: Operations}}
`

const triageProse = `## Purpose {#art-13-3-b-i}
It sorts claims, as of wording %d.
<!-- proofleaf:only regulator reason="trade-secret" summary="Thresholds" -->
Round sums above nine thousand go to the special unit before anyone else sees them.
<!-- proofleaf:end -->
`

// manyReleases gives an agent releases that are each tested and put in production. Every fifth binds a new release of
// a skill, gets a second edition of its prose, is rolled back and is deprecated.
func manyReleases(tb testing.TB, n int) *team {
	t := newTeam(tb, "base_url: https://example.org/", "defaults: {visibility: public, confidentiality: internal}",
		"waivers: [{rule: bootstrap, path: ., reason: It is only timed.}]")
	t.as("ada", func(s *Session) error {
		agent := Selection{Names: []string{"triage"}}
		for round := range n {
			eventful := round%5 == 4
			t.edit("tone", fmt.Sprint("Round ", (round+1)/5, "."))
			t.write("triage/configuration.yaml", fmt.Sprintf(triage, round))
			t.write("triage/instructions-for-use.md", fmt.Sprintf(triageProse, 2*round))
			t.publish(s)
			t.check(s.Bind(agent, record.Binding{Environment: "production", Strategy: "full", Traffic: 100}))
			if eventful {
				t.write("triage/instructions-for-use.md", fmt.Sprintf(triageProse, 2*round+1))
				t.publish(s)
				t.check(s.Rollback(agent, record.Binding{Environment: "production", Incident: fmt.Sprint("INC-", round)}))
				t.check(s.Transition(everything, record.Transition{State: record.Deprecated, Notice: "Move on."}))
			}
		}
		t.flush(s)
		return nil
	})
	return t
}

// publish takes each changed package to its release, without the forecast, which reads every earlier one.
func (t *team) publish(s *Session) {
	s.tree, s.survey, s.due = nil, nil, nil
	_, err := s.Survey()
	t.check(err)
	targets, err := s.Targets()
	t.check(err)
	for _, target := range targets {
		if !target.Differs() {
			continue
		}
		s.Key, s.objects = t.keys["ada"], nil
		t.check(s.propose(target, "A new rule.", false))
		for _, d := range s.objects {
			t.keep(d)
		}
		selection := Selection{Names: []string{target.Path}}
		trials, err := s.Trials(Selection{All: true}, "")
		t.check(err)
		for _, trial := range trials {
			if trial.Path == target.Path {
				t.check(s.appendResult(trial, &evidence.Report{Format: "junit", Counts: evidence.Counts{Passed: 9}}, Claims{}, s.Now, false))
			}
		}
		s.Key = t.keys["ben"]
		_, err = s.Approve(selection, Decision{})
		t.check(err)
		s.Key = t.keys["ops"]
		t.check(s.release(target))
	}
	s.objects = nil
}

// build returns the folder that holds the audiences' sites.
func (t *team) build(audiences ...audience.Audience) string {
	out := filepath.Join(t.TempDir(), "site")
	s, err := build.Check(t.workspace(), build.Options{Out: out})
	t.check(err)
	t.check(s.Findings.Err())
	_, err = s.Publish(audiences, build.Publisher{})
	t.check(err)
	return out
}

func TestDossierOfALongHistory(test *testing.T) {
	t := manyReleases(test, 13)
	latest := ""
	t.as("ops", func(s *Session) error {
		trials, err := s.Trials(Selection{Names: []string{"triage"}}, "accuracy")
		t.check(err)
		latest = trials[0].Now().Latest().Version
		// The result that was recorded last counts, although it was run before the one that passed.
		return s.appendResult(trials[0], &evidence.Report{Format: "junit", Counts: evidence.Counts{Failed: 1}}, Claims{}, s.Now.AddDate(0, 0, -2), true)
	})
	root := filepath.Join(t.build(audience.Audience{Name: "auditor", Rung: audience.Auditor}), "auditor/agents/triage")
	for page, wanted := range map[string][]string{
		latest + "/index.html":               {`data-standing="failed"`},
		latest + "/dossier-eu-annex-iv.html": {`<span class="badge tone-bad">Fail`, `history.html">And 3 more`, `history.html">And 5 more`},
		"1.0.0/dossier-eu-annex-iv.html":     {`history.html">And 4 more`}, // its own rollout is listed too
	} {
		content, err := os.ReadFile(filepath.Join(root, page))
		t.check(err)
		for _, want := range wanted {
			if !strings.Contains(string(content), want) {
				t.Errorf("%s lacks %s", page, want)
			}
		}
	}
}

// BenchmarkReleases builds every audience's site. The time for each release should not grow with their number.
func BenchmarkReleases(b *testing.B) {
	for _, n := range []int{20, 200, 2000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			t := manyReleases(b, n)
			for b.Loop() {
				t.build(t.workspace().Policy.All()...)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*n), "ms/release")
		})
	}
}
