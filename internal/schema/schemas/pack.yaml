title: Pack
description: A site was handed over as one file. These records have a history of their own, which no site shows.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [policy, audience, purpose, manifest]
properties:
  format: {const: proofleaf/pack/v1, title: Format, description: "The kind of record.", x-audience: public}
  audience: {title: Audience, description: "Whose site the pack holds.", x-audience: owner}
  purpose: {minLength: 1, title: Purpose, description: "Why it was made.", x-audience: owner}
  manifest: {pattern: '^sha256:[0-9a-f]{64}$', title: Manifest, description: "The digest of its `manifest.json`, which names every file.", x-audience: owner}
  recipient: {title: Recipient, description: "Whom it was made for.", x-audience: owner, x-reason: personal-data}
  encrypted_to: {items: {}, title: Encrypted to, description: "The public keys that open it.", x-audience: owner}
  path: {title: Path, description: "Where its package stood in the workspace, if it holds only one.", x-audience: owner}
  revealed: {items: {}, title: Revealed, description: "What it opens beyond its audience: each a document's digest, then a pointer.", x-audience: owner}
  account: {title: Account, description: "The user of the machine, where no principal signed. Nothing vouches for it.", x-audience: owner, x-reason: personal-data}
  key: {title: Unknown key, description: "The key that signed the record, where it is no principal's.", x-audience: owner}
