# Larkfield Mutual, its people and its data are fictional. This salt is public; yours must not be.
title: Larkfield Mutual AI register
description: >-
  The AI agents that Larkfield Mutual runs, and the skills that they use.
  Larkfield Mutual is a fictional insurer, and every name and figure here is made up.
base_url: https://agents.larkfield.example/
primary: policy-helpdesk
publish: working-tree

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
