rule: wording/open-list
fail:
  a sample:
    text: The gate shall accept cards such as Visa.
    marks:
    - such as
  not limited to:
    text: The gate shall log events including but not limited to jams.
    marks:
    - but not limited to
pass:
  a range:
    text: The gate shall accept a 4...20 mA signal.
  an explanation:
    text: The gate shall log each fault (e.g. a jam).
  a comparison:
    text: The car park shall have one lift and more than 30 bays.
