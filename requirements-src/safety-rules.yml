kind: reference
title: Press safety rule book
notes: |
  This rule book is invented for the example. It stands where a real project would import a
  regulation or a customer's specification, and is no guide to building a safe press.
requirements:
  - id: REG-1.1
    section: 1 Guards
    text: When a guard opens, the press shall stop the ram within 150 ms.
  - id: REG-1.2
    section: 1 Guards
    text: While a guard is open, the press shall not start a stroke.
  - id: REG-1.3
    section: 1 Guards
    text: When the light curtain is interrupted, the press shall stop the ram within 120 ms.
  - id: REG-2.1
    section: 2 Controls
    text: When an emergency stop button is pressed, the press shall stop the pump within 500 ms.
  - id: REG-2.2
    section: 2 Controls
    text: While the press is in setup mode, the ram speed shall not exceed 10 mm/s.
  - id: REG-2.3
    section: 2 Controls
    text: When mains power returns, the press shall not restart the pump.
  - id: REG-3.1
    section: 3 Hydraulics
    text: If the oil pressure exceeds 320 bar, then the press shall open the relief valve within 50 ms.
  - id: REG-3.2
    section: 3 Hydraulics
    text: Each hydraulic hose shall withstand a pressure of 1200 bar.
  - id: REG-4.1
    section: 4 Workplace
    text: The sound level at the operator station shall not exceed 80 dBA.
  - id: REG-4.2
    section: 4 Workplace
    text: The press shall retain each safety event for at least 365 days.
