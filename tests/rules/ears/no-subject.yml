rule: ears/no-subject
fail:
  after a comma:
    text: When a car arrives, shall open.
    marks:
    - shall
  after then:
    text: If the arm jams, then shall beep.
  an article alone:
    text: The shall open.
  no comma:
    text: When a car arrives shall open.
pass:
  a name:
    text: When a car arrives, GateOne shall open.
  a quantifier:
    text: When a car arrives, at least one of the gates shall open.
  a preposition in a name:
    text: On board sensors of the buoy shall sample the swell.
  a construct:
    text: If statements shall have braces.
  inverted:
    text: At no time shall the arm exceed 2 m/s.
  an insertion:
    text: When a car arrives, the gate, which has two arms, shall open.
