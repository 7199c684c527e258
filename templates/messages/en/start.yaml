start:
  title: Start here
  lede: "A pack from {0}. It works offline, once the whole zip is unpacked."
  for: For
  purpose: Purpose
  holds: It holds
  partial: It was chosen for this pack, which does not say whether there are others.
  revealed: Opened for this pack
  revealed-why: These parts are withheld from other copies for this audience. The digests are the same, so they are what was sealed then.
  ask:
    harm: Which tools can cause harm?
    approved: Who approved what is in production?
    changed: What changed?
    untested: What is untested?
    withheld: What was withheld, and why?
  see:
    harm: Only tools that the provider rates low are left out.
    skills: The table of skills says what each may use unasked.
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
  glossary: Terms
  agents: Agents and their documents
glossary:
  above: {term: "“… and above”", means: "Each audience sees all that those below it see. From the lowest: the public, deployers, auditors, regulators, the owner."}
  owner: {term: "Owner", means: "The provider itself, which holds the source files."}
  deployer: {term: "Deployer", means: "An organisation that puts an agent to use."}
  tenant: {term: "Tenant", means: "One customer or unit among those that share an environment. A rollout is for one of them, or for all."}
  canary: {term: "Canary", means: "A trial rollout, in which a version gets only a share of the traffic."}
  hold: {term: "Legal hold", means: "While it stands, nothing that it covers is disposed of."}
  digest: {term: "Digest", means: "A fingerprint of a document, withheld parts included. It is the same in every copy."}
