"""Whole jobs: lint, check, analyze, build, fix and edits."""
