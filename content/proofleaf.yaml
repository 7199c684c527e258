# Larkfield Mutual, its people and its data are fictional. This salt is public; yours must not be.
title: Larkfield Mutual AI register
description: >-
  The AI agents that Larkfield Mutual runs, and the skills that they use.
  Larkfield Mutual is a fictional insurer, and every name and figure here is made up.
base_url: https://agents.larkfield.example/
primary: policy-helpdesk

# .ci/example made the ledger with these keys, and threw their private halves away.
principals:
  - id: mlind
    name: Mara Lind (fictional)
    role: Underwriting engineer
    rights: [propose]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJjLxUBXf3Ks7IfYSh2LM3YyA3h4YCWz6KZYwOBmTFLD
  - id: ivarga
    name: Ines Varga (fictional)
    role: Chief Underwriter
    rights: [approve]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAzpovGAcgzj28FoGiFJOdUz4XCjOu6rvKBCFIw9cAsG
  - id: tokafor
    name: Tomas Okafor (fictional)
    role: AI Office
    rights: [approve]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJKciE2eTgaIICV3bTpIOAX8tyelcxJrxJMOgUwHumAE
  - id: jbrandt
    name: Jo Brandt (fictional)
    role: Company Secretary
    rights: [administer, dispose]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHbC8lywvLYMHpenEJaHBW/TY0rofeGFIvpp26nwsyH6
  - id: pipeline
    role: Release pipeline
    rights: [publish, operate]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIP7/zbwyVVYlRK2kVF3OjKeC514ZDnsu3On7M54icIRv
approvals: 2

defaults:
  visibility: auditor
  confidentiality: confidential

rules:
  - path: skills/plain-language
    visibility: public
    confidentiality: public
  - path: skills/complaint-intake
    visibility: public
    confidentiality: internal
  - path: skills/cover-lookup
    visibility: deployer
    confidentiality: internal

terms:
  - text: Northmere Re
    visibility: regulator
