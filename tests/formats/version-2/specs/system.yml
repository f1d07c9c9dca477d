requirements:
  - id: SYS-1
    text: The valve shall open within 2 s and close within 3 s.
  - id: SYS-2
    text: The guard shall be yellow.
    verification: [analysis, inspection]
  - id: SYS-3
    text: The valve shall be light.
    limits:
      mass: at most 10 kg
