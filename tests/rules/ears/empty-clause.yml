rule: ears/empty-clause
fail:
  if:
    text: If, then the gate shall open.
    marks:
    - If
pass:
  an insertion:
    text: If, during a storm, the arm jams, then the gate shall beep.
