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
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIN0sxA6VbsWpC8l8XgxlSeWIfxejXpgMsdARJ0b477QH
  - id: ivarga
    name: Ines Varga (fictional)
    role: Chief Underwriter
    rights: [approve]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBKV1YRS0z0ytbLDso/7khu9Zu/3cx2kdSG5qNNNHU5Z
  - id: tokafor
    name: Tomas Okafor (fictional)
    role: AI Office
    rights: [approve]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINYM75T8dxKjX8Xs9nPWr1J43G3D0HNP9OBTeDtAKyhL
  - id: jbrandt
    name: Jo Brandt (fictional)
    role: Company Secretary
    rights: [administer, dispose]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILqNR1HHGwA1GydDuARtpaoC/0Gtm5JoeESkdqikLc88
  - id: pipeline
    role: Release pipeline
    rights: [publish, operate]
    keys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOrGK8vyPJWaqUNRp6KOoZl2HTvPFk0R1snMvp7Ddjkl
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
