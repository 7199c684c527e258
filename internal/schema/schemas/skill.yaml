title: Skill
description: A skill folder as it is sealed, made from the frontmatter of SKILL.md and the folder's files.
x-reason: outside-scope
x-change: patch
required: [format, name, files]
properties:
  format: {const: proofleaf/skill/v1, title: Format, description: "The kind of document.", x-audience: public, x-change: major}
  name: {minLength: 1, title: Name, description: "The skill's name, or else its folder's.", x-audience: public, x-change: major, x-topics: [skill-package-bindings]}
  description: {title: Description, description: "What the skill does and when to use it.", x-audience: public, x-restates: true, x-change: minor}
  license: {title: Licence, description: "The licence's name, or the file that holds it.", x-audience: public, x-restates: true, x-change: minor}
  compatibility: {title: Compatibility, description: "What the skill needs of its environment.", x-audience: deployer, x-restates: true, x-change: minor}
  allowed_tools: {items: {}, title: Pre-approved tools, description: "Tools that the skill may use without asking. The list grants; it does not restrict.", x-audience: deployer, x-restates: true, x-reason: security, x-change: major, x-seal: always}
  metadata: {type: object, title: Metadata, description: "The author's own keys, as written.", x-audience: confidentiality, x-restates: true, x-reason: instruction-text, x-seal: always}
  extra: {type: object, title: Other frontmatter, description: "Keys outside the specification, as written.", x-audience: confidentiality, x-restates: true, x-reason: instruction-text, x-change: major, x-seal: always}
  visibility: {enum: [public, deployer, auditor, regulator, owner], title: Visibility, description: "The lowest audience that learns of the skill, where it sets one itself.", x-audience: public, x-restates: true, x-change: minor}
  confidentiality: {enum: [public, internal, confidential], title: Confidentiality, description: "Who reads the skill's text and files, where it sets that itself.", x-audience: public, x-restates: true, x-change: minor}
  files:
    title: Instructions and files
    description: "SKILL.md and every file bundled with it, in the byte order of their paths."
    x-audience: confidentiality
    x-reason: instruction-text
    x-change: minor
    items:
      title: A file
      required: [path, content]
      properties:
        path: {title: Path, description: "The file's path within the skill.", x-audience: confidentiality}
        content: {title: Content, description: "The file's text or bytes.", x-audience: confidentiality, x-seal: file, x-change: patch}
