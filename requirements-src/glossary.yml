kind: glossary
title: Glossary
terms:
  - term: ram
    aliases: [slide]
    definition: The moving part that carries the upper die.
  - term: stroke
    definition: One movement of the ram from the top position to the workpiece and back.
  - term: guard
    definition: An interlocked door that keeps people away from the dies.
  - term: light curtain
    definition: The row of light beams across the loading side.
  - term: power unit
    aliases: [hydraulic power unit, HPU]
    definition: The tank, pump, valves and oil cooler that supply the main cylinder.
  - term: operator panel
    aliases: [HMI]
    definition: The touch screen at the operator station.
  - term: setup mode
    definition: The mode for changing dies, in which the ram moves only while a button is held.
  - term: recipe
    definition: The force, speed and positions that one job needs.
  - term: safety event
    definition: A demand on one of the safety functions, with its time and cause.
  - term: T_DETECT
    value: 20 ms
    definition: The longest time from a demand to the command to stop.
  - term: T_BRAKE
    value: 80 ms
    definition: The longest time that the valves and the ram take to obey that command.
  - term: T_STOP
    value: T_DETECT + T_BRAKE
    definition: The longest time that the ram may take to stop.
