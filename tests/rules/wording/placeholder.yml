rule: wording/placeholder
fail:
  numbered:
    text: The gate shall open within TBD-4 s.
    marks:
    - TBD-4
  in words:
    text: The gate shall open at a speed to be determined.
    marks:
    - to be determined
  a template:
    text: The gate shall open within <insert time>.
pass:
  a feature:
    text: The gate shall allow a tariff to be defined.
  quoted:
    text: The gate shall show "TBA" for an unknown fee.
