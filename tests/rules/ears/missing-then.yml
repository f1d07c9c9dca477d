rule: ears/missing-then
fail:
  plain:
    text: If the arm jams, the gate shall beep.
    marks:
    - If
    fixed: If the arm jams, then the gate shall beep.
  capitals:
    text: IF the arm jams, the gate SHALL beep.
    fixed: IF the arm jams, THEN the gate SHALL beep.
pass:
  then and an insertion:
    text: If the arm jams, then, within 2 s, the gate shall beep.
  an escape clause:
    text: If possible, the gate shall beep.
  a header:
    text: The If-Match header shall hold the tag.
