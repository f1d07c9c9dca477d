rule: wording/absolute
fail:
  a percentage:
    text: The gate shall have 100% availability.
    marks:
    - 100% availability
pass:
  a full scale:
    text: The lamp shall dim from 100 % to 10 %.
