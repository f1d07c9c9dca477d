from typing import NamedTuple


class EngineSettings(NamedTuple):
    embeddings: str = "sentence-transformers/all-MiniLM-L6-v2"  # a model name or a folder
    classifier: str = ""  # a folder that `train` wrote
