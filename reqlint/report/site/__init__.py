"""The site: results become pages, MkDocs frames them, and only what changed is written."""
