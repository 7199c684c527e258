# Words for the fixed values of fields. A value that is not here shows as written.
value:
  public: Public
  deployer: Deployer
  auditor: Auditor
  regulator: Regulator
  owner: Owner
  internal: Internal
  confidential: Confidential
  agent: Agent
  instructions: Instructions
  template: Template
  tool-grants: Tool grants
  stored-prompt: Stored prompt
  fixed: Fixed
  operator-editable: Open to the operator’s edits
  composed: Composed for each request
  system: System
  developer: Developer
  user: User
  assistant: Assistant
  reference: Reference
  platform: Platform
  guideline: Guideline
  none: None
  ignore: Ignore
  flag: Flag
  refuse: Refuse
  escalate: Escalate
  stop: Stop
  listed: Only the tools listed
  all: All tools of its runtime
  pinned: Pinned
  live: Live
  low: Low
  medium: Medium
  high: High
  critical: Critical
  this-server: This server
  all-servers: All servers
  run: Run
  conversation: Conversation
  project: Project
  tenant: Tenant
  global: Global
  prompt: Prompt
  application: Application
  policy-engine: Policy engine
  output-inspection: Output inspection
  functional: Functional
  adversarial: Adversarial
  person: Person
  software: Software
  dataset: Data set
  model: Model
  library: Library
  service: Service
  "off": "Off"
  hashed: Hashed
  full: Full
  pass: Passed
  fail: Failed
  approved: Approved
  rejected: Rejected
  bind: Roll out
  rollback: Roll back
  disable: Disable
  canary: Canary
  staged: Staged
  place: Place
  lift: Lift
  proposed: Proposed
  enacted: Enacted
  propose: Propose
  approve: Approve
  publish: Publish
  operate: Operate
  dispose: Dispose
  administer: Administer
  released: Released
  working-tree: Working tree
  initial: Initial
  major: Major
  minor: Minor
  patch: Patch
  terminal: Final
  retryable: May be tried again
  human_decision: Needs a person’s decision
  deprecated: Deprecated
  withdrawn: Withdrawn
