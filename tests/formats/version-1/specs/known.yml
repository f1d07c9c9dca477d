kind: evidence
products:
  - name: Dryer A
    is_a: dryer
    characteristics: {wall material: steel}
    properties: {weight: 3200 kg}
    influences: {wall material: [weight]}
    parts:
      - name: fan
        properties: {power: 11 kW}
  - name: Drying
    requires: [fan]
    changes: [grain]
