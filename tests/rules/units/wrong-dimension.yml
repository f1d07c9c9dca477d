rule: units/wrong-dimension
fail:
  a noun: {text: The height of the mast shall not exceed 12 kg., marks: [12 kg], message: "is a mass, but the sentence bounds a height"}
  an adjective: {text: The cable shall be at least 3 kg long., marks: [3 kg]}
  a comparative: {text: The hatch shall be no wider than 2 bar., marks: [2 bar]}
  a threshold: {text: "If the oil pressure drops below 2 V, then the engine shall stop.", marks: [2 V]}
  a value that is held: {text: The chiller shall keep the water temperature below 6 bar., marks: [6 bar]}
  a deadline: {text: "When the lid opens, the centrifuge shall stop the rotor within 2 V.", marks: [2 V]}
pass:
  a share: {text: The voltage shall not exceed 110 % of its rated value.}
  per something: {text: The mass of the cable shall not exceed 2 kg/m.}
  a tolerance: {text: "When a batch starts, the feeder shall dose the flour within 5 g."}
  a place: {text: "When the brake is applied, the truck shall stop within 40 m."}
  a rate of reading: {text: The logger shall sample the voltage at 10 Hz.}
  a duration: {text: "If the pressure is low for 5 s, then the pump shall stop."}
  a thing named like a measure: {text: The storage area shall be kept below 25 °C.}
  a supply: {text: The input power shall be 28 VDC.}
  a weight as a force: {text: The weight on each wheel shall not exceed 5 kN.}
  two parameters: {text: The length and the mass of the probe shall be 2 m and 5 kg.}
  a head of water: {text: The pressure shall be at least 10 m of water.}
