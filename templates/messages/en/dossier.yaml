dossier:
  version: Version
  unversioned: "Not released: only its digest identifies it"
  released: "{0}, released on {1}."
  supersedes: "It replaces {0}."
  as-of: As of
  check: Check its status
  check-copy: "{0}, in the provider’s newest copy of this site"
  class: Provider’s risk class
  since: "Since {0}."
  current: "The current version is {0}."
  languages: Languages
  language:
    en: English
    de: Deutsch
    fr: Français
  essentials: Before you use it
  does: What it does
  granted: Tools that its skills may use without asking
  skill: Skill
  state: State
  edition: "This is edition {0} of its documents, of {1}."
  "on":
    deprecated: "Deprecated on {0}."
    withdrawn: "Withdrawn on {0}."
  tools:
    one: One tool, described below.
    many: "{0} tools, listed below."
    risky: "Of high or critical risk: {0}."
    unrated: "With no stated risk: {0}."
    closed: "Withheld from this copy: {0}."
  varies: Its tools may differ by scope, language, tenant or channel. Ask the provider what holds for you.
  news: What changed, and what you must do
  must:
    unreleased: This revision has not been released, so no record says what changed. Read all of these instructions before you use it.
    initial: This is the first release. Before you use it, read all of these instructions, name the people who will oversee it, and try the way to stop it.
    major: "This is a major change from {0}: it may alter what the agent can do, or what you rely on. Before you switch, review each major change, test what you connect to it, and brief the people who oversee it."
    minor: "This is a minor change from {0}: the agent may behave differently. Read the changes, tell the people who oversee it, and watch its first results."
    patch: "This is a patch to {0}. Read the changes, and note the new version and digest in your records."
    deprecated: This version is deprecated. Start nothing new on it, and plan your move to a current one.
    withdrawn: This version is withdrawn. Stop using it, tell the people who oversee it, and check what it did while you ran it.
    skipped: "Version {0} was withdrawn. If you are coming from an earlier one, read what changed in {0} too."
  change:
    from: "From “{0}” to “{1}”"
    what: What
    how: How
    class: Class
    added: Added
    removed: Removed
    changed: Changed
    now: "Now: {0}"
  coverage: What this document covers
  item: Item
  topic: Subject
  answer: Answer
  status:
    configured: From the configuration
    stated: Stated by the provider
    not-applicable: Not applicable
    withheld: Withheld
    missing: Missing
  unanswered: The provider has not answered this item.
  touched: The provider has not answered this item. The facts below bear on it, but do not answer it.
  beyond: "The provider has not answered this item. The facts below do not cover {0}."
  lacks: "This item is not fully answered. It lacks: {0}."
  lack:
    version: a released version
    changes: a record of changes
    releases: a release that records this revision
    approvals: an approval
    rollouts: a record of a rollout
    tests: a current result for every test suite
    findings: a record of findings
    instructions: complete instructions for use
  all-withheld: What would answer this item is withheld from this copy. Ask the provider for it.
  restricted: "Some or all of this is {0}."
  some-withheld: Part of this is withheld from this copy.
  to-fill: "To fill it:"
  fix:
    fields: "Set {0} in the manifest of `{1}`."
    prose: "In `{0}`, answer under the heading `{1}`."
    or-prose: "Or, in `{0}`, answer under the heading `{1}`."
    manifest: "Add a `configuration.yaml` whose `source` names this agent file."
    version: Release this revision.
    changes: Release a revision that replaces another.
    releases: Release this revision.
    approvals: Have this revision approved, and release it.
    rollouts: "Record the rollout with `proofleaf bind`."
    tests: "Declare `suites`, and run each with `proofleaf evaluate`."
    findings: "Record findings with `proofleaf evaluate`."
    instructions: Fill the gaps in the instructions for use.
  provider: The provider’s statement
  provider-on: "The provider’s statement: {0}"
  more: More from the provider
  see: "See {0}, {1}"
  pair: "{0}: {1}"
  elsewhere: See the overview
  instructions: "A separate document, with {0} of its {1} items answered or withheld"
  budget:
    label: Limits on each run
    steps: "{0} steps"
    tokens: "{0} tokens"
    cost: "a cost of {0} {1}"
    seconds: "{0} seconds"
  history:
    changes: Changes in this version
    releases: Releases
    approvals: Who approved this version
    rollouts: Rollouts of all versions
    tests: Test results
    findings: Open findings
    more: "And {0} more, in the history."
  test:
    findings: It has open findings.
    suite: Suite
    verdict: Verdict
    metrics: Measured
    none: No tests recorded
    untested: Not tested
    stale: Stale
    other: "Last run on {0}, on another revision. It does not count for this one."
    expired: "It passed on {0}, but that result expired on {1}."
    valid: "Run on {0}, valid until {1}."
    run: "Run on {0}."
    asserted: "Imported: only its signer vouches for what was tested."
    bound: "(needs {0} {1})"
  caveat: "This document sets what the provider has recorded against {0}, in our own words (list {1}, version {2}). It is no legal verdict: that an item is answered does not mean that the answer is enough. Each label links to its source in the sealed documents."
  untranslated: Values from the manifest and the records are not translated. They stand as the provider wrote them.
  perhaps-empty: may be empty
