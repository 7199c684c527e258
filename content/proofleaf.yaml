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
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILARRalh7uB7yeW3goSqO1sSNHPQAmLFH7k78BL35K6I
  - id: ivarga
    name: Ines Varga (fictional)
    role: Chief Underwriter
    rights: [approve]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPCgIXxWSAbsJTG1ur+E7z/Jba11mOKKky1RioDC5NXy
  - id: tokafor
    name: Tomas Okafor (fictional)
    role: AI Office
    rights: [approve]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBBgpMmdEZct/VwixlNLR2VF8qth1Om1Otz3TfimgGNK
  - id: jbrandt
    name: Jo Brandt (fictional)
    role: Company Secretary
    rights: [administer, dispose]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOGcMUDjXvpAxjFC8uMAIGaJo3hKcMNvfu6sNi6eydtc
  - id: pipeline
    role: Release pipeline
    rights: [publish, operate]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPbwPpltHSlL+YLND6RamLM+cBTlFbK2ZL4J2gbXDbok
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
