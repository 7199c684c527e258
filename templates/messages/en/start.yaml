start:
  title: Start here
  lede: "A pack from {0}. It works offline, once the whole zip is unpacked."
  for: For
  purpose: Purpose
  holds: It holds
  partial: It was chosen for this pack, which does not say whether there are others.
  revealed: Opened for this pack
  revealed-why: These parts are withheld from other copies for this audience. The digests are the same, so they are what was sealed then.
  where: Five questions, and where the answers are
  ask:
    harm: Which tools can cause harm?
    approved: Who approved what is in production?
    changed: What changed?
    untested: What is untested?
    withheld: What was withheld, and why?
  see:
    harm: Each agent below lists its tools that are rated high or critical, or not rated, and who confirms them.
    skills: The table of skills says what each may use unasked.
    approved: Each agent has a card for every version in force, with its environment and approvers. Its history has every release and rollout.
    changed: Each card names the gravest changes since the version before, and leads to all of them.
    untested: "Each card gives the standing of every test suite, and what the tests leave out. All results:"
    withheld: "Pages mark each withheld part in its place. The reasons are summed up under:"
  unrecorded: No approval, release or change is recorded
  document: Document
  gaps: Items missing
  of: "{0} of {1}"
  print: Print
  skill: Skill
  grants: May use unasked
  parts: Parts
  more: "and {0} more"
  each: Every withheld part, and who may see it
  follow-up: To ask the provider for one, quote its document and pointer from redactions.csv.
  tables: Tables for a spreadsheet
  table:
    coverage: Every item of the instructions for use and the dossiers, and how it is answered.
    evidence: Every test result, with its metrics, thresholds and open findings.
    redactions: Every withheld part, with its reason, pointer and hash.
  check: Check this pack
  check-how: Get the pack’s digest or the provider’s public key by another way than the pack came, and run one of these commands.
  check-here: Or check it in this browser.
