rule: units/unknown-unit
fail:
  a doubled letter: {text: The crate shall weigh at most 20 kgg., marks: [kgg], rewrite: The crate shall weigh at most 20 kg.}
  with no parameter named: {text: The motor shall deliver at least 5 kWw., marks: [kWw]}
  a misspelt name: {text: The kiosk shall respond within 5 secnds., marks: [secnds]}
  swapped letters: {text: The rotor shall reach a speed of 3000 rmp., marks: [rmp]}
  an abbreviation is no plural: {text: The boom shall have a length of at most 9 mtrs., marks: [mtrs]}
  no unit at all: {text: The crate shall have a mass of 20 stone., marks: [stone]}
  degrees of no scale: {text: The room temperature shall be 21 degrees., marks: [degrees]}
pass:
  a count: {text: The reader shall scan at least 40 tags.}
  a time in cycles: {text: The arbiter shall grant the bus within 3 clock cycles.}
  a word that is near a unit: {text: The guide shall finish within 2 tours.}
  a unit of the project:
    text: The crate shall have a mass of 20 stone.
    settings: {units: {stone: 14 lb}}
  the things that have the measure: {text: The rig shall record the temperature of at least 4 cells.}
  things that are weighed: {text: The scale shall weigh 2 parcels at a time.}
  things that are available: {text: The game shall have 3 levels available.}
