title: Agent configuration
description: What an agent is told, what it may touch, and who answers for it.
x-reason: outside-scope
x-change: patch
required: [format, name]
properties:
  format: {const: proofleaf/configuration/v1, title: Format, description: "Always proofleaf/configuration/v1.", x-audience: public, x-change: major}

  # Identity
  name: {minLength: 1, title: Name, description: "A short, stable name, such as claims-triage.", x-audience: public, x-change: major, x-topics: [configuration-identity]}
  title: {title: Title, description: "The name that people see. It identifies nothing.", x-audience: public, x-topics: [configuration-identity]}
  id: {title: Identifier, description: "The identifier in the registry of record, the same for every revision.", x-audience: deployer, x-change: major, x-topics: [configuration-identity]}
  namespaced_name: {pattern: '^[a-z0-9-]+(\.[a-z0-9-]+)+/[A-Za-z0-9._-]+$', title: Namespaced name, description: "A reverse-DNS name, such as com.example.agents/claims-triage.", x-audience: public, x-change: major, x-topics: [configuration-identity]}
  aliases:
    title: Other names
    description: "Labels by which the agent is also known."
    x-audience: public
    x-topics: [configuration-identity]
    items:
      title: A name
      x-shorthand: label
      required: [label]
      properties:
        label: {title: Label, description: "The name.", x-audience: public}
        locale: {title: Locale, description: "Its language tag.", x-audience: public}
        stable: {type: boolean, title: Stable, description: "Whether the name will be kept.", x-audience: public}
  kind: {enum: [agent, instructions, template, tool-grants, stored-prompt], title: Kind, description: "What sort of configuration this is.", x-audience: public, x-change: major, x-topics: [configuration-kind-and-intended-use]}
  mutability: {enum: [fixed, operator-editable, composed], title: Mutability, description: "Whether the instructions are fixed, open to the operator's edits, or composed for each request.", x-audience: deployer, x-change: major, x-topics: [configuration-kind-and-intended-use]}
  visibility: {enum: [public, deployer, auditor, regulator, owner], title: Visibility, description: "The lowest audience that learns of the package.", x-audience: public, x-change: minor, x-topics: [configuration-confidentiality-and-access]}
  confidentiality: {enum: [public, internal, confidential], title: Confidentiality, description: "Who reads instruction text and bundled files: everyone, auditors and up, or the owner. A handling class, never a security control.", x-audience: public, x-change: minor, x-topics: [configuration-confidentiality-and-access]}

  # Use
  purpose: {title: Purpose, description: "What the agent is for.", x-audience: public, x-change: minor, x-topics: [configuration-kind-and-intended-use]}
  users: {title: Intended users, description: "Who is meant to use it, and whom it affects.", x-audience: public, x-change: minor, x-topics: [configuration-kind-and-intended-use]}
  notice: {title: Notice for end users, description: "In plain words: what people who meet the agent should know, and how they reach a person.", x-audience: public, x-change: patch}
  provider:
    title: Provider
    description: "The organisation that offers the agent."
    x-audience: public
    x-shorthand: name
    x-topics: [ownership-and-accountable-roles]
    properties:
      name: {title: Name, description: "The organisation's name.", x-audience: public}
      url: {format: uri, title: Website, description: "Its website, as a full URL.", x-audience: public}
      contact: {title: Contact, description: "An email address or a telephone number.", x-audience: public}
      address: {title: Address, description: "Its postal address.", x-audience: public}
      representative: {title: Authorised representative, description: "The organisation that represents it, with contact details.", x-audience: public}
  prohibited_uses: {items: {}, title: Prohibited uses, description: "What the agent must not be used for.", x-audience: public, x-change: major, x-topics: [behavioural-constraints-and-refusals]}
  limitations: {items: {}, title: Limitations, description: "What it is known to do badly, or not at all.", x-audience: public, x-topics: [configuration-kind-and-intended-use]}
  safety_notices: {items: {}, title: Safety notices, description: "Circumstances that can lead to harm, and what a deployer must do about them.", x-audience: deployer, x-seal: stated}
  compatibility:
    title: Compatibility
    description: "What the agent works with, apart from its own version."
    x-audience: deployer
    x-change: minor
    x-topics: [version-scheme-and-compatibility]
    properties:
      interfaces: {items: {}, title: Interface revisions, description: "Protocol revisions that it works with, such as MCP 2026-07-28.", x-audience: deployer}
      notice_period: {format: duration, title: Notice of deprecation, description: "The least time from deprecation to withdrawal, as an ISO 8601 duration such as P90D.", x-audience: deployer, x-topics: [lifecycle-states-and-change-control]}
      deprecated_features:
        title: Deprecated features in use
        description: "Features that it relies on and that are due to go."
        x-audience: deployer
        items:
          title: A feature
          required: [name, removal]
          properties:
            name: {title: Feature, description: "The feature.", x-audience: deployer}
            removal: {title: Removal, description: "When its removal is announced for.", x-audience: deployer}
  alignments:
    title: Standards mapped to
    description: "Outside standards that the configuration is mapped to. A mapping is not conformance."
    x-audience: auditor
    x-topics: [external-schema-alignment]
    items:
      title: A standard
      x-shorthand: standard
      required: [standard]
      properties:
        standard: {title: Standard, description: "Its name and version.", x-audience: auditor}
        claims_conformance: {type: boolean, title: Provider claims conformance, description: "Whether the provider claims to conform. A claim needs evidence.", x-audience: auditor}
        evidence: {title: Evidence, description: "Where the evidence for the claim is kept.", x-audience: auditor}
        conflicts: {items: {}, title: Known conflicts, description: "Where this standard and another disagree.", x-audience: auditor}

  # Sources
  source: {title: Source file, description: "The file that the agent's runtime loads, relative to the manifest. The manifest adds only what that file cannot say.", x-audience: owner, x-topics: [external-schema-alignment]}
  runtime: {enum: [claude-code, copilot, adk, prompty, dotprompt], readOnly: true, title: Runtime, description: "The kind of file that the configuration was read from.", x-audience: deployer, x-change: major, x-topics: [external-schema-alignment]}
  mcp: {items: {}, title: MCP configuration files, description: "Files that list the agent's MCP servers, relative to the manifest.", x-audience: owner, x-topics: [server-binding-and-authorization-scope]}
  extends:
    title: Bases
    description: "Configurations that this one builds on. Its own fields win."
    x-audience: auditor
    x-change: minor
    x-binds: true
    x-topics: [configuration-composition-and-precedence]
    items:
      title: A base
      x-shorthand: path
      properties:
        path: {title: Path, description: "The base's folder, relative to the manifest.", x-audience: owner, x-change: patch}
        name: {readOnly: true, title: Name, description: "The base's name.", x-audience: auditor}
        digest: {pattern: '^sha256:[0-9a-f]{64}$', title: Digest, description: "The base's digest. Write it to pin one.", x-audience: auditor, x-change: patch}
        inherited: {items: {}, readOnly: true, title: Inherited fields, description: "Pointers to what this base supplied.", x-audience: owner, x-change: patch}

  # Instructions
  instructions:
    title: Instructions
    description: "What the model is told, block by block, in order."
    x-audience: auditor
    x-reason: instruction-text
    x-change: minor
    x-topics: [instruction-blocks-and-templating]
    items:
      title: An instruction block
      x-shorthand: text
      properties:
        id: {title: Block, description: "A name for the block, by which an overlay or a derived configuration replaces it.", x-audience: auditor}
        role: {enum: [system, developer, user, assistant, reference], title: Role, description: "The role of the message that carries the block.", x-audience: auditor, x-change: major}
        authority: {enum: [platform, developer, user, guideline, none], title: Authority, description: "Its rank when instructions conflict. Platform is the model provider's own level, above any developer's.", x-audience: auditor, x-change: major, x-topics: [instruction-authority-hierarchy]}
        overridable: {type: boolean, title: User may override, description: "Whether an end user may set the block aside.", x-audience: auditor, x-change: major, x-topics: [instruction-authority-hierarchy]}
        language: {title: Language, description: "The language tag of its text.", x-audience: auditor}
        file: {title: File, description: "A Markdown file that holds the text, relative to the manifest. One outside the package is a shared fragment.", x-audience: confidentiality, x-change: patch, x-topics: [configuration-composition-and-precedence]}
        text: {title: Text, description: "The text, as Markdown.", x-audience: confidentiality, x-seal: text, x-change: patch}
  conflict_rule: {title: Conflicts of equal authority, description: "Which instruction wins between two of the same authority.", x-audience: auditor, x-change: major, x-topics: [instruction-authority-hierarchy]}
  template:
    title: Template
    description: "How arguments enter the instructions."
    x-audience: deployer
    x-change: major
    x-topics: [instruction-blocks-and-templating]
    properties:
      engine: {title: Engine, description: "The template language, if it is not plain {{name}} placeholders.", x-audience: auditor}
      escaping: {title: Escaping, description: "How the runtime keeps values from passing for instructions.", x-audience: auditor, x-reason: security}
      arguments:
        title: Arguments
        description: "The values that the template takes."
        x-audience: deployer
        items:
          title: An argument
          x-shorthand: name
          required: [name]
          properties:
            name: {title: Name, description: "The placeholder's name.", x-audience: deployer}
            description: {title: Description, description: "What the value is.", x-audience: deployer, x-change: patch}
            required: {type: boolean, title: Required, description: "Whether rendering fails without it. It does, unless this is false or there is a default.", x-audience: deployer}
            schema: {type: object, title: Schema, description: "A JSON Schema for the value.", x-audience: deployer}
            default: {type: [string, number, boolean, array, object, "null"], title: Default, description: "The value when none is given.", x-audience: confidentiality, x-reason: instruction-text, x-change: minor}
  skills:
    title: Skills
    description: "Skills bound to the agent, each by its digest."
    x-audience: deployer
    x-change: minor
    x-binds: true
    x-topics: [skill-package-bindings]
    items:
      title: A skill
      x-shorthand: path
      properties:
        path: {title: Path, description: "The skill's folder, relative to the manifest, or its name if only one skill has it.", x-audience: owner, x-change: patch}
        name: {readOnly: true, title: Name, description: "The skill's name.", x-audience: deployer}
        digest: {pattern: '^sha256:[0-9a-f]{64}$', title: Digest, description: "The skill's digest. Write it to pin one.", x-audience: deployer}
        grants: {items: {}, readOnly: true, title: Pre-approved tools, description: "The tools that the skill may use without asking.", x-audience: deployer, x-reason: security, x-change: major}
  trust:
    title: Untrusted content
    description: "What reaches the model without any authority."
    x-audience: auditor
    x-reason: security
    x-change: major
    x-topics: [untrusted-content-and-injection-defence]
    properties:
      untrusted_channels: {items: {}, title: Untrusted channels, description: "Inputs that must not be obeyed, such as tool results and attachments.", x-audience: auditor}
      delimiter: {title: Marking, description: "How such content is marked in the model's context.", x-audience: auditor}
      on_injection: {enum: [ignore, flag, refuse, escalate, stop], title: On injection, description: "What the runtime does when it detects an injected instruction.", x-audience: auditor}

  # Capability
  model:
    title: Model
    description: "The model that the agent calls."
    x-audience: deployer
    x-reason: third-party
    x-change: minor
    x-shorthand: id
    x-topics: [model-selection-and-preferences]
    properties:
      id: {title: Model, description: "The model's identifier, as requests name it.", x-audience: deployer}
      provider: {title: Model provider, description: "Who serves the model.", x-audience: deployer}
      build: {title: Resolved build, description: "The build that the identifier resolves to. It stays outside the digest.", x-audience: owner, x-seal: excluded}
      hints: {items: {}, title: Preferred models, description: "Models or families in order of preference, where none is pinned.", x-audience: deployer}
      priorities:
        title: Priorities
        description: "What matters in choosing a model, each from 0 to 1."
        x-audience: deployer
        properties:
          cost: {type: number, minimum: 0, maximum: 1, title: Cost, description: "The weight of low cost.", x-audience: deployer}
          speed: {type: number, minimum: 0, maximum: 1, title: Speed, description: "The weight of speed.", x-audience: deployer}
          intelligence: {type: number, minimum: 0, maximum: 1, title: Capability, description: "The weight of capability.", x-audience: deployer}
      revalidate_on: {items: {}, title: Test again when, description: "Changes to the model that call for new evidence.", x-audience: deployer}
  generation:
    title: Generation
    description: "Decoding parameters."
    x-audience: auditor
    x-reason: trade-secret
    x-change: minor
    x-topics: [generation-parameters-and-output-contract]
    properties:
      temperature: {type: number, minimum: 0, title: Temperature, description: "How random the output is.", x-audience: auditor}
      top_p: {type: number, minimum: 0, maximum: 1, title: Top-p, description: "The probability mass sampled from.", x-audience: auditor}
      top_k: {type: integer, minimum: 0, title: Top-k, description: "The number of tokens sampled from.", x-audience: auditor}
      max_output_tokens: {type: integer, minimum: 1, title: Most output tokens, description: "The longest output.", x-audience: auditor}
      stop: {items: {}, title: Stop sequences, description: "Text that ends the output.", x-audience: auditor}
      seed: {type: integer, title: Seed, description: "The seed, where the provider honours one.", x-audience: auditor}
      advisory: {items: {}, title: Advisory parameters, description: "Those that the runtime may ignore or clamp.", x-audience: auditor}
  input:
    title: Input
    description: "What the agent takes."
    x-audience: deployer
    x-change: minor
    x-shorthand: description
    x-topics: [modalities-and-handoff-bindings]
    properties:
      description: {title: Description, description: "What good input looks like.", x-audience: deployer, x-change: patch}
      modes: {items: {}, title: Media types, description: "The media types that it accepts.", x-audience: deployer}
  output:
    title: Output
    description: "What the agent gives back."
    x-audience: deployer
    x-change: major
    x-shorthand: description
    x-topics: [generation-parameters-and-output-contract, modalities-and-handoff-bindings]
    properties:
      description: {title: Description, description: "What the output means, and how to read it.", x-audience: deployer, x-change: patch}
      modes: {items: {}, title: Media types, description: "The media types that it produces.", x-audience: deployer}
      schema: {type: object, title: Schema, description: "A JSON Schema for structured output.", x-audience: deployer}
      on_invalid: {title: When output is invalid, description: "What happens to output that fails the schema.", x-audience: deployer}
  handoffs:
    title: Handoffs
    description: "Other agents that this one may pass work to."
    x-audience: deployer
    x-change: major
    x-topics: [modalities-and-handoff-bindings]
    items:
      title: A handoff
      x-shorthand: agent
      required: [agent]
      properties:
        agent: {title: Agent, description: "The other agent's name or identifier.", x-audience: deployer}
        description: {title: When, description: "When work is passed to it.", x-audience: deployer, x-change: patch}
        prompt: {title: Prompt, description: "What the other agent is told.", x-audience: confidentiality, x-reason: instruction-text, x-seal: text, x-change: patch}
  tool_access: {enum: [listed, all], title: Tool access, description: "Whether the agent has only the tools listed, or all that its runtime offers.", x-audience: deployer, x-reason: security, x-change: major, x-topics: [tool-grant-and-schema-binding]}
  tool_catalogue: {enum: [pinned, live], title: Tool catalogue, description: "Whether tools are pinned by their schemas' digests, or follow their servers.", x-audience: auditor, x-reason: security, x-change: major, x-topics: [tool-grant-and-schema-binding]}
  tools:
    title: Tools
    description: "What the agent may call."
    x-audience: deployer
    x-reason: security
    x-change: major
    x-topics: [tool-grant-and-schema-binding, tool-risk-annotation-and-confirmation]
    items:
      title: A tool
      x-shorthand: name
      required: [name]
      properties:
        name: {minLength: 1, title: Tool, description: "The tool's name, which is unique only within its server.", x-audience: deployer}
        description: {title: Description, description: "What it does.", x-audience: deployer, x-change: patch}
        risk: {enum: [low, medium, high, critical], title: Risk, description: "The risk that the provider assigns, whatever the tool claims.", x-audience: deployer}
        confirmation: {type: boolean, title: Needs confirmation, description: "Whether a person approves each call before it runs.", x-audience: deployer}
        limit: {title: Limit, description: "How often it may be called, such as 3 per claim.", x-audience: deployer}
        server: {title: Server, description: "The name of the server that offers it.", x-audience: auditor}
        prefix: {title: Prefix, description: "What the client puts before the name to tell it from another server's.", x-audience: auditor}
        justification: {title: Why it is granted, description: "What the agent needs it for.", x-audience: auditor, x-change: patch}
        annotations:
          title: Supplier's claims
          description: "What the tool says of itself. Without them it counts as destructive and open-world."
          x-audience: auditor
          properties:
            read_only: {type: boolean, title: Read-only, description: "It claims to change nothing.", x-audience: auditor}
            destructive: {type: boolean, title: Destructive, description: "It may delete or overwrite.", x-audience: auditor}
            idempotent: {type: boolean, title: Idempotent, description: "A repeated call claims to have no further effect.", x-audience: auditor}
            open_world: {type: boolean, title: Open-world, description: "It reaches outside a closed system.", x-audience: auditor}
        trust_basis: {title: Basis of trust, description: "Why the supplier's claims are, or are not, believed.", x-audience: auditor, x-change: patch}
        input_schema: {type: object, title: Input schema, description: "A JSON Schema for its input.", x-audience: auditor}
        output_schema: {type: object, title: Output schema, description: "A JSON Schema for its output.", x-audience: auditor}
        input_digest: {pattern: '^sha256:[0-9a-f]{64}$', title: Input schema digest, description: "The digest that pins the input schema, where the schema itself is not given.", x-audience: auditor}
        output_digest: {pattern: '^sha256:[0-9a-f]{64}$', title: Output schema digest, description: "The digest that pins the output schema, where the schema itself is not given.", x-audience: auditor}
  denied_tools: {items: {}, title: Denied tools, description: "Tools that it may never call, whatever the runtime offers.", x-audience: auditor, x-reason: security, x-change: major, x-topics: [tool-grant-and-schema-binding]}
  context:
    title: Context and memory
    description: "What the agent may read, and where it may write."
    x-audience: auditor
    x-reason: security
    x-change: major
    x-topics: [context-resource-and-memory-grants]
    properties:
      inclusion: {enum: [none, this-server, all-servers], title: Automatic inclusion, description: "How much context is included unasked.", x-audience: auditor}
      resources:
        title: Resources
        description: "Collections, roots and resources that it may read."
        x-audience: auditor
        items:
          title: A resource
          x-shorthand: uri
          required: [uri]
          properties:
            uri: {title: Resource, description: "Its URI or name.", x-audience: auditor}
            justification: {title: Why, description: "What the agent needs it for.", x-audience: auditor, x-change: patch}
      memory:
        title: Memory
        description: "Stores that it may write to."
        x-audience: auditor
        items:
          title: A store
          x-shorthand: store
          required: [store]
          properties:
            store: {title: Store, description: "The store's name.", x-audience: auditor}
            scope: {enum: [run, conversation, user, project, tenant, global], title: Scope, description: "How far what is written can be seen.", x-audience: auditor}
  servers:
    title: Servers
    description: "The servers that the agent connects to."
    x-audience: auditor
    x-reason: security
    x-change: major
    x-topics: [server-binding-and-authorization-scope]
    items:
      title: A server
      x-shorthand: name
      required: [name]
      properties:
        name: {minLength: 1, title: Server, description: "The name by which tools refer to it.", x-audience: auditor}
        transport: {enum: [stdio, http, sse, websocket], title: Transport, description: "How it is reached.", x-audience: auditor}
        url: {title: URL, description: "Its endpoint, without credentials.", x-audience: auditor}
        command: {items: {}, title: Command, description: "The program and arguments that start it, without credentials.", x-audience: auditor}
        settings: {type: object, title: Settings, description: "Environment variables, headers and other settings that are not credentials.", x-audience: owner}
        credentials: {type: object, additionalProperties: {type: string}, title: Credential handles, description: "For each credential, a handle such as env:NAME or vault:path. Handles stay outside the digest.", x-audience: owner, x-seal: excluded, x-topics: [secret-hygiene-and-prompt-leakage]}
        scopes:
          title: Scopes
          description: "The authorisation scopes that it asks for."
          x-audience: auditor
          items:
            title: A scope
            x-shorthand: name
            required: [name]
            properties:
              name: {title: Scope, description: "The scope.", x-audience: auditor}
              justification: {title: Why, description: "The capability that needs it.", x-audience: auditor, x-change: patch}
        on_drift: {title: When its tools change, description: "What happens when the server's tools change after release.", x-audience: auditor}

  # Safety
  constraints:
    title: Constraints
    description: "Rules on the agent's behaviour, and where each is enforced."
    x-audience: auditor
    x-reason: security
    x-change: major
    x-topics: [behavioural-constraints-and-refusals]
    items:
      title: A constraint
      x-shorthand: statement
      required: [statement]
      properties:
        statement: {title: Constraint, description: "What is required or forbidden.", x-audience: auditor}
        enforced_by: {enum: [prompt, application, policy-engine, output-inspection], title: Enforced by, description: "Where it is really enforced. Without this, only the prompt does.", x-audience: auditor}
        control: {title: Control, description: "The mechanism that enforces it.", x-audience: auditor}
        residual_risk: {title: Residual risk, description: "What can still go wrong.", x-audience: auditor, x-change: patch}
  refusal: {title: Out-of-scope requests, description: "What the agent does with a request outside its purpose.", x-audience: deployer, x-change: major, x-topics: [behavioural-constraints-and-refusals]}
  leakage:
    title: Prompt leakage
    description: "What follows if the instructions become known."
    x-audience: auditor
    x-reason: security
    x-change: minor
    x-topics: [secret-hygiene-and-prompt-leakage]
    properties:
      impact: {enum: [none, low, medium, high], title: Impact, description: "The harm if the whole text were known.", x-audience: auditor}
      inspection: {items: {}, title: Output inspection, description: "Checks on output that do not rely on the prompt.", x-audience: auditor, x-change: major}
  oversight:
    title: Human oversight
    description: "How people watch, overrule and stop the agent."
    x-audience: deployer
    x-change: major
    x-shorthand: summary
    x-topics: [human-oversight-and-approval-gates]
    properties:
      summary: {title: Summary, description: "How oversight works, in a few sentences.", x-audience: deployer, x-change: minor}
      competence: {title: Competence, description: "What overseers must know, and be free to do.", x-audience: deployer, x-change: minor}
      gates:
        title: Gates
        description: "Actions that wait for a person."
        x-audience: deployer
        items:
          title: A gate
          required: [action]
          properties:
            action: {title: Action, description: "What waits.", x-audience: deployer}
            tools: {items: {}, title: Tools, description: "The tools that the gate covers, or * for all.", x-audience: deployer}
            reviewer: {title: Reviewer, description: "The role that decides.", x-audience: deployer}
            can_deny: {type: boolean, title: Can deny, description: "Whether the reviewer can refuse the action.", x-audience: deployer}
            sees_whole_inputs: {type: boolean, title: Sees whole inputs, description: "Whether the reviewer sees the call's inputs uncut.", x-audience: deployer}
            shown: {items: {}, title: Also shown, description: "What else the reviewer sees before deciding.", x-audience: deployer}
            recorded_in: {title: Recorded in, description: "Where decisions are kept.", x-audience: deployer, x-change: minor}
  budgets:
    title: Budgets
    description: "Bounds on a single run."
    x-audience: deployer
    x-change: major
    x-topics: [autonomy-limits-and-resource-budgets]
    properties:
      steps: {type: integer, minimum: 0, title: Steps, description: "The most autonomous steps.", x-audience: deployer}
      tokens: {type: integer, minimum: 0, title: Tokens, description: "The most tokens.", x-audience: deployer}
      cost: {type: number, minimum: 0, title: Cost, description: "The highest cost, in the currency given.", x-audience: deployer}
      currency: {pattern: '^[A-Z]{3}$', title: Currency, description: "An ISO 4217 code, such as EUR.", x-audience: deployer}
      seconds: {type: integer, minimum: 0, title: Seconds, description: "The longest run.", x-audience: deployer}
      on_exhaustion: {title: When a budget runs out, description: "What ends the run, and what state it leaves.", x-audience: deployer}

  # Assurance
  suites:
    title: Test suites
    description: "The suites that must pass for a digest before it is released."
    x-audience: deployer
    x-change: minor
    x-topics: [evaluation-suite-and-acceptance-criteria, adversarial-testing-evidence]
    items:
      title: A suite
      x-shorthand: name
      required: [name]
      properties:
        name: {minLength: 1, title: Suite, description: "The suite's name.", x-audience: deployer}
        kind: {enum: [functional, adversarial], title: Kind, description: "What it tests. Without this it is functional.", x-audience: deployer}
        description: {title: Description, description: "What it covers.", x-audience: deployer, x-change: patch}
        version: {title: Version, description: "The suite's own version.", x-audience: auditor}
        valid_days: {type: integer, minimum: 1, title: Valid for (days), description: "How long a result counts. Without this, 90 days.", x-audience: auditor}
        thresholds:
          title: Thresholds
          description: "What a result must reach. Without any, every case must pass."
          x-audience: auditor
          items:
            title: A threshold
            required: [metric]
            properties:
              metric: {title: Metric, description: "The metric's name, such as pass_rate.", x-audience: auditor}
              min: {type: number, title: At least, description: "The lowest value that passes.", x-audience: auditor}
              max: {type: number, title: At most, description: "The highest value that passes.", x-audience: auditor}
  provenance:
    title: Provenance
    description: "Who wrote the configuration, and from what."
    x-audience: auditor
    x-topics: [authorship-and-provenance-chain]
    properties:
      authors:
        title: Authors
        description: "The people and programs that wrote it."
        x-audience: auditor
        items:
          title: An author
          x-shorthand: name
          properties:
            id: {title: Principal, description: "The author's principal id.", x-audience: auditor}
            name: {title: Name, description: "The author's name.", x-audience: regulator, x-reason: personal-data}
            kind: {enum: [person, software], title: Kind, description: "A person or a program.", x-audience: auditor}
            on_behalf_of: {title: On behalf of, description: "The principal or team that the author acted for.", x-audience: auditor}
      activity: {title: Activity, description: "The work that produced it, such as a change request.", x-audience: auditor}
      derived_from: {items: {}, title: Derived from, description: "Earlier work outside this workspace that it draws on.", x-audience: auditor}
      machine_generated: {title: Machine-generated parts, description: "Which parts a model wrote.", x-audience: auditor}
      started_at: {format: date-time, title: Started, description: "When the work began.", x-audience: auditor}
      authored_at: {format: date-time, title: Authored, description: "When the content was complete.", x-audience: auditor}
  dependencies:
    title: Dependencies
    description: "Data sets, libraries and third-party prompts, beyond the model, tools and skills."
    x-audience: auditor
    x-reason: third-party
    x-change: minor
    x-topics: [release-attestation-and-dependency-inventory]
    items:
      title: A dependency
      x-shorthand: name
      required: [name]
      properties:
        name: {title: Name, description: "Its name.", x-audience: auditor}
        type: {enum: [dataset, model, library, prompt, service], title: Type, description: "What it is.", x-audience: auditor}
        version: {title: Version, description: "The version in use.", x-audience: auditor}
        supplier: {title: Supplier, description: "Who supplies it.", x-audience: auditor}
        digest: {pattern: '^sha256:[0-9a-f]{64}$', title: Digest, description: "Its digest, as sha256: and 64 hex digits.", x-audience: auditor}

  # Operation and governance
  operation:
    title: Operation
    description: "How the agent is run, and stopped."
    x-audience: deployer
    x-change: minor
    x-topics: [environment-binding-rollout-and-rollback]
    properties:
      stop: {title: How to stop it, description: "What disables the agent at once, without a new deployment, and who may use it.", x-audience: deployer}
      stop_takes: {title: Stopping takes, description: "How long that takes to have effect.", x-audience: deployer}
      incident_contact: {title: Incident contact, description: "Where to report an incident.", x-audience: deployer, x-change: patch}
      requirements: {title: Resources needed, description: "The computing and other resources that a deployer must supply.", x-audience: deployer}
      maintenance: {title: Lifetime and maintenance, description: "How long it is expected to serve, and what care it needs.", x-audience: deployer}
      promotion: {title: Promotion criteria, description: "What must hold before a rollout widens.", x-audience: auditor}
  logging:
    title: Logging
    description: "What is recorded of each run."
    x-audience: deployer
    x-change: minor
    x-shorthand: description
    x-topics: [run-linkage-and-telemetry]
    properties:
      description: {title: Description, description: "What is logged, and how a deployer collects and reads it.", x-audience: deployer}
      capture: {enum: ["off", hashed, full], title: Instruction capture, description: "Whether telemetry holds instruction text. Without this it is off.", x-audience: deployer, x-change: major}
      attribute: {pattern: '^[A-Za-z][A-Za-z0-9_.]*$', title: Digest attribute, description: "The telemetry attribute that carries the digest, if not proofleaf.revision.digest.", x-audience: deployer}
      redaction: {title: Redaction, description: "What is removed before logs are stored.", x-audience: auditor}
      retention: {format: duration, title: Run records kept for, description: "An ISO 8601 duration, such as P6M.", x-audience: deployer}
  ownership:
    title: Ownership
    description: "Who answers for the agent."
    x-audience: auditor
    x-topics: [ownership-and-accountable-roles]
    properties:
      owner: {$ref: "#/$defs/party", title: Owner, description: "Who is accountable for the configuration.", x-audience: auditor}
      deployer: {$ref: "#/$defs/party", title: Accountable deployer, description: "Who is accountable for its use.", x-audience: auditor}
      inventory: {title: Inventory entry, description: "Its entry in the organisation's inventory of AI systems.", x-audience: auditor}
  regulation:
    title: Regulatory classification
    description: "How the provider classifies the agent. This is the provider's statement, not a legal verdict."
    x-audience: deployer
    x-change: minor
    x-topics: [regulatory-classification-and-documentation]
    items:
      title: A classification
      required: [regime]
      properties:
        regime: {title: Regime, description: "The law or framework, such as eu-ai-act.", x-audience: deployer}
        jurisdiction: {title: Jurisdiction, description: "Where it applies.", x-audience: deployer}
        risk_class: {title: Risk class, description: "The class that the provider assigns.", x-audience: deployer}
        applies_from: {format: date, title: Duties apply from, description: "The date from which the provider takes the duties to apply.", x-audience: deployer}
        basis: {title: Basis, description: "Why that class.", x-audience: auditor}
        decided_by: {title: Decided by, description: "Who made the determination.", x-audience: regulator, x-reason: personal-data}
        claims_conformance: {type: boolean, title: Provider claims conformance, description: "Whether the provider claims to conform. A claim needs evidence.", x-audience: auditor}
        evidence: {title: Evidence, description: "Where the evidence for the claim is kept.", x-audience: auditor}

  # Discovery
  card:
    title: Discovery card
    description: "What the agent's A2A Agent Card says. It never holds instruction text."
    x-audience: public
    x-change: minor
    x-shorthand: file
    x-topics: [modalities-and-handoff-bindings]
    properties:
      file: {title: Existing card, description: "An A2A Agent Card, version 0.3 or 1.0, to read these fields from.", x-audience: owner, x-change: patch}
      version: {title: Card version, description: "The version to advertise until the agent has a release.", x-audience: public, x-change: patch}
      interfaces:
        title: Endpoints
        description: "Where the agent answers, the preferred one first."
        x-audience: public
        items:
          title: An endpoint
          x-shorthand: url
          required: [url]
          properties:
            url: {title: URL, description: "The endpoint's address.", x-audience: public}
            binding: {title: Protocol binding, description: "JSONRPC, GRPC or HTTP+JSON.", x-audience: public}
            version: {title: Protocol version, description: "The A2A version that it speaks, such as 1.0.", x-audience: public}
            tenant: {title: Tenant, description: "The tenant that requests to this endpoint must name.", x-audience: regulator, x-reason: third-party}
      input_modes: {items: {}, title: Input media types, description: "What it accepts by default.", x-audience: public}
      output_modes: {items: {}, title: Output media types, description: "What it produces by default.", x-audience: public}
      streaming: {type: boolean, title: Streaming, description: "Whether it streams responses.", x-audience: public}
      push_notifications: {type: boolean, title: Push notifications, description: "Whether it sends push notifications.", x-audience: public}
      extended_card: {type: boolean, title: Extended card, description: "Whether its server hands out an extended card after authentication.", x-audience: public}
      security_schemes: {type: object, title: Security schemes, description: "How clients authenticate, in the form of A2A 1.0.", x-audience: public}
      security_requirements: {items: {type: object}, title: Security requirements, description: "Which schemes a client must use, in the form of A2A 1.0.", x-audience: public}
      documentation_url: {format: uri, title: Documentation, description: "A full URL for more about the agent.", x-audience: public, x-change: patch}
      icon_url: {format: uri, title: Icon, description: "A full URL for its icon.", x-audience: public, x-change: patch}
      skills:
        title: Advertised skills
        description: "What the card says that the agent can do."
        x-audience: public
        items:
          title: An advertised skill
          required: [id]
          properties:
            id: {title: Id, description: "The skill's id on the card.", x-audience: public}
            name: {title: Name, description: "Its name.", x-audience: public}
            description: {title: Description, description: "What it does.", x-audience: public, x-change: patch}
            tags: {items: {}, title: Tags, description: "Keywords for it.", x-audience: public, x-change: patch}
            examples: {items: {}, title: Examples, description: "Requests that it handles.", x-audience: public, x-change: patch}
            input_modes: {items: {}, title: Input media types, description: "What it accepts, if not the default.", x-audience: public}
            output_modes: {items: {}, title: Output media types, description: "What it produces, if not the default.", x-audience: public}

  # Composition
  overlays:
    title: Overlays
    description: "Changes that apply within a working scope. The nearest scope wins."
    x-audience: auditor
    x-change: major
    x-topics: [configuration-composition-and-precedence]
    items:
      title: An overlay
      required: [scope, set]
      properties:
        scope: {title: Scope, description: "A slash-separated path, such as claims/motor.", x-audience: auditor}
        set: {$ref: "#/$defs/changes", title: Changes, description: "The fields that the overlay sets.", x-audience: auditor}
  variants:
    title: Variants
    description: "Changes for a locale, a tenant or a channel. The most specific match wins."
    x-audience: auditor
    x-change: major
    x-topics: [configuration-composition-and-precedence]
    items:
      title: A variant
      required: [set]
      properties:
        locale: {title: Locale, description: "A language tag, such as de or de-CH.", x-audience: auditor}
        tenant: {title: Tenant, description: "A tenant's id.", x-audience: regulator, x-reason: third-party}
        channel: {title: Channel, description: "A channel, such as voice.", x-audience: auditor}
        set: {$ref: "#/$defs/changes", title: Changes, description: "The fields that the variant sets.", x-audience: auditor}

  # What loading adds
  extra: {type: object, readOnly: true, title: Other keys, description: "Keys of the source files that have no field here, as written.", x-audience: owner, x-change: major, x-seal: always}
  schema_dialect: {readOnly: true, title: Schema dialect, description: "The JSON Schema dialect assumed for tool, argument and output schemas that name none.", x-audience: auditor, x-topics: [external-schema-alignment, tool-grant-and-schema-binding]}
  excluded: {items: {}, readOnly: true, title: Outside the digest, description: "The fields that are resolved at run time, and so are not sealed.", x-audience: public, x-topics: [revision-integrity-and-content-address]}
  files:
    title: Bundled files
    description: "The package's other files. List one only to give it a visibility."
    x-audience: confidentiality
    x-reason: instruction-text
    x-change: minor
    x-seal: always
    items:
      title: A file
      required: [path]
      properties:
        path: {title: Path, description: "The file's path within the package.", x-audience: confidentiality}
        content: {readOnly: true, title: Content, description: "The file's text or bytes.", x-audience: confidentiality, x-seal: file, x-change: patch}

$defs:
  party:
    x-shorthand: name
    properties:
      role: {title: Role, description: "The role or team.", x-audience: auditor}
      name: {title: Name, description: "The person's name.", x-audience: regulator, x-reason: personal-data}
      contact: {title: Contact, description: "How to reach them.", x-audience: regulator, x-reason: personal-data}
  changes:
    x-mirrors: true
    properties:
      instructions: {$ref: "#/properties/instructions"}
      notice: {$ref: "#/properties/notice"}
      model: {$ref: "#/properties/model"}
      generation: {$ref: "#/properties/generation"}
      output: {$ref: "#/properties/output"}
      tools: {$ref: "#/properties/tools"}
      denied_tools: {$ref: "#/properties/denied_tools"}
      constraints: {$ref: "#/properties/constraints"}
      refusal: {$ref: "#/properties/refusal"}
      oversight: {$ref: "#/properties/oversight"}
      budgets: {$ref: "#/properties/budgets"}
