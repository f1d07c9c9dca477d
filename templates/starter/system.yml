title: System requirements
requirements:
  - id: SYS-001
    title: Stop on open door
    text: When the door opens, the machine shall stop the motor within 100 ms.
    status: draft
    verification: test
