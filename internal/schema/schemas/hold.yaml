title: Hold
description: A legal hold is placed or lifted. While it stands, nothing that it covers is disposed of.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [actor, policy, action, reference]
properties:
  format: {const: proofleaf/hold/v1, title: Format, description: "The kind of record.", x-audience: public}
  action: {enum: [place, lift], title: Action, description: "Whether the hold is placed or lifted.", x-audience: auditor, x-topics: [retention-deletion-and-legal-hold]}
  version: {title: Version, description: "The one version that is held. Without it, the whole package is.", x-audience: auditor}
  reference: {minLength: 1, title: Reference, description: "The hold's identifier, such as a case number.", x-audience: regulator, x-reason: third-party, x-topics: [retention-deletion-and-legal-hold]}
  authority: {title: Authority, description: "Who imposes it.", x-audience: regulator, x-reason: third-party, x-seal: always, x-topics: [retention-deletion-and-legal-hold]}
  rationale: {title: Rationale, description: "Why, and what ends it.", x-audience: regulator, x-reason: third-party, x-seal: always}
