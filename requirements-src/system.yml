title: System requirements
refines: [stakeholder, safety-rules]
sections:
  - title: Safety functions
    notes: Each safety function has the performance level that the risk assessment asks of it.
  - title: Forming
  - title: Hydraulics
  - title: Structure and supply
  - title: Operator interface
requirements:
  - id: SYS-001
    section: Safety functions
    title: Stop on open guard
    text: When a guard opens, the press shall stop the ram within T_STOP.
    parents: [REG-1.1]
    status: approved
    verification: test
    safety_level: PLe
    rationale: A hand needs 190 ms to travel from the guard to the die.
  - id: SYS-002
    section: Safety functions
    title: No stroke with an open guard
    text: While a guard is open, the press shall not start a stroke.
    parents: [REG-1.2]
    status: approved
    verification: test
    safety_level: PLe
  - id: SYS-003
    section: Safety functions
    title: Light curtain
    text: When the light curtain is interrupted, the press shall stop the ram within 100 ms.
    parents: [REG-1.3]
    status: approved
    verification: test
    safety_level: PLe
  - id: SYS-004
    section: Safety functions
    title: Emergency stop
    text: When an emergency stop button is pressed, the press shall stop the pump within 0.3 s.
    parents: [REG-2.1]
    status: approved
    verification: test
    safety_level: PLd
  - id: SYS-005
    section: Safety functions
    title: Slow ram in setup mode
    text: While the press is in setup mode, the ram speed shall not exceed 8 mm/s.
    parents: [REG-2.2]
    status: approved
    verification: test
    safety_level: PLd
  - id: SYS-006
    section: Safety functions
    title: No restart after a power cut
    text: When mains power returns, the press shall not restart the pump.
    parents: [REG-2.3]
    status: approved
    verification: test
    safety_level: PLc
  - id: SYS-007
    section: Safety functions
    title: Safety log
    text: The press shall retain each safety event for at least 2 years.
    parents: [REG-4.2]
    status: approved
    verification: test

  - id: SYS-008
    section: Forming
    title: Pressing force
    text: The main cylinder shall deliver a pressing force of at least 4200 kN.
    parents: [STK-001]
    links: {requires: [SYS-014]}
    status: approved
    verification: test
  - id: SYS-009
    section: Forming
    title: Stroke time
    text: When the operator starts a stroke, the press shall complete the stroke within 7.5 s.
    parents: [STK-002]
    status: approved
    verification: test
  - id: SYS-010
    section: Forming
    title: Ram accuracy
    text: The press shall position the ram with an error of at most 50 µm.
    parents: [STK-003]
    status: approved
    verification: test
  - id: SYS-011
    section: Forming
    title: Recipes
    text: When the operator selects a job, the controller shall load the recipe within 3 s.
    parents: [STK-004]
    status: approved
    verification: test
  - id: SYS-012
    section: Forming
    title: Stroke records
    text: When a stroke ends, the controller shall record the peak force.
    parents: [STK-005]
    status: approved
    verification: test

  - id: SYS-013
    section: Hydraulics
    title: Overpressure
    text: If the oil pressure exceeds 320 bar, then the power unit shall open the relief valve within 40 ms.
    parents: [REG-3.1]
    status: approved
    verification: test
    safety_level: PLd
  - id: SYS-014
    section: Hydraulics
    title: Working pressure
    text: The pump shall supply a pressure of 280 bar ± 5 %.
    parents: [STK-001]
    status: approved
    verification: test
  - id: SYS-015
    section: Hydraulics
    title: Hoses
    text: Each hydraulic hose shall withstand a pressure of 130 MPa.
    parents: [REG-3.2]
    status: approved
    verification: inspection
  - id: SYS-016
    section: Hydraulics
    title: Oil temperature
    text: While the pump runs, the oil cooler shall keep the oil temperature at 45 °C ± 5 °C.
    parents: [STK-010]
    status: approved
    verification: test

  - id: SYS-017
    section: Structure and supply
    title: Frame mass
    text: The frame shall weigh at most 12.5 t.
    parents: [STK-006]
    status: approved
    verification: [analysis, test]
  - id: SYS-018
    section: Structure and supply
    title: Power unit mass
    text: The mass of the power unit shall not exceed 2400 kg.
    parents: [STK-006]
    status: approved
    verification: analysis
  - id: SYS-019
    section: Structure and supply
    title: Ram mass
    text: The ram shall weigh at most 1900 kg.
    parents: [STK-006]
    status: approved
    verification: analysis
  - id: SYS-020
    section: Structure and supply
    title: Pump power
    text: The pump shall consume at most 52 kW.
    parents: [STK-007]
    status: approved
    verification: analysis
  - id: SYS-021
    section: Structure and supply
    title: Cooler power
    text: The oil cooler shall consume at most 4500 W.
    parents: [STK-007]
    status: approved
    verification: analysis
  - id: SYS-022
    section: Structure and supply
    title: Height
    text: The height of the press shall not exceed 4 m.
    parents: [STK-008]
    status: approved
    verification: inspection
  - id: SYS-023
    section: Structure and supply
    title: Ambient temperature
    text: The press shall operate at ambient temperatures from 0 °C to 45 °C.
    parents: [STK-009]
    status: approved
    verification: test
  - id: SYS-024
    section: Structure and supply
    title: Filter position
    text: The distance from the floor to the oil filter shall be between 0.8 m and 1.4 m.
    parents: [STK-012]
    status: approved
    verification: inspection
  - id: SYS-025
    section: Structure and supply
    title: Noise
    text: The sound level of the press at the operator station shall not exceed 72 dBA.
    parents: [REG-4.1]
    status: approved
    verification: test

  - id: SYS-026
    section: Operator interface
    title: Fault messages
    text: If a fault occurs, then the operator panel shall display the cause of the fault within 1 s.
    parents: [STK-011]
    status: approved
    verification: test
  - id: SYS-027
    section: Operator interface
    title: Plant network
    text: The controller shall send the stroke count to the plant server at least once every 30 s.
    parents: [STK-013]
    status: approved
    verification: test
  - id: SYS-028
    section: Operator interface
    title: Lamp for a fault
    text: While a fault is active, the signal lamp shall be red.
    parents: [STK-011]
    status: approved
    verification: demonstration
  - id: SYS-029
    section: Operator interface
    title: Lamp for a fault, as the buyer's other machines show it
    text: While a fault is active, the signal lamp shall be amber.
    parents: [STK-011]
    status: draft
    verification: demonstration
    waive:
      consistency/exclusive-values: A proposal. It replaces SYS-028 if the buyer agrees.

  - id: SYS-030
    section: Accuracy
    title: Force sensor
    text: The force sensor shall have an accuracy of ±40 kN.
    parents: [STK-014]
    status: approved
    verification: test
  - id: SYS-031
    section: Accuracy
    title: Force input
    text: The input module shall convert the force signal with an accuracy of ±20 kN.
    parents: [STK-014]
    status: approved
    verification: test
