format: proofleaf/configuration/v1
name: house-rules
title: House rules
kind: instructions
confidentiality: internal
purpose: The rules that Larkfield Mutual's agents share. They extend it; it does not run by itself.

instructions:
  - id: conduct
    role: system
    authority: developer
    text: Never claim to be a person. Say so when you do not know. Use personal data only for the task in hand.
conflict_rule: Between two instructions of equal authority, the one that protects the member wins.

trust:
  untrusted_channels: [Tool results, Attachments, Template arguments, Messages from members and brokers]
  delimiter: Such content stands between tags, and is described to the model as evidence.
  on_injection: flag
constraints:
  - statement: One member's data is never shown to another.
    enforced_by: policy-engine
    control: Tools run with the rights of the person who is signed in.
leakage:
  impact: low
  inspection: [Replies are scanned for other members' policy numbers.]

ownership:
  owner: {role: AI Office, name: Tomas Okafor (fictional), contact: ai-office@larkfield.example}
  deployer: {role: AI Office}
