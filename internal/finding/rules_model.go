package finding

// Governance gaps: what a draft may leave open, and a release may not.
var (
	NoManifest = define(Rule{ID: "no-manifest", Severity: Warning, Gap: true, Title: "An agent file leaves governance open",
		Why: "An agent file says what the model is told and may call, but not who answers for it or what is checked. Its gaps are summed up in one finding. " +
			"A `configuration.yaml` that names the file as its `source` can close them, and gets a finding for each that is left."})
	Ownership = define(Rule{ID: "ownership", Severity: Warning, Gap: true, Title: "No owner or accountable deployer is named",
		Why: "One party answers for the configuration, and one for its use. Give `ownership.owner` and `ownership.deployer` a `role` or a `name` each. Auditors see roles; names are for regulators."})
	UntrustedChannels = define(Rule{ID: "untrusted-channels", Severity: Warning, Gap: true, Title: "Untrusted channels are not declared",
		Why: "Text that reaches the model from tools, files or arguments can carry injected instructions. `trust.untrusted_channels` lists those ways in. It may be empty only for an agent with no tools, servers, resources or arguments."})
	UnjustifiedScope = define(Rule{ID: "unjustified-scope", Severity: Warning, Gap: true, Title: "A scope has no justification, or is a wildcard",
		Why: "An agent should ask for the least that it needs. Each scope of a server is named singly, with the capability that needs it as its `justification`."})
	ToolRisk = define(Rule{ID: "tool-risk", Severity: Warning, Gap: true, Title: "A tool has no risk of the provider's own",
		Why: "Annotations are what a tool's supplier says of it, and may be wrong or hostile. Each tool needs a `risk` that you assign, whatever it claims."})
	ToolOversight = define(Rule{ID: "tool-oversight", Severity: Warning, Gap: true, Title: "A dangerous tool has no person who can refuse it",
		Why: "A tool that is destructive, open-world, or of high or critical risk needs a gate in `oversight.gates` with `can_deny` and `sees_whole_inputs`. " +
			"As in MCP, a tool is destructive unless it is annotated `read_only: true` or `destructive: false`, and open-world unless annotated `open_world: false`. " +
			"An agent with all of its runtime's tools needs a gate on `*`."})
	UnpinnedTool = define(Rule{ID: "unpinned-tool", Severity: Warning, Gap: true, Title: "A tool's schema is not pinned",
		Why: "With `tool_catalogue: pinned`, each tool that a server offers has its `input_schema` or `input_digest`. Without one, a change on the server goes unseen. `check --tools` prints the digest to write."})
	UnknownReference = define(Rule{ID: "unknown-reference", Severity: Warning, Gap: true, Title: "A tool or a server is named, but not listed",
		Why: "A gate on a misspelt tool guards nothing, and a server that is not listed has no recorded endpoint or scopes."})
	PromptOnly = define(Rule{ID: "prompt-only-constraint", Severity: Warning, Gap: true, Title: "Only the prompt enforces a constraint",
		Why: "A model can be talked out of its instructions. Enforce the constraint elsewhere and say so in `enforced_by`, or say in `residual_risk` what can still go wrong."})
	AuthorityOrder = define(Rule{ID: "authority-order", Severity: Warning, Gap: true, Title: "Instruction authority is out of order",
		Why: "Blocks stand from the highest authority to the lowest: platform, developer, user, guideline, none. A user's message, an assistant's or reference material cannot carry a developer's authority."})
	SkillGrant = define(Rule{ID: "skill-grant", Severity: Warning, Gap: true, Title: "A skill pre-approves a tool that the agent does not list",
		Why: "A skill's `allowed-tools` lets it call those tools without asking. One that is not among the agent's `tools` has no risk, gate or justification on record."})
	Bootstrap = define(Rule{ID: "bootstrap", Severity: Warning, Gap: true, Title: "AGENTS.md is missing, or lacks a field",
		Why: "An agent that opens a package starts from `AGENTS.md`, which gives six fields: Name, Type, Specification URL, Storage type URL, Interface URL and Processes URL. " +
			"Every `AGENTS.md` from the workspace down to the package counts, and the nearest that gives a field wins. Write each as `Name: value`, on a line, in a list or in a table."})
)

// Rules about what a configuration says.
var (
	CredentialHandle = define(Rule{ID: "credential-handle", Severity: Error, Waivable: true, Title: "A credential is given by value",
		Why: "A server's credentials are handles such as `env:NAME` or `vault:path`, under `credentials`. Its URL, command and settings are sealed and shown, so they hold none, however weak the password."})
	Conformance = define(Rule{ID: "conformance-claim", Severity: Error, Title: "Conformance is claimed without evidence",
		Why: "Pages would repeat the claim to auditors. Say in `evidence` where its proof is kept, or drop `claims_conformance` and keep the mapping."})
	PlatformAuthority = define(Rule{ID: "platform-authority", Severity: Error, Waivable: true, Title: "A developer's text claims the platform's authority",
		Why: "Platform authority belongs to the model's provider, and no user can override it. What a developer writes has developer authority, even in a message with the role `system`."})
	ToolCollision = define(Rule{ID: "tool-collision", Severity: Error, Title: "Two servers' tools have one name",
		Why: "A name is unique only within its server. If two reach the model under one name, a call may go to either. Record the `prefix` by which the client tells them apart."})
	Repeated = define(Rule{ID: "repeated-item", Severity: Warning, Title: "A list names one item twice",
		Why: "Overlays, diffs and readers find an item by its name, and cannot tell which of the two holds."})
	DeniedTool = define(Rule{ID: "denied-tool", Severity: Error, Waivable: true, Title: "A denied tool is also granted",
		Why: "A tool in `denied_tools` is among `tools`, or a bound skill pre-approves it. Readers could not tell whether the agent may call it."})
	EmbeddedSchema = define(Rule{ID: "embedded-schema", Severity: Error, Title: "A tool, argument or output schema is not valid",
		Why: "Each is checked against the dialect that its `$schema` names: draft 4, 6 or 7, 2019-09 or 2020-12. One that names none is 2020-12, and the document records that as `schema_dialect`. " +
			"A `$ref` to another file or a URL is never fetched. A tool's input is an object, and an argument's default fits its schema."})
	DateIdentifier = define(Rule{ID: "date-identifier", Severity: Error, Waivable: true, Title: "A date is used as an identifier",
		Why: "Two configurations can be made on one day, and one configuration lasts through many. A date may be a title, or an alias that is not marked stable."})
	Placeholder = define(Rule{ID: "placeholder", Severity: Error, Waivable: true, Title: "A template's placeholder cannot be filled",
		Why: "Each `{{name}}` in the instructions of a template is one of `template.arguments`. Write `\\{{` for the braces themselves. `render` fills placeholders only, and does not run another engine's loops, conditions or helpers."})
	Argument = define(Rule{ID: "argument", Severity: Error, Title: "An argument is missing, unknown or invalid",
		Why: "`render` gives no messages unless every required argument is there, and every value fits its schema."})
	Tie = define(Rule{ID: "tie", Severity: Error, Title: "Two sources set a field, and neither wins",
		Why: "Two bases, two overlays of one scope, or two equally specific variants that can apply together disagree. The order in which they are written never decides."})
	Cycle = define(Rule{ID: "cycle", Severity: Error, Title: "A configuration extends itself",
		Why: "A base is bound by its digest, which cannot depend on the configuration that names it."})
	Selector = define(Rule{ID: "selector", Severity: Error, Title: "A variant has no selector",
		Why: "A variant with no `locale`, `tenant` or `channel` would always apply, and the pages would show fields that are never in effect."})
	ToolDrift = define(Rule{ID: "tool-drift", Severity: Error, Title: "A tool is not what was pinned",
		Why: "`check --tools FILE` compares granted tools with a saved MCP `tools/list`: whether each is still there, its schemas, and its annotations. " +
			"A schema's digest is SHA-256 of its RFC 8785 form. With `tool_catalogue: live`, drift is a warning."})
)
