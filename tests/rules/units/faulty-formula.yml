rule: units/faulty-formula
terms:
  - {term: T_DETECT, value: 30 ms}
  - {term: T_CYCLE, value: 10 ms}
  - {term: U_NOM, value: 24 V}
  - {term: U_RAIL, value: 12 V ± 5 %}
  - {term: N_SPARE, value: "0"}
  - {term: T_HOT, value: 85 °C}
  - {term: T_BROKEN, value: T_CYCLE + U_NOM}
  - {term: T_TRANSFER, definition: The time that the running transfer still needs.}
fail:
  unlike dimensions: {text: The ram shall stop within T_DETECT + U_NOM., marks: [T_DETECT + U_NOM], message: adds a voltage to a time}
  a number with no unit: {text: The ram shall stop within T_DETECT - 5., message: subtracts a plain number from a time}
  zero: {text: The ram shall stop within T_DETECT / N_SPARE., message: divides by zero}
  a later name: {text: The ram shall stop within T_DETECT + 2 * T_CYLCE., marks: [T_CYLCE], message: is not a named parameter}
  the first name: {text: The ram shall stop within T_DETCT + 2 * T_CYCLE., marks: [T_DETCT]}
  the only name: {text: The ram shall stop within 2 * T_CYLCE., marks: [T_CYLCE]}
  in brackets: {text: The ram shall stop within (T_DETCT + T_CYCLE) / 2., marks: [T_DETCT]}
  the end of a range: {text: The delay shall be between 1 ms and T_CYCLE + U_NOM., marks: [T_CYCLE + U_NOM]}
  no operator: {text: The ram shall stop within 2 T_CYCLE., marks: [2 T_CYCLE], message: has no operator}
  an open bracket: {text: The ram shall stop within 2 * (T_DETECT + T_CYCLE., message: not closed}
  twice a temperature: {text: The oil shall stay below 2 * T_HOT., message: write it in K}
pass:
  a sound formula: {text: The ram shall stop within T_DETECT + 2 * T_CYCLE.}
  a variable: {text: The ram shall stop within T_DETECT + T_TRANSFER.}
  a pin's voltage: {text: The input shall withstand V_DD + 0.3 V.}
  a placeholder: {text: The ram shall stop within T_DETECT + TBD.}
  a fault in the glossary: {text: The ram shall stop within 2 * T_BROKEN.}
  a share: {text: The input shall withstand U_NOM + 10 %.}
  a parameter with a tolerance: {text: The input shall withstand U_RAIL + 0.3 V.}
  words: {text: The link shall give up after T_DETECT plus 3 retries.}
  a remark: {text: The ram shall stop within T_DETECT - see the drawing.}
  a quotation: {text: The panel shall show "T_DETECT + U_NOM".}
