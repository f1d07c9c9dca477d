title: Software requirements
refines: [system]
requirements:
  - id: SW-001
    title: Stop on open door
    text: When the door opens, the controller shall stop the motor within 80 ms.
    parents: [SYS-001]
    verification: test
    # Lower this, and `reqlint lint` reports it. A deviation accepts that for a time:
    # waive:
    #   trace/lower-level: {reason: A relay stops the motor too., until: 2030-12-31, reference: DEV-1}
    safety_level: high
  - id: SW-002
    title: Hot battery
    text: If the battery temperature exceeds 50 °C, then the controller shall stop the charger within 1 s.
    applies: [portable]
    parents: [SYS-002]
    verification: test
    safety_level: high
