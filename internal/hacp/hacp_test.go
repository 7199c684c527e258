package hacp

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

var conflict = stop.Stop{Reason: stop.ScopeConflict, Summary: "approved for canary, asked for production", Packet: "sha256:aa", Decision: "sha256:bb",
	Evidence: []string{"sha256:bb", "sha256:bb"}, FailedCondition: "an approval covers production", Unblock: "approve it for production"}

func export(t *testing.T, s stop.Stop) Response {
	t.Helper()
	r, err := Export(seal.Digest{1}, &s)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// The value was computed apart from this package, by the rule that gives HACP's own fixtures their digests.
func TestDigest(t *testing.T) {
	if got := export(t, conflict).Digest.Value.String(); got != "8ffa074b0a1c3e46b8af6d37c26039a33fe39f8bc6684b9fb29640d56e788b5a" {
		t.Errorf("got %s", got)
	}
}

func TestStaysWithinTheForm(t *testing.T) {
	s := conflict
	s.Evidence, s.Unblock = nil, strings.Repeat("é", 5000)
	if r := export(t, s); !slices.Equal(r.EvidenceRefs, []string{r.StopID}) || len([]rune(r.MinimalCorrection)) != 4096 {
		t.Errorf("evidence %q, and a correction of %d characters", r.EvidenceRefs, len([]rune(r.MinimalCorrection)))
	}
}

func TestRefusals(t *testing.T) {
	undecided, begun := conflict, conflict
	undecided.Decision, begun.SuccessorWorkBegan = "", true
	for want, s := range map[error]stop.Stop{ErrNoDecision: undecided, ErrWorkBegan: begun} {
		if _, err := Export(seal.Digest{1}, &s); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestChangedResponsesAreRejected(t *testing.T) {
	recorded := export(t, conflict)
	for want, change := range map[string]func(*Response){
		"":                   func(*Response) {},
		"was edited":         func(r *Response) { r.PacketID = "other" },
		"names the packet":   func(r *Response) { r.PacketID = "other"; r.Digest = r.digest() },
		"names the decision": func(r *Response) { r.DecisionID = "other"; r.Digest = r.digest() },
		"does not say":       func(r *Response) { r.StopReason = "STALE_PACKET"; r.Digest = r.digest() },
		"lacks a field":      func(r *Response) { r.Digest = Digest{} },
	} {
		changed := recorded
		change(&changed)
		content, _ := json.Marshal(changed)
		read, err := Parse(content)
		if err == nil {
			err = read.Check(recorded)
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
