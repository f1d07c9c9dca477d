rule: wording/vague-time
fail:
  how often:
    text: The gate shall test the loop periodically.
    marks:
    - periodically
  a phrase:
    text: The gate shall open as soon as possible.
    marks:
    - as soon as possible
pass:
  with a time:
    text: The gate shall open quickly, within 2 s.
  a position:
    text: The loop shall lie immediately behind the arm.
