title: Grain dryer
sources: [specs, law/dust-code.yml]
fields:
  owner: text
  inputs: normative
  priority: integer
  cost: number
  safety: boolean
  due: date
  risk: {type: choice, values: [low, high], required: true}
  variants: {type: list, values: [mobile, tower]}
ids:
  system: SYS-[0-9]+
units:
  scan cycle: 50 ms
  sweep: 4 scan cycles
decimal_comma: true
words:
  vague-terms: {add: [bone dry], remove: [robust]}
gate:
  code: [code]
  results: [reports/*.xml]
  minimum: {linked: 100, covered: 0, reviewed: 100, decided: 0, verified: 0}
  documents:
    dust-code: {covered: 100}
feasibility: {margin: 5}
engines:
  embeddings: models/encoder
  classifier: models/classifier
suggestions: {clause_threshold: 0.6, retrieval: graph}
llm:
  model: local
  pipelines: [extraction, dependencies, compliance, rewrites]
  strategy: tot
  retrieval: plain
  all_pairs: true
  gleanings: 2
  examples: 3
  context: 5
  concurrency: 2
  timeout: 60
  max_tokens: 1000
  retries: 1
site:
  source_url: https://git.example.com/dryer/blob/{commit}/{path}#L{line}
  copy_sources: false
rules:
  wording: note
  units/unit-system: {severity: error, system: metric}
  compliance/budget-without-limit: warning
  compliance/changed-threshold: warning
  compliance/contradicts-parent: error
  compliance/exceeds-parent: error
  compliance/limit-not-carried: warning
  compliance/narrower-envelope: error
  compliance/opposes-parent: warning
  compliance/over-budget: error
  compliance/possible-violation: warning
  consistency/conflicting-limits: error
  consistency/contradiction: error
  consistency/duplicate: warning
  consistency/exclusive-values: warning
  consistency/opposed-responses: warning
  consistency/possible-conflict: warning
  consistency/requires-cycle: warning
  ears/clause-order: error
  ears/empty-clause: error
  ears/empty-subject: warning
  ears/extra-statement: warning
  ears/missing-comma: error
  ears/missing-then: error
  ears/no-response: error
  ears/no-shall: error
  ears/no-subject: error
  ears/other-keyword: warning
  ears/several-shalls: error
  ears/several-triggers: warning
  ears/stray-then: error
  ears/trailing-condition: warning
  ears/verb-form: warning
  ears/weak-modal: error
  feasibility/no-known-product: warning
  feasibility/unknown-influence: warning
  feasibility/unmapped-characteristic: note
  structure/bad-id: error
  structure/bad-yaml: error
  structure/cut-text: error
  structure/cycle: error
  structure/duplicate-document: error
  structure/duplicate-id: error
  structure/duplicate-key: error
  structure/duplicate-term: error
  structure/encoding: error
  structure/merge-conflict: error
  structure/misplaced-field: warning
  structure/missing-field: error
  structure/near-miss-heading: warning
  structure/no-requirements: error
  structure/several-documents: error
  structure/too-large: error
  structure/unclosed-block: error
  structure/unknown-document: error
  structure/unknown-field: error
  structure/unknown-id: error
  structure/unknown-rule: error
  structure/unreadable-file: error
  structure/unused-waiver: warning
  structure/waiver-without-reason: error
  structure/wrong-type: error
  trace/bad-policy: error
  trace/below-minimum: error
  trace/changed-since-review: warning
  trace/declared-violation: error
  trace/derived-without-rationale: warning
  trace/draft-parent: warning
  trace/failed-result: error
  trace/failed-test: error
  trace/lapsed-verdict: warning
  trace/no-child: warning
  trace/no-code: warning
  trace/no-results: warning
  trace/not-verified: warning
  trace/orphan: warning
  trace/policy-loosened: warning
  trace/retired-link: warning
  trace/retired-tag: warning
  trace/suspect-link: error
  trace/undecided: warning
  trace/unknown-tag: error
  trace/unreadable-record: error
  trace/unreadable-report: error
  trace/unreviewed: warning
  units/decimal-comma: error
  units/empty-range: error
  units/miscased-unit: warning
  units/missing-unit: error
  units/mixed-dimensions: error
  units/unknown-unit: warning
  units/unreadable-parameter: warning
  units/wrong-dimension: error
  wording/absolute: note
  wording/alias: warning
  wording/and-or: warning
  wording/escape-clause: warning
  wording/open-goal: warning
  wording/open-list: warning
  wording/passive: note
  wording/placeholder: warning
  wording/pronoun: note
  wording/purpose-phrase: note
  wording/superfluous-phrase: note
  wording/undefined-acronym: warning
  wording/vague-term: warning
  wording/vague-time: warning
