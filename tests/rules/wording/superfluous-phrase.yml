rule: wording/superfluous-phrase
fail:
  capable:
    text: The gate shall be capable of opening.
    marks:
    - shall be capable of
pass:
  in a clause:
    text: When the arm is able to move, the gate shall open.
