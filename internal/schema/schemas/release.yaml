title: Release
description: The record that binds a version to a digest, for good.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [revision, actor, policy, version, class, proposal, approvals]
properties:
  format: {const: proofleaf/release/v1, title: Format, description: "The kind of record.", x-audience: public}
  revision: {pattern: '^sha256:[0-9a-f]{64}$', title: Revision, description: "The digest of the revision that the record is about.", x-audience: public, x-topics: [revision-integrity-and-content-address]}
  version: {title: Version, description: "The revision's version.", x-audience: public, x-topics: [version-scheme-and-compatibility]}
  at: {format: date-time, title: Released, description: "When the revision was released.", x-audience: public, x-topics: [lifecycle-states-and-change-control]}
  supersedes: {title: Supersedes, description: "The version that this one replaces.", x-audience: public, x-topics: [version-scheme-and-compatibility]}
  derived_from: {pattern: '^sha256:[0-9a-f]{64}$', title: Derived from, description: "The digest of that version.", x-audience: public, x-topics: [authorship-and-provenance-chain]}
  class: {enum: [initial, major, minor, patch], title: Class of change, description: "The highest class among the changes.", x-audience: deployer, x-topics: [version-scheme-and-compatibility]}
  changes:
    title: What changed
    description: "Where the revision differs from the one that it supersedes."
    x-audience: deployer
    x-seal: always
    x-topics: [version-scheme-and-compatibility]
    items:
      title: A change
      required: [pointer, class]
      properties:
        pointer: {title: Field, description: "A JSON Pointer to the field.", x-audience: deployer}
        kind: {title: Kind, description: "Whether it was added, removed or changed.", x-audience: deployer}
        class: {enum: [major, minor, patch], title: Class, description: "The class of the change.", x-audience: deployer}
  proposal: {pattern: '^sha256:[0-9a-f]{64}$', title: Proposal, description: "The proposal that is released.", x-audience: auditor}
  approvals: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Approvals, description: "The approvals that it rests on.", x-audience: auditor, x-topics: [lifecycle-states-and-change-control]}
  evidence: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Evidence, description: "The test results that it rests on.", x-audience: auditor, x-seal: always, x-topics: [evaluation-suite-and-acceptance-criteria]}
  attestation: {pattern: '^sha256:[0-9a-f]{64}$', title: Attestation, description: "The attestation record of the release.", x-audience: auditor, x-topics: [release-attestation-and-dependency-inventory]}
  documentation: {pattern: '^sha256:[0-9a-f]{64}$', title: Documentation, description: "The first edition of its documentation.", x-audience: deployer}
  approvals_needed: {type: integer, minimum: 1, title: Approvals needed, description: "How many approvals the policy asked for.", x-audience: auditor, x-topics: [lifecycle-states-and-change-control]}
  retention: {format: duration, title: Retention period, description: "How long the revision is kept once it has left service.", x-audience: auditor, x-topics: [retention-deletion-and-legal-hold]}
  retention_basis: {title: Basis of retention, description: "The law, contract or rule that sets the period.", x-audience: auditor, x-topics: [retention-deletion-and-legal-hold]}
  rule_set: {title: Rules checked, description: "The version of the rules that the revision passed.", x-audience: auditor}
