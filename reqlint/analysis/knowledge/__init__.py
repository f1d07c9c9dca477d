"""The knowledge graph, and what is read from it."""
