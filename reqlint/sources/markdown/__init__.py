"""Markdown files to documents. Only a project that has one imports this, and with it markdown-it."""
