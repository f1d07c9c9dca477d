rule: ears/no-shall
fail:
  a description:
    text: When a car arrives, the gate opens.
    rewrite: When a car arrives, the gate shall open.
  a negated one:
    text: The gate does not close on a car.
    rewrite: The gate shall not close on a car.
  a modal only inside a clause:
    text: If the arm cannot move, the gate beeps.
  only a quoted shall:
    text: The sign reads "Drivers shall wait".
  an order:
    text: Open the gate.
pass:
  capitals:
    text: The gate SHALL open.
  a weak modal has its own rule:
    text: The gate must open.
  a tagged modal:
    text: The gate [shall] open.
