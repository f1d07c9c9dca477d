title: Hazards
# Entries of a register demand nothing, so their wording is not judged.
kind: register
fields:
  severity: {type: choice, values: [minor, serious, critical], required: true}
requirements:
  - id: HAZ-001
    text: The running motor injures a hand that reaches through the open door.
    severity: serious
  - id: HAZ-002
    text: The battery overheats while it charges.
    severity: critical
    applies: [portable]
