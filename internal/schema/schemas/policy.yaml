title: Policy record
description: The principals, their rights and the audience policy, as proposed or as put in force.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [status, principals, approvals_needed, retention, production, publish, disclosure]
properties:
  format: {const: proofleaf/policy/v1, title: Format, description: "The kind of record.", x-audience: public}
  status: {enum: [proposed, enacted], title: Status, description: "Whether the rules wait for approval, or are in force from this record on.", x-audience: auditor}
  proposal: {pattern: '^sha256:[0-9a-f]{64}$', title: Proposal, description: "The proposed policy that this record puts in force. The first policy, and one that only narrows, has none.", x-audience: auditor}
  approvals: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Approvals, description: "The approvals of that proposal.", x-audience: auditor}
  heads: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Heads, description: "The newest records of every package. Any record that they do not cover must also satisfy these rules.", x-audience: owner}
  principals:
    title: Principals
    description: "Who may act."
    x-audience: auditor
    x-topics: [ownership-and-accountable-roles]
    items:
      title: A principal
      required: [id, keys]
      properties:
        id: {title: Principal, description: "The id by which records name the principal.", x-audience: auditor}
        name: {title: Name, description: "The person's name.", x-audience: regulator, x-reason: personal-data}
        role: {title: Role, description: "The role or team.", x-audience: auditor}
        keys: {items: {}, title: Keys, description: "Public keys, as OpenSSH lines.", x-audience: auditor}
        rights: {items: {enum: [propose, approve, publish, operate, dispose, administer]}, title: Rights, description: "What the principal may do.", x-audience: auditor}
  approvals_needed: {type: integer, minimum: 1, title: Approvals needed, description: "How many people other than the author must approve.", x-audience: auditor, x-topics: [lifecycle-states-and-change-control]}
  retention: {format: duration, title: Retention period, description: "How long a revision is kept once it has left service.", x-audience: auditor, x-topics: [retention-deletion-and-legal-hold]}
  retention_basis: {title: Basis of retention, description: "The law, contract or rule that sets the period.", x-audience: auditor, x-topics: [retention-deletion-and-legal-hold]}
  production: {items: {}, title: Production environments, description: "The environments that need both kinds of evidence and a rollback target.", x-audience: auditor}
  publish: {enum: [released, working-tree], title: What is published, description: "Whether outside audiences get releases or the working tree.", x-audience: owner}
  disclosure: {type: object, title: Audience policy, description: "Audiences, moved fields, path rules, terms and defaults.", x-audience: owner, x-reason: security, x-topics: [configuration-confidentiality-and-access]}
  rationale: {title: Rationale, description: "Why the policy changes.", x-audience: auditor}
