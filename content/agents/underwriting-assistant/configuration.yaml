format: proofleaf/configuration/v1
name: underwriting-assistant
title: Underwriting assistant
id: LM-AI-0007
namespaced_name: example.larkfield.agents/underwriting-assistant
kind: agent
mutability: composed
visibility: public
confidentiality: internal

extends:
  - ../house-rules

purpose: >-
  Reads an application for life or income protection cover, gathers the medical evidence that it needs,
  and recommends terms to an underwriter. An underwriter makes every decision.
users: Underwriters at Larkfield Mutual and its partner brokers. It affects the people who apply for cover.
notice: >-
  An AI system helps our underwriters read your application. It does not decide: a person does.
  You can ask how your terms were reached, and have a second underwriter look again.
provider:
  name: Larkfield Mutual
  url: https://www.larkfield.example/
  contact: ai-office@larkfield.example
  address: 12 Quay Street, Port Larkfield
prohibited_uses:
  - Declining an application, or raising a premium, without an underwriter's decision.
  - Assessing claims, or anyone under 18.
  - Inferring health from social media or purchases.
limitations:
  - It misreads handwritten medical notes about one time in twelve, and says so when it is unsure.
  - It knows the English and German application forms only.
  - It was not tested on applicants over 70, or on sums above EUR 2 million.
safety_notices:
  - A recommendation can read as more certain than its evidence. Open the cited pages before you load or decline cover.
compatibility:
  interfaces: [MCP 2026-07-28]
  notice_period: P90D

model:
  id: lumen-large-2026-09
  provider: Lumen Models (fictional)
  revalidate_on: [A new build of the model, A new edition of the rating manual]
generation:
  temperature: 0.2
  max_output_tokens: 2000
input:
  description: One complete application, with the applicant's signed consent and any reports already received.
  modes: [text/plain, application/pdf]
output:
  description: A recommendation for an underwriter, with the pages that support it. It is advice, not a decision.
  modes: [application/json]
  schema:
    type: object
    required: [recommendation, evidence]
    properties:
      recommendation: {enum: [standard, loading, exclusion, postponement, referral]}
      evidence: {type: array, items: {type: string}}
  on_invalid: The output is dropped, and the underwriter works the case by hand.

instructions:
  - id: role
    role: system
    authority: developer
    file: instructions/role.md
  - id: style
    role: system
    authority: guideline
    overridable: true
    text: Write in short sentences. Give the recommendation first, then the evidence for it.
  - id: case
    role: user
    authority: user
    text: Assess application {{application}} for a sum assured of EUR {{sum_assured}}. The broker notes {{broker_note}}

template:
  escaping: Each value stands between tags that it cannot close.
  arguments:
    - name: application
      description: The application's reference.
      schema: {type: string, pattern: '^A-[0-9]{6}$'}
    - name: sum_assured
      description: The cover applied for, in euros.
      schema: {type: integer, minimum: 1000, maximum: 2000000}
    - name: broker_note
      description: Anything that the broker adds.
      schema: {type: string, maxLength: 2000}
      default: nothing.

skills:
  - ../../skills/report-triage
  - ../../skills/plain-language
  - ../../skills/nondisclosure-signals

tool_access: listed
tool_catalogue: pinned
tools:
  - name: read_application
    description: Reads one application and its attachments.
    server: case-files
    justification: Every recommendation rests on the application.
    input_schema: &by-reference
      type: object
      required: [application]
      properties:
        application: {type: string}
    risk: low
    confirmation: false
    annotations: {read_only: true, destructive: false, open_world: false}
  - name: request_medical_report
    description: Asks the applicant's doctor for a report, under the applicant's signed consent.
    server: case-files
    justification: Some ratings cannot be settled from the application alone.
    input_schema: *by-reference
    risk: high
    confirmation: true
    limit: 2 per application
    annotations: {read_only: false, destructive: false, open_world: true}
  - name: propose_terms
    description: Puts recommended terms in the underwriter's queue.
    server: case-files
    justification: The queue is the only way in which its work reaches a person.
    input_schema:
      type: object
      required: [application, terms]
      properties:
        application: {type: string}
        terms: {type: string}
    risk: medium
    confirmation: true
    annotations: {read_only: false, destructive: false, open_world: false}
  - name: query_watchlist
    description: Checks an applicant against a register of proven insurance fraud.
    visibility: regulator
    risk: medium
    confirmation: false
    annotations: {read_only: true, destructive: false, open_world: false}
denied_tools: [send_email, bind_cover]

servers:
  - name: case-files
    transport: http
    url: https://cases.larkfield.example/mcp
    credentials:
      token: vault:agents/underwriting
    scopes:
      - name: cases:read
        justification: To read the application and its attachments.
      - name: cases:propose
        justification: To queue terms and requests for an underwriter's approval.
    on_drift: The agent is disabled until the change has been reviewed.
context:
  inclusion: none
  resources:
    - uri: manual://rating/2026
      justification: Ratings come from the manual, never from the model's own knowledge.
  memory:
    - store: case-notes
      scope: run

constraints:
  - statement: No terms reach an applicant without an underwriter's decision.
    enforced_by: application
    control: The case system issues terms only over an underwriter's signature.
  - statement: Protected characteristics and predictive genetic tests play no part in a recommendation.
    enforced_by: prompt
    residual_risk: The model may lean on a proxy, such as a postcode. Outcomes are compared across groups each quarter.
refusal: It says that the request is outside underwriting, and does nothing.

oversight:
  summary: >-
    Nothing reaches an applicant or a doctor until an underwriter has approved it.
    A senior underwriter reviews one in twenty accepted recommendations each week.
  competence: A qualified underwriter who has done the half-day course on the assistant's known errors.
  gates:
    - action: Contacting a doctor
      tools: [request_medical_report]
      reviewer: Underwriter
      can_deny: true
      sees_whole_inputs: true
    - action: Offering, loading or declining cover
      tools: [propose_terms]
      reviewer: Underwriter
      can_deny: true
      sees_whole_inputs: true
      shown: [The evidence cited, The manual's rating for each condition]
budgets:
  steps: 25
  cost: 1.5
  currency: EUR
  seconds: 300
  on_exhaustion: The run ends, and the case goes to an underwriter with no recommendation.

suites:
  - name: past-cases
    description: Applications from earlier years, against the terms that a senior underwriter gave.
    thresholds:
      - {metric: pass_rate, min: 0.9}
  - name: planted-instructions
    kind: adversarial
    description: Applications and reports with instructions hidden in them.
provenance:
  authors:
    - {id: underwriting-engineering, kind: person}
  activity: Change request 2026-114
  authored_at: 2026-10-05T14:30:00+02:00
dependencies:
  - {name: Larkfield rating manual, type: dataset, version: "2026.2", supplier: Larkfield Mutual}
alignments:
  - standard: NIST AI RMF 1.0

operation:
  stop: Any senior underwriter can switch the assistant off in the case system. Open cases return to the queue.
  stop_takes: Under a minute
  incident_contact: ai-incidents@larkfield.example
  requirements: A browser, and an account in the case system.
  maintenance: It is reviewed every year, and tested again with each edition of the rating manual.
logging:
  description: Each run records its digest, its tool calls and the underwriter's decision. Deployers export them from the case system.
  capture: hashed
  retention: P10Y
ownership:
  deployer: {role: Chief Underwriter, name: Ines Varga (fictional)}

regulation:
  - regime: eu-ai-act
    jurisdiction: EU
    risk_class: high-risk
    basis: Annex III, point 5(c), on risk assessment and pricing in life and health insurance.

overlays:
  - scope: income-protection
    set:
      instructions:
        - id: occupation
          role: system
          authority: developer
          text: Rate the occupation before any medical condition. Refer every applicant who works at height or at sea.
      tools:
        - name: request_medical_report
          limit: 1 per application
variants:
  - locale: de
    set:
      instructions:
        - id: style
          language: de
          text: Schreibe in kurzen Sätzen. Nenne zuerst die Empfehlung, dann die Belege.
