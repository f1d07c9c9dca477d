rule: units/miscased-unit
fail:
  glued to its number: {text: The task shall run at 50hz., marks: [hz], fixed: The task shall run at 50Hz.}
  in a compound unit: {text: The cart shall not exceed 20 Km/h., marks: [Km], fixed: The cart shall not exceed 20 km/h.}
  another unit in that case: {text: The kiosk shall respond within 20 mS., marks: [mS], rewrite: The kiosk shall respond within 20 ms.}
  two meanings: {text: The clock shall run at 10 mhz., marks: [mhz], rewrite: The clock shall run at 10 MHz.}
pass:
  an acronym that is counted: {text: The station shall have at least 3 PA systems.}
  a plural acronym: {text: The lab shall have 2 PCs.}
  names have no case: {text: The timer shall drift by at most 50 PPM and use at most 2 Megabytes.}
  the customary kilobyte: {text: The loader shall occupy at most 64 KB.}
