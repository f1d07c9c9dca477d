rule: ears/extra-statement
fail:
  a second demand:
    text: The gate shall open, and the lamp must light.
    marks:
    - must
  an explanation:
    text: The gate shall open. Drivers expect that.
    marks:
    - Drivers expect that.
pass:
  a relative clause with no pronoun:
    text: The gate shall show the fee the driver must pay.
  abbreviations:
    text: The gate shall match Fig. 2 of Dwg. No. 17, U.S. edition.
  quoted sentences:
    text: The gate shall show "Stop. Take a ticket."
  a message:
    text: The gate shall warn the driver that the ticket will expire.
  a noun:
    text: The registry shall store the last will.
  a list:
    text: 'The gate shall show:

      1. The fee.

      2. The time.'
