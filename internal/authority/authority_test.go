package authority

import (
	"encoding/json"
	"testing"
	"time"
)

func TestWhatWidens(t *testing.T) {
	const base = `{"approvals_needed": 2, "retention": "P1Y", "production": ["live"], "publish": "released",
		"principals": [{"id": "a", "rights": ["approve"]}, {"id": "b"}],
		"disclosure": {"visibility": "auditor", "confidentiality": "internal", "fields": {"/model": "regulator"},
			"audiences": [{"name": "partner", "extends": "auditor", "withhold": {"fields": ["/tools"]}}],
			"rules": [{"path": "x", "visibility": "deployer"}, {"path": "y", "visibility": "public"}], "terms": [{"text": "t", "visibility": "auditor"}]}}`
	for edit, widens := range map[string]bool{
		`{"approvals_needed": 3}`:       false,
		`{"approvals_needed": 1}`:       true,
		`{"retention": "P13M"}`:         false,
		`{"retention": "P364D"}`:        true,
		`{"production": ["live", "x"]}`: false,
		`{"production": []}`:            true,
		`{"publish": "working-tree"}`:   true,

		`{"principals": [{"id": "a", "rights": []}]}`:                   false,
		`{"principals": [{"id": "a", "rights": ["publish"]}]}`:          true,
		`{"principals": [{"id": "a"}, {"id": "b", "name": "Someone"}]}`: true,
		`{"principals": [{"id": "a"}, {"id": "b"}, {"id": "c"}]}`:       true,

		`{"disclosure": {"visibility": "owner"}}`:                                      false,
		`{"disclosure": {"confidentiality": "public"}}`:                                true,
		`{"disclosure": {"fields": {"/budgets": "auditor"}}}`:                          false,
		`{"disclosure": {"fields": {"/files": "regulator"}}}`:                          true,
		`{"disclosure": {"fields": {"/model": "auditor"}}}`:                            true,
		`{"disclosure": {"fields": {"stop:/unblock": "auditor"}}}`:                     true,
		`{"disclosure": {"fields": null}}`:                                             true,
		`{"disclosure": {"audiences": [{"extends": "deployer"}]}}`:                     false,
		`{"disclosure": {"audiences": [{"withhold": {"fields": []}}]}}`:                true,
		`{"disclosure": {"audiences": [{}, {"name": "n", "extends": "deployer"}]}}`:    true,
		`{"disclosure": {"rules": [{}]}}`:                                              false,
		`{"disclosure": {"rules": [{"visibility": "owner"}, {}]}}`:                     false,
		`{"disclosure": {"rules": [{"visibility": "public"}, {}]}}`:                    true,
		`{"disclosure": {"rules": [{}, {}, {"path": "z", "visibility": "owner"}]}}`:    false,
		`{"disclosure": {"rules": [{}, {}, {"path": "z", "visibility": "deployer"}]}}`: true,
		`{"disclosure": {"terms": [{"visibility": "owner"}]}}`:                         false,
		`{"disclosure": {"terms": []}}`:                                                true,
	} {
		var old, next Rules
		for _, err := range []error{json.Unmarshal([]byte(base), &old), json.Unmarshal([]byte(base), &next), json.Unmarshal([]byte(edit), &next)} {
			if err != nil {
				t.Fatal(edit, err)
			}
		}
		if d := Between(&old, &next); len(d) == 0 || d.Widen() != widens {
			t.Errorf("%s: got %v, want it to widen: %v", edit, d, widens)
		}
	}
}

func TestPeriod(t *testing.T) {
	start := time.Date(2026, 1, 15, 0, 0, 0, 0, time.UTC)
	for period, want := range map[Period]string{
		"P10Y": "2036-01-15 00:00:00", "P1Y2M3D": "2027-03-18 00:00:00", "P2W": "2026-01-29 00:00:00", "P1MT1M": "2026-02-15 00:01:00", "PT36H5S": "2026-01-16 12:00:05",
	} {
		if got := period.After(start).Format(time.DateTime); got != want {
			t.Errorf("%s ends at %s, want %s", period, got, want)
		}
	}
}
