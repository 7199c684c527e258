title: Binding
description: A change to what runs in an environment. It closes earlier windows, and never overwrites them.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [actor, policy, action, environment]
properties:
  format: {const: proofleaf/binding/v1, title: Format, description: "The kind of record.", x-audience: public}
  action: {enum: [bind, rollback, disable], title: Action, description: "Whether a revision is rolled out, the rollback target restored, or the agent disabled.", x-audience: auditor, x-topics: [environment-binding-rollout-and-rollback]}
  version: {title: Version, description: "The revision's version.", x-audience: auditor}
  at: {format: date-time, title: In force from, description: "When it took effect.", x-audience: auditor, x-topics: [environment-binding-rollout-and-rollback]}
  environment: {pattern: '^[a-z0-9][a-z0-9._-]*$', title: Environment, description: "Where it runs.", x-audience: auditor, x-topics: [environment-binding-rollout-and-rollback]}
  tenant: {title: Tenant, description: "The one tenant that it is for.", x-audience: regulator, x-reason: third-party, x-seal: always, x-topics: [environment-binding-rollout-and-rollback]}
  strategy: {enum: [full, canary, staged], title: Strategy, description: "How the revision is exposed.", x-audience: auditor, x-topics: [environment-binding-rollout-and-rollback]}
  traffic: {type: integer, minimum: 1, maximum: 100, title: Traffic share (%), description: "The share of traffic that it gets.", x-audience: auditor, x-topics: [environment-binding-rollout-and-rollback]}
  rollback_to: {title: Rollback target, description: "The version that a rollback restores.", x-audience: auditor, x-topics: [environment-binding-rollout-and-rollback]}
  closes: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Closes, description: "The bindings whose windows end here.", x-audience: auditor, x-seal: always, x-topics: [environment-binding-rollout-and-rollback]}
  approvals: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Approvals, description: "The approvals that it rests on.", x-audience: auditor, x-topics: [lifecycle-states-and-change-control]}
  evidence: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Evidence, description: "The test results that it rests on.", x-audience: auditor, x-seal: always, x-topics: [evaluation-suite-and-acceptance-criteria]}
  incident: {title: Incident, description: "The reference of the incident that led to this, if one did.", x-audience: regulator, x-reason: security, x-seal: always, x-topics: [environment-binding-rollout-and-rollback]}
  rationale: {title: Rationale, description: "Why.", x-audience: auditor}
