# What version 1 read from this project, less the defaults.
settings:
  title: Grain dryer
  sources: [specs, law/dust-code.yml]
  rules:
    units/unit-system:
      options: {system: metric}
  fields:
    owner: {}
    inputs: {type: normative}
    priority: {type: integer}
    cost: {type: number}
    safety: {type: boolean}
    due: {type: date}
    risk:
      type: choice
      values: [low, high]
      required: true
    variants:
      type: list
      values: [mobile, tower]
  ids: {system: 'SYS-[0-9]+'}
  units: {scan cycle: 50 ms, sweep: 4 scan cycles}
  decimal_comma: true
  words:
    vague-terms:
      add: [bone dry]
      remove: [robust]
  gate:
    code: [code]
    results: [reports/*.xml]
    minimum: {linked: 100.0, covered: 0.0, reviewed: 100.0, decided: 0.0, verified: 0.0}
    documents:
      dust-code: {covered: 100.0}
  feasibility: {margin: 5.0}
  engines: {embeddings: models/encoder, classifier: models/classifier}
  suggestions: {clause_threshold: 0.6, retrieval: graph}
  llm: {model: local, strategy: tot, retrieval: plain, all_pairs: true, gleanings: 2, examples: 3, context: 5, concurrency: 2,
    timeout: 60, max_tokens: 1000, retries: 1}
  site: {source_url: 'https://git.example.com/dryer/blob/{commit}/{path}#L{line}', copy_sources: false}
documents:
  dust-code:
    name: dust-code
    path: law/dust-code.yml
    kind: reference
    title: An invented dust code
    requirements:
    - {id: '4.1', text: Dryers shall shut off the burner within 2 s of a fire alarm.}
    - {id: '4.10', text: Dryers that burn coal shall have a spark trap.}
    - id: §5/ä
      text: Dryers shall be cleaned.
      waive: {trace/no-child: The operator does this.}
  terms:
    name: terms
    path: specs/terms.yml
    kind: glossary
    terms:
    - term: burner
      aliases: [gas heater]
      definition: The device that heats the air.
    - {term: T_OFF, value: T_VALVE}
    - {term: T_VALVE, value: 5 sweeps}
  system:
    name: system
    path: specs/system.yml
    title: System
    refines: [dust-code]
    notes: What the *whole* dryer does.
    sections:
    - {title: Fire, notes: See the dust code.}
    fields:
      source: {}
    requirements:
    - id: SYS-1
      text: When a fire alarm sounds, the dryer shall shut off the burner within T_OFF.
      title: Shut off
      section: Fire
      parents: ['4.1']
      links:
        requires: [SYS-2]
        implements: [SYS-3]
        details: [SYS-3]
        conflicts: [SYS-4]
        contradicts: [SYS-4]
        similar: [SYS-5]
        variant: [SYS-5]
      status: approved
      category: performance
      verification: test
      rationale: Dust burns.
      notes: Measured at the **valve**.
      tags: [fire, 'NO']
      waive: {wording/vague-term: The buyer's words.}
      origin: page 3
      text_class: functional
      elements:
        subject: [dryer]
        attribute: []
        object: [burner]
        action: [shut off]
        function: [shut off]
        value: [T_OFF]
        principle: [fail safe]
        condition: [a fire alarm sounds]
      fields:
        owner: Müller
        inputs: The alarm, read in each scan cycle.
        priority: '010'
        cost: '1.10'
        safety: true
        due: '2030-12-31'
        risk: high
        variants: [tower, mobile]
        source: buyer
    - id: SYS-2
      text: The dryer shall weigh at most M_MAX.
      category: physical
      verification: inspection
      rationale: A trailer carries it.
      derived: true
      budget: true
      text_class: non-functional
      fields: {risk: low}
    - id: SYS-3
      text: The dryer shall keep the plenum below 90,5 °C.
      category: constraint
      verification: analysis
      rationale: A trailer carries it.
      derived: true
      text_class: non-functional
      fields: {risk: low}
    - {id: SYS-4, text: The dryer shall burn oil., status: retired, category: functional}
    - id: SYS-5
      text: The dryer shall send alarms to the silo.
      status: draft
      category: interface
      fields: {risk: low}
    - {id: SYS-6, text: Cleaning, text_class: header}
    - {id: SYS-7, text: Chaff gathers in the plenum., text_class: info}
  more-terms:
    name: more-terms
    path: specs/more-terms.md
    kind: glossary
    terms:
    - term: plenum
      aliases: [air chamber]
      definition: The space from which hot air enters the grain.
    - {term: M_MAX, value: 3500 kg}
  more-known:
    name: more-known
    path: specs/more-known.md
    kind: evidence
    products:
    - name: Dryer B
      is_a: dryer
      properties: {weight: 3400 kg}
  known:
    name: known
    path: specs/known.yml
    kind: evidence
    products:
    - name: Dryer A
      is_a: dryer
      characteristics: {wall material: steel}
      properties: {weight: 3200 kg}
      influences:
        wall material: [weight]
      parts:
      - name: fan
        properties: {power: 11 kW}
    - name: Drying
      requires: [fan]
      changes: [grain]
  control:
    name: control
    path: specs/control.md
    title: Control
    refines: [system]
    notes: What the *controller* does.
    sections:
    - {title: Fire, notes: See the dust code.}
    fields:
      source: {}
    requirements:
    - id: CTL-1
      text: When a fire alarm sounds, the controller shall shut off the burner within 2 sweeps.
      title: Shut off
      section: Fire
      parents: [SYS-1, SYS-3]
      links:
        requires: [CTL-2]
        implements: [CTL-3]
        details: [CTL-3]
        conflicts: [SYS-4]
        contradicts: [SYS-4]
        similar: [SYS-5]
        variant: [SYS-5]
      status: approved
      category: performance
      verification: test
      rationale: Dust burns.
      notes: Measured at the **valve**.
      tags: [fire, 'NO']
      waive: {wording/vague-term: The buyer's words.}
      origin: page 3
      text_class: functional
      elements:
        subject: [controller]
        object: [burner, valve]
      fields:
        owner: Müller and sons
        inputs: The alarm, read in each scan cycle.
        priority: '010'
        cost: '1.10'
        safety: true
        due: '2030-12-31'
        risk: high
        variants: [tower, mobile]
        source: buyer
    - id: CTL-2
      section: Air
      parents: [SYS-3]
      verification: demonstration
      notes: Markup of every kind.
      fields: {risk: low}
    - id: CTL-3
      text: 'When a fault occurs, the controller shall display:

        the fault code

        the time, as

        hours

        minutes'
      title: Display
      parents: [SYS-3]
      fields: {risk: low}
