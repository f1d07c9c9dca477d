rule: wording/escape-clause
fail:
  each phrase is marked:
    text: If practical, the gate shall beep as appropriate.
    marks:
    - If practical
    - as appropriate
  with an adverb:
    text: The gate shall open where technically feasible.
    marks:
    - where technically feasible
  a comparison:
    text: The gate shall keep the queue as short as possible.
    marks:
    - as short as possible
pass:
  an optional feature:
    text: Where a horn is fitted, the gate shall beep.
  quoted:
    text: The gate shall show "Pay by card if possible".
  a named source:
    text: The gate shall be earthed as required by IEC 60364.
  a real condition:
    text: If required fields are empty, then the kiosk shall beep.
  a state:
    text: When payment is required, the gate shall stay shut.
