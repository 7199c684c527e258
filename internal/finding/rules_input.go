package finding

// Rules about reading files.
var (
	Unreadable = define(Rule{ID: "unreadable", Severity: Error, Title: "A file or folder cannot be read",
		Why: "A digest covers a whole package, so a package with a part that cannot be read is not sealed."})
	Encoding = define(Rule{ID: "encoding", Severity: Error, Title: "Text is not Unicode",
		Why: "Text is read as UTF-8, or as UTF-16 with a byte order mark. A guess at another encoding could show words that the model never saw."})
	Syntax = define(Rule{ID: "syntax", Severity: Error, Title: "YAML or JSON does not parse",
		Why: "The file has no single meaning. Repeated keys, a second YAML document and integers beyond ±(2^53−1) count too, since readers disagree about them."})
	Unquoted = define(Rule{ID: "unquoted-value", Severity: Warning, Title: "A frontmatter value needs quotes",
		Why: "The value is not valid YAML, or YAML would cut it short at ` #`. It is read whole, as lenient runtimes do; a strict runtime may drop the file or the rest of the line."})
	Frontmatter = define(Rule{ID: "frontmatter", Severity: Error, Title: "Frontmatter is not closed, or is not a map",
		Why: "Without a closing `---` there is no telling settings from instructions."})
	Limit = define(Rule{ID: "limit", Severity: Error, Title: "Input is past a limit",
		Why: "Limits on size, count and nesting keep time and memory in bounds. They are listed in the manual's page on limits."})
	SpecialFile = define(Rule{ID: "special-file", Severity: Warning, Title: "A link, pipe or device is not followed",
		Why: "Reading never leaves the workspace and never blocks. The entry is left out of the package and its digest."})
	PathClash = define(Rule{ID: "path-clash", Severity: Error, Title: "Two paths are one",
		Why: "Paths are sealed as UTF-8 in Unicode form NFC. Two files whose paths then agree cannot both be in a package."})
	Unportable = define(Rule{ID: "unportable-path", Severity: Warning, Title: "A path does not work on every system",
		Why: "A checkout on Windows or macOS would lose or rename the file, and the package would have another digest there."})
	Unclaimed = define(Rule{ID: "unclaimed-file", Severity: Warning, Title: "A file looks like a package, but is not one",
		Why: "Nothing is dropped in silence. A file that nearly has a package's name or shape is reported, in case it was meant to be published."})
	Schema = define(Rule{ID: "schema", Severity: Error, Title: "A value does not fit its field",
		Why: "Each document is validated against its JSON Schema, which `proofleaf schema NAME` prints."})
	Timestamp = define(Rule{ID: "timestamp", Severity: Error, Title: "A time lacks seconds or an offset",
		Why: "A local time or a bare date names no single instant. Times are sealed in UTC, so one instant gives one digest however it is written."})
	Binding = define(Rule{ID: "binding", Severity: Error, Title: "A skill or a base cannot be bound",
		Why: "An agent binds other packages by digest. Each must exist, be free of errors, and match its pin if it has one."})
	UnknownKey = define(Rule{ID: "unknown-key", Severity: Error, Title: "A key is not in the schema",
		Why: "A misspelt key would be ignored, and with it a limit or a restriction that its author relies on."})
)

// Rules about skills.
var (
	SkillName = define(Rule{ID: "skill-name", Severity: Warning, Title: "A skill's name is missing or irregular",
		Why: "The Agent Skills specification asks for 1 to 64 lowercase letters, digits and single hyphens, the same as the folder's name. A skill with no name takes its folder's."})
	SkillField = define(Rule{ID: "skill-field", Severity: Warning, Title: "A skill's field is outside the specification",
		Why: "The specification asks for a description of 1 to 1,024 characters, `compatibility` of at most 500, and `metadata` that maps text to text. Other values are kept as written."})
	VendorKey = define(Rule{ID: "vendor-key", Severity: Warning, Title: "A frontmatter key is outside the specification",
		Why: "One runtime may act on the key and another refuse the file. The key is sealed and kept as written."})
)

// Rules about what text holds.
var (
	Secret = define(Rule{ID: "secret", Severity: Error, Waivable: true, Title: "A file holds a credential",
		Why: "Whatever a model is told can be drawn out of it, and sealed text is kept for years. Revoke the credential and refer to it by a handle. Placeholders pass."})
	HiddenText = define(Rule{ID: "hidden-text", Severity: Error, Waivable: true, Title: "Invisible characters can hide instructions",
		Why: "A model reads tag characters, direction overrides and runs of zero-width characters that a reviewer cannot see. Pages show them as escapes."})
	BrokenLink = define(Rule{ID: "broken-link", Severity: Warning, Title: "A link leads nowhere",
		Why: "An agent that follows the link finds nothing. The page shows the link as text."})
	EscapingLink = define(Rule{ID: "escaping-link", Severity: Warning, Title: "A link leaves its package",
		Why: "The target is not covered by the package's digest, and is missing wherever the package is installed alone. It is never read on the link's account."})
)

// Rules about who sees what.
var (
	Policy = define(Rule{ID: "policy", Severity: Error, Title: "A policy setting cannot take effect",
		Why: "A policy key in the wrong place, an unknown audience, or a path or pointer that matches nothing would leave shown what its author meant to withhold."})
	Marker = define(Rule{ID: "marker", Severity: Error, Title: "A passage marker is malformed",
		Why: "Markers are whole lines of Markdown, come in pairs and never nest. Anything that resembles one and is not would publish the passage."})
	Echo = define(Rule{ID: "echo", Severity: Error, Waivable: true, Title: "Something withheld also stands in text that is shown",
		Why: "A restricted passage, a hidden name or a listed term gives itself away when other text repeats it. Whole words are compared, whatever their case."})
	UnusedWaiver = define(Rule{ID: "unused-waiver", Severity: Warning, Title: "A waiver matches no finding",
		Why: "A waiver that outlives its finding would let a later, real one through."})
)
