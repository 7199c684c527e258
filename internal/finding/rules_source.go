package finding

// Rules about agent files, and the manifests that name them.
var (
	Source = define(Rule{ID: "source", Severity: Error, Title: "A file that is named as an input cannot be used",
		Why: "`source`, `mcp`, `card.file` and an ADK `config_path` must name a file of the right kind inside the workspace. Without it the description would be incomplete."})
	Contradiction = define(Rule{ID: "contradiction", Severity: Error, Title: "A manifest contradicts its source",
		Why: "The runtime loads the source, so a manifest that says otherwise describes an agent that does not exist. Change the source, or remove the claim."})
	AgentField = define(Rule{ID: "agent-field", Severity: Warning, Title: "Part of an agent file is not understood",
		Why: "No guess is made at what the runtime does with it. It is sealed and kept as written, for the owner."})
)
