rule: ears/verb-form
fail:
  third person:
    text: The gate shall opens.
    marks:
    - opens
    rewrite: The gate shall open.
  an infinitive:
    text: The gate shall to open.
    marks:
    - to open
    rewrite: The gate shall open.
pass:
  a base form in s:
    text: The gate shall bypass the loop.
  be:
    text: The gate shall be yellow.
  an adverb:
    text: The gate shall always open.
