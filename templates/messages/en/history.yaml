history:
  title: History
  record: "Record {0}"
  stranger: an unknown key
  only-for: "for {0}"
  signer: "by {0}"
  retracted: "Taken back on {0}"
  pending: Proposed, not yet released
  approved-by: Approved by
  disposed: Disposed of
  tombstone: "The content of this version was disposed of on {0}. Its records remain."
  rollouts: Rollouts
  environment: Environment
  how: How
  from: From
  until: Until
  by: By
  in-force: In force
  no-end: No end in this copy
  share: "{0}, {1}% of traffic"
  action:
    bind: Full rollout
    rollback: Restored by rollback
    disable: Disabled
    place: Legal hold placed
    lift: Legal hold lifted
today:
  title: "Where it stands on {0}"
  unreleased: This copy holds no release.
  unsure: A withheld record may have changed what runs where.
  where: Which version runs where
  nothing: By the records, no version is in force in any environment.
  newest: Newest release
  runs: "In force in {0}"
  tenant: Whether a rollout is for one tenant (one customer or unit) or for all is withheld.
  harm: Tools that can cause harm
  harmless: The provider rates the risk of every tool low.
  changed: What changed
  first: This is the first release.
  all-changes: "All changes since {0}"
  findings:
    one: "{0} open finding"
    other: "{0} open findings"
  no-evaluation: This copy shows no functional test.
  no-adversarial-test: This copy shows no adversarial test.
  excluded: "Left out of {0}: {1}."
  limitations: The provider’s limitations may name what else is untested.
  excluded-withheld: "What {0} leaves out, if anything, is withheld."
timeline:
  title: Timeline
  label: Timeline of releases and rollouts. The tables below say the same.
  caption: Newest first, and not to scale. The tables below say the same.
  partial: Withheld rollouts are not drawn.
  earlier:
    one: "They also hold {0} earlier step."
    other: "They also hold {0} earlier steps."
  releases: Releases
  now: Now
  share: "{0}%"
  restored: restored
  legend: A dashed box is a canary or staged rollout, which got only the share of traffic shown.
stop:
  title: Refused requests
  lede: The ledger refused these requests for want of authority, evidence or environment, and calls each a stop. None of them stopped a running agent. A refusal shows that a control worked. A later record answers it, and never rewrites it.
  correct: Refused as intended
  asked: Request
  answer: Answer
  unanswered: No record in this copy answers it.
  reason:
    MISSING_AUTHORITY: Authority was missing
    STALE_PACKET: An approval or a result was stale
    SCOPE_CONFLICT: The request went beyond its approval
    UNVERIFIED_ASSUMPTION: Something was assumed, not shown
    CONTEXT_MISMATCH: The context did not match
    WRONG_TOOL_OR_MODE: The tool or mode was the wrong one
    ENVIRONMENT_BLOCKED: The environment did not allow it
    RELIABILITY_LIMIT_REACHED: A limit of reliability was reached
    HUMAN_DECISION_REQUIRED: A person had to decide
records:
  title: Records
  lede: Every record of the ledger, oldest first. A withheld one keeps its place.
  sealed: The sealed records (JSON)
  count:
    one: "This page rests on {0} record."
    other: "This page rests on {0} records."
  withheld:
    one: "{0} is withheld from this copy."
    other: "{0} are withheld from this copy."
  all: See every record
  fields: Fields
  reference: "{0} (record {1})"
  blanks: Withheld fields that may be empty are left out below
  blanks-why: A record seals these whether they are filled in or not, so this copy cannot tell which records have one.
record:
  adversarial-test: Adversarial test
  annotation: Note
  approval: Decision
  attestation: Attestation
  binding: Rollout
  disposition: Disposed of
  documentation: Documentation
  edition: New edition
  evaluation: Functional test
  hand-over: Hand-over
  hold: Legal hold
  proposal: Proposal
  release: Release
  stop: Refused request
  transition: Change of state
changes:
  title: Changes
  heading: "Changes since {0}"
  since: "Since {0}"
  earlier: Compared with
  why: Why
  partly: Only what this copy shows of both versions is compared. Withheld parts may have changed too.
  none: No field differs.
  perhaps-more: Withheld parts may have changed too.
  of: "What changed in {0}"
  reordered: The items stand in another order.
  no-earlier: This copy cannot show what stood here before.
  within: Part of this is withheld, so this copy cannot show the change.
  no-lines: There are no lines of text to compare.
  before: Before
  after: After
  lines: "Show {0} lines"
  withdrawn: "Version {0} was withdrawn, so you may be coming from an earlier one."
  leapt: "In {0}, {2} replaced {1}, so the changes in between count too."
  between: "Changes from {0} to {1}"
  earlier-releases: Earlier releases
evidence:
  title: Test evidence
  unknown: Not told in this copy
  asserted: Asserted
  expired: "Run on {0}. The result expired on {1}, and no longer counts."
  cases: "{0} of {1} cases passed."
  accepted: "Accepted by {0} on {1}."
  unbounded: (no threshold)
  missed: Not met
map:
  label: "Map of what {0} can reach. The list below says the same."
  as-text: The map as a list
  agent: Agent
  server: Server
  servers: Servers
  tool: A tool
  tools: Tools
  skills: Skills
  handoffs: Handoffs
  grants: "May use {0}"
  several: "{0} tools"
  unrated: Risk not stated
  risk:
    low: Low risk
    medium: Medium risk
    high: High risk
    critical: Critical risk
    withheld: Risk withheld
  gate: A person confirms
  gate-of: "Confirmed by: {0}"
  ungated: No confirmation shown
setback:
  title: Withdrawals, rollbacks, holds and notes
  ended: "It took out of service: {0}."
  in: "{0} in {1}"
  perhaps-more: Withheld records may hold more.
  all: {one: "See it in the history", other: "See all {0} in the history"}
