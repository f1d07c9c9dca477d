rule: wording/open-goal
fail:
  a second verb:
    text: The gate shall open and optimise the queue.
    marks:
    - optimise
pass:
  a window:
    text: The console shall minimise the map window.
  with a target:
    text: The gate shall improve the throughput to at least 10 cars per minute.
