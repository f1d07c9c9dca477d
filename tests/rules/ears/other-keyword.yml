rule: ears/other-keyword
fail:
  a synonym:
    text: As soon as a car arrives, the gate shall open.
    marks:
    - As soon as
    rewrite: When a car arrives, the gate shall open.
  a phrase:
    text: In case of fire, the gate shall open.
    marks:
    - In case of
pass:
  a scope:
    text: For each car, the gate shall print a ticket.
