rule: units/unit-system
settings: {rules: {units/unit-system: {system: metric}}}
fail:
  a range is reported once: {text: The tyre shall hold between 30 psi and 35 psi., marks: [psi]}
  a compound unit: {text: The lift shall travel at 200 ft/min., marks: [ft/min]}
  metric in an imperial project:
    text: The crate shall weigh at most 20 kg.
    settings: {rules: {units/unit-system: {system: imperial}}}
pass:
  units of both systems: {text: The relay shall switch 5 A within 10 ms.}
  no system chosen:
    text: The crate shall weigh at most 40 lb.
    settings: {title: Crates}
