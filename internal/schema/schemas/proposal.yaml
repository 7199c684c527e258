title: Proposal
description: A revision, or a new edition of its documentation, put forward for approval.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [revision, actor, policy, path, package_name]
properties:
  format: {const: proofleaf/proposal/v1, title: Format, description: "The kind of record.", x-audience: public}
  base: {pattern: '^sha256:[0-9a-f]{64}$', title: Base, description: "The release or edition that was the newest when this was proposed.", x-audience: auditor, x-topics: [authorship-and-provenance-chain]}
  documentation: {pattern: '^sha256:[0-9a-f]{64}$', title: Documentation, description: "The digest of the prose that is proposed with it.", x-audience: auditor}
  rationale: {title: Rationale, description: "What changes, and why.", x-audience: auditor, x-topics: [lifecycle-states-and-change-control]}
  package_name: {title: Name of the package, description: "The name that the revision has.", x-audience: owner}
  path: {title: Path, description: "Where the package stood in the workspace.", x-audience: owner}
  collection: {title: Collection, description: "The plugin that it belonged to.", x-audience: owner, x-seal: always}
  visibility_set: {enum: [public, deployer, auditor, regulator, owner], title: Visibility, description: "The visibility that the revision sets for itself.", x-audience: owner, x-seal: always}
  suites: {items: {}, title: Suites, description: "The test suites that the revision declares.", x-audience: owner, x-seal: always}
  frozen:
    title: Frozen packages
    description: "The skills and bases that the revision binds, and the skills that it lies within, as they stood."
    x-audience: owner
    x-seal: always
    items:
      title: A package
      required: [path, revision]
      properties:
        path: {title: Path, description: "Where it stood in the workspace.", x-audience: owner}
        revision: {pattern: '^sha256:[0-9a-f]{64}$', title: Revision, description: "Its digest.", x-audience: owner}
