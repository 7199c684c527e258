package finding

// Theme is the rule for a workspace's theme/ folder.
var Theme = define(Rule{ID: "theme", Severity: Error, Title: "A theme override cannot be used",
	Why: "A file in `theme/` replaces the built-in file of the same name. One with a mistyped name or message key would change nothing, and nobody would notice."})
