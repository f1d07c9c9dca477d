kind: reference
title: An invented dust code
requirements:
  - id: "4.1"
    text: Dryers shall shut off the burner within 2 s of a fire alarm.
  - id: 4.10
    text: Dryers that burn coal shall have a spark trap.
  - id: §5/ä
    text: Dryers shall be cleaned.
    waive: {trace/no-child: The operator does this.}
