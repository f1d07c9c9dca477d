kind: evidence
title: Presses that we have built
notes: The figures are invented for the example.
products:
  - name: HP-250
    is_a: press
    characteristics: {frame type: C-frame, cylinder bore: 340 mm, pump type: gear pump, paint: grey}
    properties: {height: 3.4 m, weight: 11 t, pressing force: 2.5 MN, sound level: 81 dBA}
    influences:
      frame type: [height, weight]
      cylinder bore: [pressing force]
      pump type: [sound level]
    parts:
      - name: HP-250 pump
        is_a: pump
        properties: {pressure: 250 bar, power consumption: 37 kW}
  - name: HP-450
    is_a: press
    characteristics: {frame type: four columns, cylinder bore: 450 mm, pump type: piston pump}
    properties: {height: 155 in, weight: 17.5 t, pressing force: 4.5 MN, sound level: 77 dBA}
    influences:
      frame type: [height, weight]
      cylinder bore: [pressing force]
      pump type: [sound level]
    parts:
      - name: HP-450 pump
        is_a: pump
        properties: {pressure: 285 bar, power consumption: 50 kW}
