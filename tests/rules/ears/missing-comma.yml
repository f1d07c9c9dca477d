rule: ears/missing-comma
fail:
  before the system:
    text: When a car reaches the loop the gate shall open.
    marks:
    - loop
    fixed: When a car reaches the loop, the gate shall open.
  before then:
    text: If the arm jams then the gate shall beep.
    fixed: If the arm jams, then the gate shall beep.
  a semicolon:
    text: When a car arrives; the gate shall open.
    fixed: When a car arrives, the gate shall open.
  between clauses:
    text: While it rains when a car arrives, the gate shall open.
    rewrite: While it rains, when a car arrives, the gate shall open.
pass:
  commas in a clause:
    text: When a car, a van or a bus arrives, the gate shall open.
  a question:
    text: While the driver is choosing when to pay, the gate shall wait.
  a bracket:
    text: When a car arrives (on either side), the gate shall open.
