rule: wording/purpose-phrase
fail:
  so that:
    text: The gate shall beep so that drivers wait.
    marks:
    - so that
pass:
  an infinitive:
    text: The gate shall tell the driver to wait.
