"""Results and statements to findings: a folder per group, a module per rule."""
