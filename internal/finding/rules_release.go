package finding

// Rules about the working tree and its releases.
var (
	NotReleased = define(Rule{ID: "not-released", Severity: Error, Title: "The working tree differs from the release",
		Why: "A runtime that loads these files would run something other than the latest release. Only `proofleaf check --released` reports it."})
)
