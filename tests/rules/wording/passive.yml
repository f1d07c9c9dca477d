rule: wording/passive
fail:
  an irregular participle:
    text: A ticket shall be given to each driver.
    marks:
    - given
pass:
  an actor:
    text: A ticket shall be printed by the kiosk.
  a state:
    text: The arm shall be made of aluminium.
  in a clause:
    text: When a ticket is taken, the gate shall open.
