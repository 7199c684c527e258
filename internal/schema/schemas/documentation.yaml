title: Documentation
description: The prose beside a manifest, sealed apart from the revision that it describes. Once approved, it is published as a record.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [revision]
properties:
  format: {const: proofleaf/documentation/v1, title: Format, description: "The kind of document.", x-audience: public}
  name: {title: Name, description: "The name of the agent or, in a record, the record's number.", x-audience: public}
  # A draft is no record, so these three are sealed only where they are set.
  parents: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Parents, description: "The newest records of the package when this one was made.", x-audience: public}
  actor_name: {title: Person, description: "That principal's name.", x-audience: regulator, x-reason: personal-data}
  answers: {items: {pattern: '^sha256:[0-9a-f]{64}$'}, title: Answers, description: "Earlier stops that this record answers.", x-audience: auditor}
  proposed: {pattern: '^sha256:[0-9a-f]{64}$', title: Proposed as, description: "The digest that the prose had when it was approved.", x-audience: auditor}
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
