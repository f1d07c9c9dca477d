kind: glossary
terms:
  - term: burner
    aliases: [gas heater]
    definition: The device that heats the air.
  - {term: T_OFF, value: T_VALVE}
  - {term: T_VALVE, value: 5 sweeps}
