rule: ears/trailing-condition
fail:
  if:
    text: The gate shall beep if the arm jams.
    marks:
    - if the arm jams
    rewrite: If the arm jams, then the gate shall beep.
  beside a leading clause:
    text: When a car arrives, the gate shall open while power is on.
    rewrite: While power is on, when a car arrives, the gate shall open.
  after a noun that can be a verb:
    text: The gate shall send a fault report if the arm jams.
  an option:
    text: The gate shall beep where the site has a horn.
  unless:
    text: The gate shall stay shut unless a ticket is shown.
  after the system:
    text: The gate, when blocked, shall beep.
    marks:
    - when blocked
pass:
  the ends of a time:
    text: The time from when a car stops to when the arm rises shall be at most 2 s.
  a question:
    text: The gate shall check if the ticket is valid.
  a moment:
    text: The gate shall log the time when the arm rose.
  a place:
    text: The gate shall show the bay where the car is parked.
  a duration:
    text: The gate shall stay open until the car has passed.
  a feature:
    text: The gate shall provide a means to call staff when the arm jams.
  a concession:
    text: The gate shall open while keeping the arm level.
  a name:
    text: The receiver shall filter the IF signal.
  an escape clause:
    text: The gate shall beep if possible.
