"""Similarity, the classifier and the language-model client."""
