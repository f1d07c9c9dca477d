rule: units/mixed-dimensions
fail:
  a range: {text: The pump shall operate from 2 bar to 9 V., marks: [2 bar to 9 V], message: runs from a pressure to a voltage}
  a tolerance: {text: The rod shall be 80 mm ± 2 g long., message: is a length with a mass as its tolerance}
pass:
  two units of one kind: {text: The delay shall be between 800 ms and 3 s.}
  a relative tolerance: {text: The rod shall be 80 mm ± 2 % long.}
  no range: {text: The hub shall supply 5 V to 3 sensors.}
  a conversion: {text: The transmitter shall convert from 10 bar to 20 mA.}
