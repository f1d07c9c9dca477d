"""Findings and results to the terminal, JSON, CI formats and the site."""
