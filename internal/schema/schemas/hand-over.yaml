title: Hand-over
description: Accountability for a package passes to another principal.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [actor, policy, duty, to]
properties:
  format: {const: proofleaf/hand-over/v1, title: Format, description: "The kind of record.", x-audience: public}
  duty: {enum: [owner, deployer], title: Duty, description: "Which accountability passes.", x-audience: auditor, x-topics: [ownership-and-accountable-roles]}
  from: {title: From, description: "The principal who last took it over.", x-audience: auditor, x-topics: [ownership-and-accountable-roles]}
  to: {title: To, description: "The principal who takes it over.", x-audience: auditor, x-topics: [ownership-and-accountable-roles]}
  rationale: {title: Rationale, description: "Why.", x-audience: auditor}
