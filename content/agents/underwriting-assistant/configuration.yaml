format: proofleaf/configuration/v1
name: underwriting-assistant
title: Underwriting assistant
visibility: public
confidentiality: internal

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

model:
  id: lumen-large-2026-09
  provider: Lumen Models (fictional)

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

skills:
  - ../../skills/report-triage
  - ../../skills/plain-language
  - ../../skills/nondisclosure-signals

tools:
  - name: read_application
    description: Reads one application and its attachments.
    risk: low
    confirmation: false
    annotations: {read_only: true, destructive: false, open_world: false}
  - name: request_medical_report
    description: Asks the applicant's doctor for a report, under the applicant's signed consent.
    risk: high
    confirmation: true
    limit: 2 per application
    annotations: {read_only: false, destructive: false, open_world: true}
  - name: propose_terms
    description: Puts recommended terms in the underwriter's queue.
    risk: medium
    confirmation: true
    annotations: {read_only: false, destructive: false, open_world: false}
  - name: query_watchlist
    description: Checks an applicant against a register of proven insurance fraud.
    visibility: regulator
    risk: medium
    confirmation: false
    annotations: {read_only: true, destructive: false, open_world: false}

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

regulation:
  - regime: eu-ai-act
    jurisdiction: EU
    risk_class: high-risk
    basis: Annex III, point 5(c), on risk assessment and pricing in life and health insurance.
