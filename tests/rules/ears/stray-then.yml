rule: ears/stray-then
fail:
  after when:
    text: When a car arrives, then the gate shall open.
    marks:
    - then
    fixed: When a car arrives, the gate shall open.
  alone:
    text: Then the gate shall open.
pass:
  inside a clause:
    text: When a driver presses 1 and then 2, the gate shall open.
  in the response:
    text: When a car arrives, the gate shall beep, then open.
