rule: wording/undefined-acronym
terms:
- term: kettle
  aliases:
  - jug
fail:
  once for each:
    text: The ANPR camera shall send ANPR reads to the PMSs.
    marks:
    - ANPR
    - PMSs
pass:
  defined:
    text: The PMS shall bill each car.
    terms:
    - term: parking management system
      aliases:
      - PMS
  no glossary:
    text: The PMS shall bill each car.
    terms: null
  spelled out:
    text: The parking management system (PMS) shall bill each car.
  keywords and states:
    text: WHEN the arm is LOCKED, the gate SHALL light the LED.
  a unit:
    text: The post shall withstand 2 MN.
  a standard:
    text: The gate shall meet BS 7671.
