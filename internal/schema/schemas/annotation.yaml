title: Annotation
description: A dated note. It changes no revision and no earlier record.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [actor, policy, text]
properties:
  format: {const: proofleaf/annotation/v1, title: Format, description: "The kind of record.", x-audience: public}
  version: {title: Version, description: "The revision's version.", x-audience: auditor}
  text: {minLength: 1, title: Note, description: "The note.", x-audience: auditor, x-topics: [authorship-and-provenance-chain]}
