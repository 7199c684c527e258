title: Documentation
description: The prose beside a manifest, sealed apart from the revision that it describes.
x-reason: outside-scope
x-change: patch
required: [format, name, revision]
properties:
  format: {const: proofleaf/documentation/v1, title: Format, description: "The kind of document.", x-audience: public}
  name: {title: Name, description: "The name of the agent.", x-audience: public}
  revision: {pattern: '^sha256:[0-9a-f]{64}$', title: Revision, description: "The digest of the revision that it describes.", x-audience: deployer}
  instructions:
    title: Instructions for use
    description: "The text of instructions-for-use.md, in each language."
    x-audience: deployer
    x-seal: always
    x-topics: [regulatory-classification-and-documentation]
    items:
      title: The instructions in one language
      properties:
        language: {title: Language, description: "The language tag in the file's name, if any.", x-audience: deployer}
        text: {title: Text, description: "The prose, as Markdown.", x-audience: deployer, x-seal: text}
  dossier:
    title: Dossier
    description: "The text of dossier.md, in each language."
    x-audience: auditor
    x-seal: always
    x-topics: [regulatory-classification-and-documentation]
    items:
      title: The dossier in one language
      properties:
        language: {title: Language, description: "The language tag in the file's name, if any.", x-audience: auditor}
        text: {title: Text, description: "The prose, as Markdown.", x-audience: auditor, x-seal: text}
