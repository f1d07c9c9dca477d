rule: ears/several-triggers
fail:
  or:
    text: When a car arrives or when a driver calls, the gate shall open.
    marks:
    - when a driver calls
pass:
  two states:
    text: While it rains, while a car waits, the gate shall stay open.
  one compound trigger:
    text: When a car arrives or a driver calls, the gate shall open.
