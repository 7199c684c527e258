package agentfile

import (
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// LiteralCredentials reports the credentials that are written out in a URL, a command or settings, which it leaves as they are.
func LiteralCredentials(v *data.Value) (found finding.List) {
	if v != nil {
		scrubber{data.NewMap(v.At), &found}.walk("", v.Clone())
	}
	return found
}
