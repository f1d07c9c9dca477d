rule: ears/no-response
fail:
  cut short:
    text: The gate shall
    marks:
    - shall
  only a negation:
    text: The gate shall not.
  only a deadline:
    text: The gate shall within 2 s.
  no verb:
    text: The gate shall the arm.
pass:
  an unknown verb:
    text: The gate shall de-ice.
  an insertion:
    text: The gate shall, within 2 s, open.
  a list:
    text: 'The gate shall:

      - open

      - beep'
