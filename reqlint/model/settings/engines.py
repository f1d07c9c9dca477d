from typing import NamedTuple


class EngineSettings(NamedTuple):
    embeddings: str = "sentence-transformers/all-MiniLM-L6-v2"  # a model's name, or a folder in the project
    classifier: str = ""  # a folder that `train` wrote
