title: Evaluation
description: The result of a functional suite for one digest. It holds counts and metrics, and never a prompt.
x-extends: record
x-reason: outside-scope
x-change: patch
required: [revision, actor, policy, suite, kind, verdict, asserted, expires_at]
properties:
  format: {const: proofleaf/evaluation/v1, title: Format, description: "The kind of record.", x-audience: public}
  revision: {pattern: '^sha256:[0-9a-f]{64}$', title: Revision, description: "The digest of the revision that the record is about.", x-audience: deployer, x-topics: [evaluation-suite-and-acceptance-criteria]}
  at: {format: date-time, title: Run, description: "When the suite was run.", x-audience: deployer}
  suite: {minLength: 1, title: Suite, description: "The suite's name.", x-audience: deployer, x-topics: [evaluation-suite-and-acceptance-criteria]}
  kind: {enum: [functional, adversarial], title: Kind, description: "What the suite tests.", x-audience: deployer}
  verdict: {enum: [pass, fail], title: Verdict, description: "Whether the result meets every threshold.", x-audience: deployer, x-topics: [evaluation-suite-and-acceptance-criteria]}
  asserted: {type: boolean, title: Only asserted, description: "Whether the result was imported, so that only its signer vouches for which revision was tested.", x-audience: deployer}
  expires_at: {format: date-time, title: Valid until, description: "When the result stops counting.", x-audience: deployer, x-topics: [evaluation-suite-and-acceptance-criteria]}
  suite_version: {title: Suite version, description: "The suite's own version.", x-audience: auditor, x-topics: [evaluation-suite-and-acceptance-criteria]}
  tool: {title: Harness, description: "The program that produced the result, with its version.", x-audience: auditor}
  model_build: {title: Model build, description: "The build of the model that was tested.", x-audience: auditor, x-reason: third-party, x-topics: [evaluation-suite-and-acceptance-criteria]}
  counts:
    title: Cases
    description: "How the cases came out."
    x-audience: auditor
    properties:
      total: {type: integer, minimum: 0, title: Total, description: "All cases.", x-audience: auditor}
      passed: {type: integer, minimum: 0, title: Passed, description: "Those that passed.", x-audience: auditor}
      failed: {type: integer, minimum: 0, title: Failed, description: "Those that failed.", x-audience: auditor}
      errors: {type: integer, minimum: 0, title: Errors, description: "Those that could not be judged.", x-audience: auditor}
      skipped: {type: integer, minimum: 0, title: Skipped, description: "Those that were not run.", x-audience: auditor}
  metrics:
    title: Metrics
    description: "What was measured, against what was required."
    x-audience: auditor
    x-seal: always
    x-topics: [evaluation-suite-and-acceptance-criteria]
    items:
      title: A metric
      required: [name]
      properties:
        name: {title: Metric, description: "The metric's name.", x-audience: auditor}
        value: {type: number, title: Value, description: "What was observed. It is absent if the result lacks the metric.", x-audience: auditor}
        min: {type: number, title: At least, description: "The lowest value that passes.", x-audience: auditor}
        max: {type: number, title: At most, description: "The highest value that passes.", x-audience: auditor}
        met: {type: boolean, title: Met, description: "Whether the value is within its thresholds.", x-audience: auditor}
  findings:
    title: Open findings
    description: "What the tests found that is not yet mended."
    x-audience: auditor
    x-reason: security
    x-seal: always
    x-topics: [evaluation-suite-and-acceptance-criteria]
    items:
      title: A finding
      required: [summary]
      properties:
        id: {title: Reference, description: "The finding's reference.", x-audience: auditor}
        summary: {title: Finding, description: "What was found.", x-audience: auditor}
        severity: {enum: [low, medium, high, critical], title: Severity, description: "How grave it is.", x-audience: auditor}
        accepted_by: {title: Accepted by, description: "The id of the principal who accepts the risk.", x-audience: auditor}
        review_by: {format: date-time, title: Review by, description: "When the acceptance lapses.", x-audience: auditor}
