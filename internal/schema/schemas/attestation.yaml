title: Attestation
description: Signed provenance of a release. It counts only once a release names it.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [revision, actor, policy, version, envelope]
properties:
  format: {const: proofleaf/attestation/v1, title: Format, description: "The kind of record.", x-audience: public}
  version: {title: Version, description: "The revision's version.", x-audience: auditor}
  predicate_type: {title: Predicate type, description: "The kind of statement.", x-audience: auditor, x-topics: [release-attestation-and-dependency-inventory]}
  builder: {title: Builder, description: "The program that made the release.", x-audience: auditor, x-topics: [release-attestation-and-dependency-inventory]}
  envelope: {type: object, title: Envelope, description: "An in-toto Statement in a DSSE envelope. It is shown only to those who see every package that it names.", x-audience: auditor, x-topics: [release-attestation-and-dependency-inventory, revision-integrity-and-content-address]}
