rule: units/missing-unit
fail:
  after a noun and a copula: {text: The width of the ramp shall be at least 900., marks: [900], message: a width needs one}
  after a verb: {text: The kayak shall weigh under 22., marks: [22]}
  after of: {text: The silo shall have a volume of at least 200., marks: [200]}
  a deadline: {text: The kiosk shall respond within 200., marks: [200]}
  a period: {text: The buoy shall report every 10., marks: [10]}
  a duration: {text: The archive shall retain scans for at least 90., marks: [90]}
  a threshold: {text: "If the temperature exceeds 90, then the fan shall start.", marks: [90]}
  a range: {text: The boiler shall keep the pressure between 2 and 3., marks: [2 and 3]}
  a percentage: {text: The efficiency of the inverter shall be at least 95., marks: [95]}
pass:
  a count: {text: The number of retries shall not exceed 3.}
  a ratio: {text: The efficiency of the inverter shall be at least 0.95.}
  a scale of its own: {text: The pH of the effluent shall be between 6.5 and 8.5.}
  zero: {text: "While the speed is above 0, the tram shall keep the doors shut."}
  a length in things: {text: The length of the passphrase shall be at least 12 characters.}
  a setting: {text: The radio shall set the volume to 3.}
  a borrowed unit: {text: The voltage shall be at least 26 and at most 32 V.}
  a name: {text: The logger shall record the voltage of cell 4.}
