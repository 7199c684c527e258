title: Workspace
description: The settings in proofleaf.yaml.
x-reason: security
x-change: minor
properties:
  format: {const: proofleaf/workspace/v1, title: Format, description: "Always proofleaf/workspace/v1, if given.", x-audience: public}
  title: {title: Title, description: "The name at the top of every page.", x-audience: public}
  description: {title: Description, description: "A sentence or two for the front page.", x-audience: public}
  base_url: {format: uri, pattern: '^https?://[^?#]+$', title: Base URL, description: "Where the public site is served, such as https://agents.example.com/.", x-audience: public}
  language: {enum: [en, de, fr], title: Language, description: "The language of the site's own words.", x-audience: public}
  primary: {title: Primary agent, description: "The name of the agent whose card is served at /.well-known/agent-card.json.", x-audience: owner}
  publish: {enum: [released, working-tree], title: What is published, description: "Whether audiences other than the owner get released revisions only, as they do by default, or the files as they stand.", x-audience: owner}
  ignore: {items: {}, title: Ignored paths, description: "Path patterns that are not read.", x-audience: owner}
  audiences:
    title: Custom audiences
    description: "Audiences beyond the five. Each extends a rung, and can only see less."
    x-audience: owner
    x-topics: [configuration-confidentiality-and-access]
    items:
      title: An audience
      required: [name, extends]
      properties:
        name: {pattern: '^[a-z][a-z0-9]*(-[a-z0-9]+)*$', maxLength: 64, title: Name, description: "Lowercase letters, digits and hyphens.", x-audience: owner}
        extends: {$ref: "#/$defs/rung", title: Extends, description: "The rung that it starts from.", x-audience: owner}
        withhold:
          title: Withhold
          description: "What it does not see of that rung."
          x-audience: owner
          properties:
            fields: {items: {}, title: Fields, description: "Field pointers, such as /model or /tools/*/limit.", x-audience: owner}
            packages: {items: {}, title: Packages, description: "Path patterns of packages.", x-audience: owner}
  fields: {type: object, additionalProperties: {$ref: "#/$defs/rung"}, title: Moved fields, description: "For a field pointer, such as /model/id, the rung that it moves to.", x-audience: owner, x-topics: [configuration-confidentiality-and-access]}
  rules:
    title: Path rules
    description: "Visibility and confidentiality by path. Where several settings apply, the stricter holds."
    x-audience: owner
    x-topics: [configuration-confidentiality-and-access]
    items:
      title: A rule
      required: [path]
      properties:
        path: {minLength: 1, title: Path, description: "A folder, a file or a pattern with * and **, relative to the workspace.", x-audience: owner}
        visibility: {$ref: "#/$defs/rung", title: Visibility, description: "The lowest audience that learns of what matches.", x-audience: owner}
        confidentiality: {enum: [public, internal, confidential], title: Confidentiality, description: "Who reads its instruction text and files.", x-audience: owner}
  defaults:
    title: Defaults
    description: "For packages that no rule and no setting of their own covers."
    x-audience: owner
    properties:
      visibility: {$ref: "#/$defs/rung", title: Visibility, description: "Without this, auditor.", x-audience: owner}
      confidentiality: {enum: [public, internal, confidential], title: Confidentiality, description: "Without this, confidential.", x-audience: owner}
  terms:
    title: Restricted terms
    description: "Words and phrases, such as a customer's name, that fail the build if a lower audience would be shown them."
    x-audience: owner
    items:
      title: A term
      x-shorthand: text
      required: [text]
      properties:
        text: {minLength: 1, title: Text, description: "The word or phrase.", x-audience: owner}
        visibility: {$ref: "#/$defs/rung", title: Visibility, description: "The lowest audience that may be shown it. Without this, owner.", x-audience: owner}
  principals:
    title: Principals
    description: "Who may sign records, and what each may do. A change has effect once proofleaf policy has recorded it."
    x-audience: owner
    x-topics: [ownership-and-accountable-roles]
    items:
      title: A principal
      required: [id, keys]
      properties:
        id: {pattern: '^[A-Za-z0-9][A-Za-z0-9._-]*$', maxLength: 64, title: Id, description: "The id by which records name the principal. Auditors see it.", x-audience: owner}
        name: {title: Name, description: "The person's name. Regulators see it.", x-audience: owner}
        role: {title: Role, description: "The role or team. Auditors see it.", x-audience: owner}
        keys: {items: {}, minItems: 1, title: Keys, description: "Ed25519 public keys, each as an OpenSSH line or as PEM.", x-audience: owner}
        rights: {items: {enum: [propose, approve, publish, operate, dispose, administer]}, title: Rights, description: "What the principal may do. No right implies another.", x-audience: owner}
  approvals: {type: integer, minimum: 1, maximum: 100, title: Approvals needed, description: "How many people other than its author must approve a revision or a wider policy. Without this, one.", x-audience: owner, x-topics: [lifecycle-states-and-change-control]}
  production: {items: {pattern: '^[a-z0-9][a-z0-9._-]*$'}, title: Production environments, description: "Environments that count as production, besides production, prod and names such as prod-eu.", x-audience: owner}
  retention:
    title: Retention
    description: "How long a revision is kept once it has left service."
    x-audience: owner
    x-shorthand: period
    x-topics: [retention-deletion-and-legal-hold]
    properties:
      period: {format: duration, title: Period, description: "An ISO 8601 duration. Without this, P10Y.", x-audience: owner}
      basis: {title: Basis, description: "The law, contract or rule that sets the period.", x-audience: owner}
  waivers:
    title: Waivers
    description: "Findings that are false alarms, each with its reason."
    x-audience: owner
    items:
      title: A waiver
      required: [rule, path, reason]
      properties:
        rule: {title: Rule, description: "The rule's id.", x-audience: owner}
        path: {minLength: 1, title: Path, description: "The file, folder or pattern, relative to the workspace.", x-audience: owner}
        line: {type: integer, minimum: 1, title: Line, description: "Only the finding on this line.", x-audience: owner}
        text: {title: Text, description: "Only findings that quote this name or term.", x-audience: owner}
        reason: {pattern: '\S', title: Reason, description: "Why the finding is harmless.", x-audience: owner}
$defs:
  rung: {enum: [public, deployer, auditor, regulator, owner]}
