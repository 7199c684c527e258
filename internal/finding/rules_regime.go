package finding

// The rules for regimes, and for the prose that answers their items.
var (
	Regime = define(Rule{ID: "regime", Severity: Error, Title: "A regime cannot be used",
		Why: "Each file in `regimes/` becomes a dossier extract. A mistyped fact would make its item look unanswered, and an id that is used twice would give one answer to two questions."})
	UnknownItem = define(Rule{ID: "unknown-item", Severity: Error, Title: "A heading names an item that no regime has",
		Why: "A heading answers an item by ending in its id, as in `## Cybersecurity {#annex-iv-2-h}`. With a mistyped id, readers would be told that the item is missing."})
	UnmarkedItem = define(Rule{ID: "unmarked-item", Severity: Warning, Title: "Prose looks like the answer to an item, but is not marked as one",
		Why: "Only a heading that starts with `#` and ends in `{#id}` answers an item. Other prose is shown at the end of the document, and the item counts as missing."})
	EmptyAnswer = define(Rule{ID: "empty-answer", Severity: Warning, Title: "An item has a heading, but no answer or no reason",
		Why: "A heading with nothing under it answers nothing, and neither does \"Not applicable\" without a reason. The item counts as missing."})
)
