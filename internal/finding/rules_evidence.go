package finding

// Rules about test reports.
var (
	Report = define(Rule{ID: "report", Severity: Error, Title: "A test report is cut off, or is not one",
		Why: "Evidence is read from promptfoo JSON, garak JSON Lines or JUnit XML. The part that a broken report lacks may be the part that failed, so none of it counts."})
)
