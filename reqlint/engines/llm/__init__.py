"""A language model behind an OpenAI-compatible server. Only `--llm` and `benchmark` import this."""
