title: System requirements
requirements:
  - id: SYS-001
    title: Stop on open door
    text: When the door opens, the machine shall stop the motor within 100 ms.
    links: {mitigates: [HAZ-001]}
    status: in-review
    verification: test
    safety_level: high
    owner: lead@example.com
  - id: SYS-002
    title: Hot battery
    text: If the battery temperature exceeds 50 °C, then the machine shall stop the charger within 2 s.
    # Without `applies`, a requirement is in every variant.
    applies: [portable]
    links: {mitigates: [HAZ-002]}
    status: in-review
    verification: test
    safety_level: high
    owner: lead@example.com
