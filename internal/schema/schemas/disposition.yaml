title: Disposition
description: The tombstone of a revision whose content was removed from the ledger's objects.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [revision, actor, policy, rationale]
properties:
  format: {const: proofleaf/disposition/v1, title: Format, description: "The kind of record.", x-audience: public}
  revision: {pattern: '^sha256:[0-9a-f]{64}$', title: Revision, description: "The digest of the revision that the record is about.", x-audience: public, x-topics: [retention-deletion-and-legal-hold]}
  version: {title: Version, description: "The revision's version.", x-audience: public, x-topics: [retention-deletion-and-legal-hold]}
  at: {format: date-time, title: Disposed of, description: "When the content was removed.", x-audience: public, x-topics: [retention-deletion-and-legal-hold]}
  retained_until: {format: date-time, title: Retained until, description: "When its retention period ended.", x-audience: auditor, x-topics: [retention-deletion-and-legal-hold]}
  rationale: {title: Rationale, description: "The decision to dispose of it.", x-audience: auditor, x-topics: [retention-deletion-and-legal-hold]}
