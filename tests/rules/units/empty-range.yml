rule: units/empty-range
fail:
  reversed: {text: The logger shall operate from 70 °C to -20 °C., marks: [from 70 °C to -20 °C]}
  reversed once converted: {text: The tyre pressure shall be between 2.5 bar and 30 psi.}
  two bounds: {text: The gap shall be at least 4 mm and at most 3 mm., message: no value is}
  open bounds that touch: {text: The gap shall be more than 3 mm but less than 3 mm.}
pass:
  both ends negative: {text: The store shall keep the temperature between -30 °C and -18 °C.}
  a change: {text: The chiller shall cool the wort from 90 °C to 20 °C within 30 min.}
  alternatives: {text: "If the voltage is above 16 V or below 10 V, then the relay shall open."}
  two options: {text: The supply shall switch between 24 V and 12 V.}
  a part number: {text: The cable shall meet specification 7731-2.}
