"""Links that the texts suggest: parents, dependencies and the clauses that apply."""
