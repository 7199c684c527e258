title: Regime
description: The items that a law, a standard or a customer asks for. Each file in regimes/ adds a dossier extract.
x-reason: outside-scope
x-change: patch
required: [format, id, version, title, items]
properties:
  format: {const: proofleaf/regime/v1, title: Format, description: "Always proofleaf/regime/v1.", x-audience: auditor}
  id: {pattern: '^[a-z][a-z0-9]*(-[a-z0-9]+)*$', maxLength: 64, title: Identifier, description: "Lowercase words joined by hyphens. It names the page.", x-audience: auditor}
  version: {minLength: 1, title: Version, description: "The version of this list, which each extract names.", x-audience: auditor}
  title: {$ref: "#/$defs/text", title: Title, description: "The title of the extract.", x-audience: auditor}
  short: {$ref: "#/$defs/text", title: Label, description: "A shorter title, for the row of tabs.", x-audience: auditor}
  source: {title: Standard, description: "The text that the items come from.", x-audience: auditor}
  classification: {title: Regime, description: "The regime in a configuration's regulation field whose risk class the extract shows.", x-audience: auditor}
  items:
    title: Items
    description: "What the regime asks for, in order."
    x-audience: auditor
    minItems: 1
    items:
      title: An item
      required: [id, title]
      properties:
        id: {pattern: '^[a-z][a-z0-9]*(-[a-z0-9]+)*$', title: Identifier, description: "The item's anchor, by which a heading answers it. No two items of any regimes share one.", x-audience: auditor}
        ref: {title: Reference, description: "The item's number in the regime.", x-audience: auditor}
        group: {$ref: "#/$defs/text", title: Group, description: "A heading that starts above this item.", x-audience: auditor}
        title: {$ref: "#/$defs/text", title: Title, description: "What the item asks for.", x-audience: auditor}
        facts: {items: {}, title: Facts, description: "The facts that bear on it: a field such as /purpose, a field and its parts such as /tools name risk, or a history such as tests. Without this, its needs.", x-audience: auditor}
        needs: {items: {}, title: Needs, description: "The facts that answer it, if all are there. Without any, only the provider's prose does.", x-audience: auditor}
        beyond: {$ref: "#/$defs/text", title: Not covered, description: "What the facts do not cover.", x-audience: auditor}
$defs:
  text:
    x-shorthand: en
    required: [en]
    properties:
      en: {minLength: 1, title: English, description: "The text in English, and for any language that has none.", x-audience: auditor}
      de: {title: German, description: "The text in German.", x-audience: auditor}
      fr: {title: French, description: "The text in French.", x-audience: auditor}
