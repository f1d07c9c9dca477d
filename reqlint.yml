# The settings of the example project, a hydraulic forming press.
title: HP-400 hydraulic forming press

fields:
  safety_level:
    type: choice
    values: [PLc, PLd, PLe]

ids:
  stakeholder: STK-\d{3}
  system: SYS-\d{3}
  software: SW-\d{3}

units:
  control cycle: 2 ms

gate:
  code: [example]
  # Committed only so that `make demo` needs no pytest. A real project keeps its reports out of git.
  results: [example/results.xml]
  # Made up, like the press.
  measurements: [example/bench.csv]
  margin: 2
  minimum: {linked: 100, reviewed: 100}
  documents:
    safety-rules: {covered: 100}
    software: {verified: 75}
