title: Stop
description: A request that was refused for want of authority, evidence or environment. A stop is a correct outcome.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [policy, command, reason, summary, packet, failed_condition, successor_work_began, disposition, unblock]
properties:
  format: {const: proofleaf/stop/v1, title: Format, description: "The kind of record.", x-audience: public}
  command: {title: Command, description: "What was asked for.", x-audience: auditor}
  reason: {enum: [MISSING_AUTHORITY, STALE_PACKET, SCOPE_CONFLICT, UNVERIFIED_ASSUMPTION, CONTEXT_MISMATCH, WRONG_TOOL_OR_MODE, ENVIRONMENT_BLOCKED, RELIABILITY_LIMIT_REACHED, HUMAN_DECISION_REQUIRED], title: Reason, description: "Why it stopped.", x-audience: auditor, x-topics: [lifecycle-states-and-change-control]}
  summary: {title: Summary, description: "What did not line up.", x-audience: auditor}
  packet: {title: Packet, description: "The digest of what was put forward.", x-audience: auditor}
  decision: {pattern: '^sha256:[0-9a-f]{64}$', title: Decision, description: "The decision that was evaluated, if there was one.", x-audience: auditor}
  evidence: {items: {}, title: Evidence, description: "The records that were looked at.", x-audience: auditor, x-seal: always}
  failed_condition: {title: Failed condition, description: "What had to hold, and did not.", x-audience: auditor}
  successor_work_began: {type: boolean, title: Work began, description: "Whether anything was started before the stop.", x-audience: auditor}
  disposition: {enum: [terminal, retryable, human_decision], title: Disposition, description: "Whether the request is over, may be made again, or waits for a person.", x-audience: auditor}
  environment: {title: Environment, description: "The environment that was asked for.", x-audience: auditor}
  awaits: {title: Awaits, description: "The kind of record that would answer it.", x-audience: auditor}
  unblock: {title: Way forward, description: "What would unblock it. It may name paths, suites and tenants.", x-audience: owner}
  path: {title: Path, description: "Where the package stood in the workspace.", x-audience: owner, x-seal: always}
  key: {title: Unknown key, description: "The key that signed the record, where it is no principal's.", x-audience: owner, x-seal: always}
