rule: wording/and-or
fail:
  with spaces:
    text: The gate shall beep and / or flash.
    marks:
    - and / or
pass:
  a unit:
    text: The arm shall move at 1 m/s or less.
