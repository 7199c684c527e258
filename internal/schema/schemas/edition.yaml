title: Edition
description: The record that publishes new documentation for a released revision.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [revision, actor, policy, version, edition, proposal, approvals]
properties:
  format: {const: proofleaf/edition/v1, title: Format, description: "The kind of record.", x-audience: public}
  revision: {pattern: '^sha256:[0-9a-f]{64}$', title: Revision, description: "The digest of the revision that the record is about.", x-audience: deployer}
  version: {title: Version, description: "The revision's version.", x-audience: deployer}
  at: {format: date-time, title: Published, description: "When the edition was published.", x-audience: deployer}
  edition: {type: integer, minimum: 2, title: Edition, description: "Its number. The release itself is the first.", x-audience: deployer, x-topics: [regulatory-classification-and-documentation]}
  documentation: {pattern: '^sha256:[0-9a-f]{64}$', title: Documentation, description: "The documentation record that is published.", x-audience: deployer}
  proposal: {pattern: '^sha256:[0-9a-f]{64}$', title: Proposal, description: "The proposal that is published.", x-audience: auditor}
  approvals: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Approvals, description: "The approvals that it rests on.", x-audience: auditor, x-topics: [lifecycle-states-and-change-control]}
