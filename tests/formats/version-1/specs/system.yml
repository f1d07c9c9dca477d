title: System
kind: requirements
refines: [dust-code]
notes: What the *whole* dryer does.
sections:
  - {title: Fire, notes: See the dust code.}
fields:
  source: text
rules: {ears: warning, wording/pronoun: off}
requirements:
  - id: SYS-1
    title: Shut off
    section: Fire
    text: >-
      When a fire alarm sounds, the dryer shall
      shut off the burner within T_OFF.
    parents: "4.1"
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
    tags: [fire, "NO"]
    waive: {wording/vague-term: The buyer's words.}
    derived: false
    budget: false
    origin: page 3
    class: functional
    elements: {subject: dryer, attribute: [], object: [burner], action: shut off, function: shut off,
               value: T_OFF, principle: fail safe, condition: a fire alarm sounds}
    owner: Müller
    inputs: The alarm, read in each scan cycle.
    priority: 010
    cost: 1.10
    safety: true
    due: 2030-12-31
    risk: high
    variants: [tower, mobile]
    source: buyer
  - &derived
    id: SYS-2
    text: The dryer shall weigh at most M_MAX.
    category: physical
    verification: inspection
    class: non-functional
    derived: true
    budget: true
    rationale: A trailer carries it.
    risk: low
  - <<: *derived
    id: SYS-3
    text: The dryer shall keep the plenum below 90,5 °C.  # with a decimal comma
    category: constraint
    verification: analysis
    budget: false
  - {id: SYS-4, text: The dryer shall burn oil., status: retired, category: functional}
  - {id: SYS-5, text: The dryer shall send alarms to the silo., status: draft, category: interface, risk: low}
  - {id: SYS-6, text: Cleaning, class: header}
  - {id: SYS-7, text: Chaff gathers in the plenum., class: info}
