"""Sentence to Statement: EARS clauses, quantities, limits and elements."""
