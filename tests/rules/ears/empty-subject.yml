rule: ears/empty-subject
fail:
  there:
    text: There shall be a gate.
    marks:
    - There
  it:
    text: It shall open.
    marks:
    - It
pass:
  after a clause:
    text: When the gate is blocked, it shall beep.
  a determiner:
    text: This gate shall open.
