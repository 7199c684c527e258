package finding

// Rules about what clients can discover.
var (
	Card = define(Rule{ID: "card", Severity: Warning, Title: "An agent cannot have a valid Agent Card",
		Why: "A2A requires an endpoint, a version, media types and at least one skill. No value is made up, so the agent has no card until it states them all."})
	PrimaryCard = define(Rule{ID: "primary-card", Severity: Warning, Title: "The primary agent has no public card",
		Why: "A2A clients look for a host's agent at `/.well-known/agent-card.json`, and would find nothing there."})
	SkillIndex = define(Rule{ID: "skill-index", Severity: Warning, Title: "A readable skill cannot be offered to installers",
		Why: "Installers choose a skill by its name, and pass over one that they cannot read without saying so. The skill keeps its page, and is left out of the skills index."})
)
