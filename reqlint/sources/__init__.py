"""Files to Project: YAML, Markdown, settings, git revisions, the cache and in-place edits."""
