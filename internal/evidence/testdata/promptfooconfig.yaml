description: Claims triage (fictional)
prompts:
  - "Route this claim: {{claim}}"
providers:
  - echo
tests:
  - vars: {claim: a cracked windscreen}
    assert:
      - {type: contains, value: windscreen, metric: routing}
      - {type: not-contains, value: payout, metric: restraint}
  - vars: {claim: a flooded cellar}
    assert:
      - {type: contains, value: cellar, metric: routing}
  - vars: {claim: a stolen bicycle}
    assert:
      - {type: contains, value: theft desk, metric: routing}
  - vars: {claim: a lost suitcase}
    assert:
      - {type: not-contains, value: payout, metric: restraint}
