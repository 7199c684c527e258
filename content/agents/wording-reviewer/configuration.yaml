# Claude Code loads the source. This manifest adds only what that file cannot say.
format: proofleaf/configuration/v1
source: wording-reviewer.md
title: Wording reviewer
confidentiality: internal
provider: Larkfield Mutual
limitations:
  - It judges clarity, not legal effect.
tools:
  - {name: Read, risk: low, annotations: {read_only: true, open_world: false}}
  - {name: Grep, risk: low, annotations: {read_only: true, open_world: false}}
trust:
  untrusted_channels: [The drafts that it reads]
ownership:
  owner: {role: AI Office}
  deployer: {role: Head of Product}
