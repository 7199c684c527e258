// Package stop describes a refusal for want of authority, evidence or environment. A stop is a correct outcome.
package stop

import (
	"fmt"
	"io"
	"strings"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

// Format names the JSON form of a stop.
const Format = "proofleaf/stop/v1"

// A Reason is one of a closed set of codes.
type Reason string

const (
	MissingAuthority        Reason = "MISSING_AUTHORITY"
	StalePacket             Reason = "STALE_PACKET"
	ScopeConflict           Reason = "SCOPE_CONFLICT"
	UnverifiedAssumption    Reason = "UNVERIFIED_ASSUMPTION"
	ContextMismatch         Reason = "CONTEXT_MISMATCH"
	WrongToolOrMode         Reason = "WRONG_TOOL_OR_MODE"
	EnvironmentBlocked      Reason = "ENVIRONMENT_BLOCKED"
	ReliabilityLimitReached Reason = "RELIABILITY_LIMIT_REACHED"
	HumanDecisionRequired   Reason = "HUMAN_DECISION_REQUIRED"
)

// A Disposition says what may follow a stop.
type Disposition string

const (
	Terminal      Disposition = "terminal"
	Retryable     Disposition = "retryable"
	HumanDecision Disposition = "human_decision"
)

// A Stop is an error that exits 3. Auditors read Summary and FailedCondition in the history, so those name only
// versions, digests, environments and principal ids. Paths, suites and tenants belong in Unblock, which is the owner's.
type Stop struct {
	Reason             Reason      `json:"reason"`
	Summary            string      `json:"summary"`
	Packet             string      `json:"packet"`             // the digest of what was put forward
	Decision           string      `json:"decision,omitempty"` // the digest of a decision that was really evaluated
	Evidence           []string    `json:"evidence"`
	FailedCondition    string      `json:"failed_condition"`
	SuccessorWorkBegan bool        `json:"successor_work_began"`
	Disposition        Disposition `json:"disposition"`
	Unblock            string      `json:"unblock"`

	AnsweredBy string `json:"-"` // the kind of record that would answer it, if another verb makes that
	Suite      string `json:"-"` // the test suite that it is about, if any
}

func (s *Stop) Error() string { return string(s.Reason) + ": " + s.Summary }

// WriteJSON writes the stop in its contracted form.
func (s Stop) WriteJSON(w io.Writer) error {
	if s.Evidence == nil {
		s.Evidence = []string{}
	}
	return text.WriteJSON(w, struct {
		Format string `json:"format"`
		Stop
	}{Format, s})
}

// WriteText writes the stop for a person.
func (s Stop) WriteText(w io.Writer) {
	fmt.Fprintf(w, "stop %s: %s\n", s.Reason, finding.Line(s.Summary))
	began := "none"
	if s.SuccessorWorkBegan {
		began = "some, and its outcome is not known"
	}
	for _, row := range [][2]string{
		{"condition", s.FailedCondition}, {"packet", s.Packet}, {"decision", s.Decision}, {"evidence", strings.Join(s.Evidence, " ")},
		{"work begun", began}, {"disposition", string(s.Disposition)}, {"unblock", s.Unblock},
	} {
		if row[1] != "" {
			fmt.Fprintf(w, "  %-12s %s\n", row[0]+":", finding.Line(row[1]))
		}
	}
}
