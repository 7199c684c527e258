# {0} and {1} stand for what the page puts in. Messages under script are for the browser's scripts.
site:
  title: Agents and skills
  skip: Skip to the content
  menu: Site
  contents: On this page
  pages: Pages
  page: "Page {0}"
  copy: "{0} copy"
  private: Not for publication.
  preview: Preview
  drafts: Everything here is a draft.
  as-of: "As of {0}"
  manifest: Manifest
  made: Built with Proofleaf
kind: {agent: Agents, skill: Skills}
state: {draft: Draft, unreleased: Unreleased, released: Released, deprecated: Deprecated, withdrawn: Withdrawn}
catalogue:
  title: Catalogue
  agents: {one: "{0} agent", other: "{0} agents"}
  skills: {one: "{0} skill", other: "{0} skills"}
  filters: Filters
  filter: Filter
  filter-page: Filter this page
  hint: Name or description
  kind: Kind
  collection: Collection
  state: State
  any: All
  empty: Nothing is published here yet
  empty-reader: No agent or skill has been published for this audience. If you expected one, ask whoever gave you this site.
  empty-owner: Add a folder with a SKILL.md or a configuration.yaml, and build again.
revision:
  version: "Version {0}"
  working: Working copy
  released: "Released on {0}"
  all: All versions
  digest: Digest
  package-digest: Package digest
  disclosure: Sealed JSON
  overview: Overview
  leads: This digest names
notice:
  draft: This is a draft. It may change before it is released.
  released: This is not the newest release.
  deprecated: This version is deprecated. Plan to move off it.
  withdrawn: This version is withdrawn. Do not use it.
  current: "Go to version {0}"
field: {withheld: Withheld, missing: Not stated, none: None, unlisted: None listed, "true": "Yes", "false": "No"}
reason:
  instruction-text: Instruction text
  trade-secret: Trade secret
  security: Security
  personal-data: Personal data
  third-party: Third-party information
  outside-scope: Outside this audience’s scope
reserved:
  deployer: reserved for deployers and above
  auditor: reserved for auditors and above
  regulator: reserved for regulators and above
  owner: reserved for the owner
  others: not shown to this audience
duration:
  Y: {one: "{0} year", other: "{0} years"}
  M: {one: "{0} month", other: "{0} months"}
  W: {one: "{0} week", other: "{0} weeks"}
  D: {one: "{0} day", other: "{0} days"}
skill: {files: Files, details: Details}
file:
  frontmatter: Frontmatter
  source: Source
  txt: opens as plain text
  bin: download
  untitled: Unnamed file
  back: "All files of {0}"
agent:
  meeting: If you meet this agent
  is-ai: "{0} is an AI system, not a person. It can make mistakes."
  contact: "To reach its provider: {0}"
  use: Use and provider
  reach: What it can touch
  all-tools: This agent may use all the tools of its runtime, listed here or not, except any that are denied.
  tool: Tool
  risk: Risk
  confirmation: A person confirms
  more: More
  oversight: Oversight and control
  limitations: Limitations
  instructions: What the model is told
  details: Other details
  stop: Stopping it and reporting incidents
  model: Model, input and output
  governance: Accountability and records
  composition: What it builds on, and how it varies
redactions:
  menu: Withheld
  title: What is withheld
  total: {one: "{0} part is withheld from this copy.", other: "{0} parts are withheld from this copy."}
  lede: A hash stands in for each, so every digest can still be checked.
  nothing: Nothing is withheld from the agents and skills in this copy.
  scope: This page covers the agents and skills in this copy. One that is hidden from its audience altogether is not listed.
  machine: "The list for machines, with pointers and hashes:"
  documentation: "{0}: documentation"
  history: "{0}: history"
  alike: {one: "{0} document", other: "The same in {0} documents"}
  which: Which documents
  what: What
  why: Why
  who: For whom
  times: {one: "once", other: "{0} times"}
  key: How to read the pages
  means-withheld: The field is sealed under the digest, but is not shown to this audience.
  means-none: The field is shown, and is empty.
  means-missing: The author did not fill in the field.
  policy: Records of the approval policy (JSON)
  blank: May be empty
  perhaps-empty: "{0} (may be empty)"
  means-blank: The field is sealed, and so withheld, whether or not anything stands in it. Its being listed does not show that there is something.
findings:
  title: Findings
  lede: What the checks found in the source files. Only the owner’s copy has this page.
  nothing: The checks found nothing to mend.
  errors: {one: "{0} error", other: "{0} errors"}
  warnings: {one: "{0} warning", other: "{0} warnings"}
  here: {one: "{0} finding in this package", other: "{0} findings in this package"}
  fix: "Fix:"
script:
  copy: Copy
  copied: Copied
  copy-failed: Select and copy by hand
  dark: Dark colours
  matches: "{0} of {1} shown"
  no-match: Nothing matches these filters.
  section-link: Link to this section
  alert: {note: Note, tip: Tip, important: Important, warning: Warning, caution: Caution}
  task: {done: Done, open: To do}
