rule: ears/weak-modal
fail:
  must not:
    text: The gate must not close on a car.
    marks:
    - must
    rewrite: The gate shall not close on a car.
  cannot:
    text: The gate cannot close on a car.
    marks:
    - cannot
    rewrite: The gate shall not close on a car.
  a phrase:
    text: The gate is required to open.
    marks:
    - is required to
    rewrite: The gate shall open.
  capitals:
    text: The gate WILL open.
    marks:
    - WILL
    rewrite: The gate SHALL open.
  not the modal of a clause:
    text: If the arm cannot move, then the gate should beep.
    marks:
    - should
pass:
  in a clause:
    text: If the arm would hit a car, then the gate shall stop.
  in a relative clause:
    text: The gate shall list the cars that may enter.
  a bus:
    text: The CAN gateway shall forward each frame.
