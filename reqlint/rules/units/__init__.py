"""Whether numbers have sound units, ranges and tolerances."""
