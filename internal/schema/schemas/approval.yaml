title: Approval
description: A decision on a proposal, by someone other than its author.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [actor, policy, proposal, decision]
properties:
  format: {const: proofleaf/approval/v1, title: Format, description: "The kind of record.", x-audience: public}
  proposal: {pattern: '^sha256:[0-9a-f]{64}$', title: Proposal, description: "The proposal that was decided.", x-audience: auditor}
  decision: {enum: [approved, rejected], title: Decision, description: "Whether it is approved or rejected.", x-audience: auditor, x-topics: [lifecycle-states-and-change-control]}
  environments: {items: {pattern: '^[a-z0-9][a-z0-9._-]*$'}, title: Environments, description: "Where the approval lets the revision run. Without any, everywhere.", x-audience: auditor, x-seal: always, x-topics: [environment-binding-rollout-and-rollback]}
  accepts: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Evidence accepted, description: "Results that the approver accepts although they are only asserted, or have open findings.", x-audience: auditor, x-seal: always, x-topics: [adversarial-testing-evidence]}
  rationale: {title: Rationale, description: "Why.", x-audience: auditor, x-topics: [lifecycle-states-and-change-control]}
