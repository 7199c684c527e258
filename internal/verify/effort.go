package verify

import "github.com/proofleaf/proofleaf/internal/authority"

// Records can be so made that comparing them takes time with the square or the cube of their number. So an audit counts
// its steps, each some tens of nanoseconds, and gets a number that grows with the records alone.
const (
	freeSteps      = 20_000_000
	stepsPerRecord = 3 * signatureSteps
	signatureSteps = 2000 // to try one key on one signature
	keySteps       = 50
	recordSteps    = 10 // to look at one record
)

// affords takes steps for a record, and fails the verdict when they run out.
func (a *audit) affords(r *Record, steps int) bool {
	if a.steps < 0 {
		return false
	}
	if a.steps -= steps; a.steps < 0 {
		a.fail(r, "takes far more work to check than a real ledger does; the check ended here")
	}
	return a.steps >= 0
}

// size returns the steps that it takes to look through a policy.
func size(rules *authority.Rules) (steps int) {
	if rules == nil {
		return 0
	}
	for _, p := range rules.Principals {
		steps += 1 + len(p.Keys) + len(p.Rights)
	}
	return steps
}
