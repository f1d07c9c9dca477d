rule: units/decimal-comma
fail:
  two digits: {text: "The lamp shall draw at most 2,75 A.", marks: ["2,75"], rewrite: The lamp shall draw at most 2.75 A.}
  after zero: {text: "The shim shall be 0,125 mm thick.", fixed: The shim shall be 0.125 mm thick.}
  in a tolerance: {text: "The shaft shall be 20 mm ± 1,5 mm long.", marks: ["1,5"]}
pass:
  thousands: {text: "The hoist shall lift up to 12,500 kg."}
  a list of names: {text: "The cable shall connect pins 1,2 and 5."}
  by setting:
    text: "The lamp shall draw at most 2,75 A."
    settings: {decimal_comma: true}
