format: proofleaf/configuration/v1
name: policy-helpdesk
title: Policy helpdesk
visibility: public

extends:
  - ../house-rules

purpose: Answers members' questions about the cover that they hold, and takes down complaints.
users: Members of Larkfield Mutual, on the website and in the app.
notice: You are chatting with an AI system. Type "person" at any time to reach our staff.
provider:
  name: Larkfield Mutual
  url: https://www.larkfield.example/
  contact: ai-office@larkfield.example
prohibited_uses:
  - Giving financial or medical advice.
  - Accepting or refusing a claim.
limitations:
  - It knows policies issued since 2015. For older ones it passes you to our staff.
  - Its summary of a policy is not the policy. Where the two differ, the policy holds.

model:
  id: lumen-small-2026-06
  provider: Lumen Models (fictional)

instructions:
  - id: role
    role: system
    authority: developer
    text: |
      You answer questions from members of Larkfield Mutual about their own policies.
      Quote the clause that you rely on. If you cannot find one, say so and offer a person.

skills:
  - ../../skills/cover-lookup
  - ../../skills/complaint-intake
  - ../../skills/plain-language

tools:
  - name: read_policy
    description: Reads the signed-in member's own policy documents.
    risk: low
    confirmation: false
    annotations: {read_only: true, destructive: false, open_world: false}
  - name: open_ticket
    description: Opens a ticket for our staff, with the conversation attached.
    risk: low
    confirmation: false
    limit: 3 per conversation
    annotations: {read_only: false, destructive: false, open_world: false}

oversight:
  summary: The service desk reads every ticket, and a sample of 50 conversations each day.
operation:
  stop: The service desk's duty manager switches the chat off in its console. Members then see our telephone number.
  stop_takes: At once
  incident_contact: ai-incidents@larkfield.example
ownership:
  deployer: {role: Head of Member Services}

regulation:
  - regime: eu-ai-act
    jurisdiction: EU
    risk_class: not high-risk
    basis: It assesses no risk and sets no price. It tells members that it is an AI system.

card:
  version: 1.0.0
  interfaces:
    - url: https://helpdesk.larkfield.example/a2a
      binding: JSONRPC
      version: "1.0"
  input_modes: [text/plain]
  output_modes: [text/plain]
  skills:
    - id: explain-cover
      name: Explain cover
      description: Says whether a member's policy covers something, and quotes the clause.
      tags: [insurance, policies]
      examples: ["Am I covered if I cannot work for three months?"]
