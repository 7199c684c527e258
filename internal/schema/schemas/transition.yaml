title: Transition
description: A released revision is deprecated or withdrawn.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [revision, actor, policy, version, state]
properties:
  format: {const: proofleaf/transition/v1, title: Format, description: "The kind of record.", x-audience: public}
  revision: {pattern: '^sha256:[0-9a-f]{64}$', title: Revision, description: "The digest of the revision that the record is about.", x-audience: public}
  version: {title: Version, description: "The revision's version.", x-audience: public}
  at: {format: date-time, title: Since, description: "When the state changed.", x-audience: public, x-topics: [lifecycle-states-and-change-control]}
  state: {enum: [deprecated, withdrawn], title: State, description: "The state from now on.", x-audience: public, x-topics: [lifecycle-states-and-change-control]}
  notice: {title: Notice to deployers, description: "What deployers should do.", x-audience: deployer, x-seal: always, x-topics: [lifecycle-states-and-change-control]}
  closes: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Closes, description: "The bindings whose windows end here.", x-audience: auditor, x-seal: always}
  incident: {title: Incident, description: "The reference of the incident that led to this, if one did.", x-audience: regulator, x-reason: security, x-seal: always, x-topics: [environment-binding-rollout-and-rollback]}
  rationale: {title: Rationale, description: "Why.", x-audience: auditor, x-topics: [lifecycle-states-and-change-control]}
