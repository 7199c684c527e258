# Plain labels for fields whose titles in the schemas are an author's terms, not a reader's.
title:
  Bases: Configurations it extends
  Frozen packages: Copies of the packages it uses
  Open-world: Reaches outside systems
  Overlays: Settings that differ by scope
  Unknown key: Key of an unlisted signer
  Way forward: What would lift the refusal
