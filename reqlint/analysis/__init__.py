"""Project to results: trace, consistency, compliance, feasibility, graph and change."""
