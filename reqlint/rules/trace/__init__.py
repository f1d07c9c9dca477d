"""Whether requirements are linked, reviewed and verified."""
