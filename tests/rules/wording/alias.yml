rule: wording/alias
terms:
- term: kettle
  aliases:
  - jug
fail:
  a plural:
    text: Jugs shall hold 1 L.
    marks:
    - Jugs
    rewrite: Kettles shall hold 1 L.
pass:
  introduced:
    text: The kettle (jug) shall hold 1 L.
  quoted:
    text: The label shall read "jug".
  inside a longer term:
    text: The filter jug shall hold 1 L.
    terms:
    - term: kettle
      aliases:
      - jug
    - term: filter jug
