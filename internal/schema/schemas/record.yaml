title: Ledger record
description: What every record of the ledger holds.
x-reason: outside-scope
x-change: patch
required: [format, name]
properties:
  format: {const: proofleaf/record/v1, title: Format, description: "The kind of record.", x-audience: public}
  name: {minLength: 1, title: Name, description: "The record's number in its package's history. Records made on two branches may share one.", x-audience: public}
  parents: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Parents, description: "The newest records of the package when this one was made.", x-audience: public, x-seal: always}
  package: {pattern: '^([0-9a-f]{16}|policy|packs)$', title: Package, description: "The identifier of the history that the record belongs to. It outlasts a change of name or folder.", x-audience: auditor, x-topics: [configuration-identity]}
  policy: {pattern: '^sha256:[0-9a-f]{64}$', title: Policy, description: "The policy record that was in force.", x-audience: auditor}
  revision: {pattern: '^sha256:[0-9a-f]{64}$', title: Revision, description: "The digest of the revision that the record is about.", x-audience: auditor}
  actor: {title: Principal, description: "The id of the principal who signed the record.", x-audience: auditor, x-topics: [authorship-and-provenance-chain]}
  actor_role: {title: Role, description: "That principal's role.", x-audience: auditor}
  actor_name: {title: Person, description: "That principal's name.", x-audience: regulator, x-reason: personal-data, x-seal: always}
  at: {format: date-time, title: Time, description: "When it happened.", x-audience: auditor, x-topics: [authorship-and-provenance-chain]}
  recorded_at: {format: date-time, title: Recorded, description: "When the record was made.", x-audience: auditor, x-topics: [authorship-and-provenance-chain]}
  answers: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Answers, description: "Earlier stops that this record answers.", x-audience: auditor, x-seal: always}
