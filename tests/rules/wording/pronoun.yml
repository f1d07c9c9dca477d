rule: wording/pronoun
fail:
  a demonstrative:
    text: When a car waits, this shall be logged.
    marks:
    - this
pass:
  a determiner:
    text: 'The gate shall log these events: jams and resets.'
  an acronym:
    text: The gate shall report to the IT department.
