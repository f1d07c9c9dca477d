rule: ears/several-shalls
fail:
  one subject:
    text: The gate shall open and shall beep.
    marks:
    - shall
    message: 2 times
  two sentences:
    text: The gate shall open. The lamp shall light.
  doubled:
    text: The gate shall shall open.
pass:
  quoted:
    text: The gate shall show "Drivers shall wait".
  two verbs:
    text: The gate shall open and beep.
