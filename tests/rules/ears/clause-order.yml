rule: ears/clause-order
fail:
  a state after a fault:
    text: If the arm jams, while a car waits, then the gate shall beep.
    marks:
    - while a car waits
    rewrite: While a car waits, if the arm jams, then the gate shall beep.
  an option after a state:
    text: WHILE it rains, WHERE a heater is fitted, the gate SHALL heat the arm.
    rewrite: WHERE a heater is fitted, WHILE it rains, the gate SHALL heat the arm.
pass:
  all in order:
    text: Where a horn is fitted, while a car waits, when the arm rises, if the arm jams, then the gate shall beep.
  a nested clause:
    text: If the arm jams while a car waits, then the gate shall beep.
  a definition:
    text: When the count reaches N, where N is the capacity, the gate shall close.
