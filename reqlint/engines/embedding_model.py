"""Find and load a sentence-transformers model.

A pull request can change the setting and any folder in the project, so a model is only ever data:
standard layers, and weights in safetensors.
"""

import hashlib
import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from reqlint.model import ReqlintError

# Whoever runs reqlint may name any model or folder here, in place of the project's setting.
MODEL_VARIABLE = "REQLINT_EMBEDDINGS"
_DATA_FILES = ["*.json", "*.txt", "*.model", "model*.safetensors"]
_STANDARD_LAYERS = ("Transformer", "Pooling", "Normalize")
_REDIRECTING_KEYS = (
    "name_or_path",
    "model_args",
    "model_kwargs",
    "tokenizer_args",
    "backend",
    "transformers_weights",
)


class ModelSource(NamedTuple):
    name: str
    folder: Path | None  # None for a model on the hub

    def fingerprint(self) -> str:
        """Changes when the vectors may: with the name, or with a folder's content."""
        if self.folder is None:
            return hashlib.sha256(self.name.encode()).hexdigest()[:16]
        digest = hashlib.sha256()
        for path in sorted({path for pattern in _DATA_FILES for path in self.folder.rglob(pattern)}):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()[:16]


def find_model(root: Path, setting: str) -> ModelSource:
    if name := os.environ.get(MODEL_VARIABLE):
        return ModelSource(name, Path(name).resolve() if Path(name).is_dir() else None)
    folder = (root / setting).resolve()
    if not folder.is_dir():
        return ModelSource(setting, None)
    root = root.resolve()
    if not folder.is_relative_to(root) or any(
        not path.resolve().is_relative_to(root) for path in folder.rglob("*")
    ):
        raise _cannot_load(setting, f"it leads outside the project, so name it in {MODEL_VARIABLE}")
    return ModelSource(setting, folder)


def load_model(source: ModelSource) -> Any:
    try:
        folder = source.folder or _download(source.name)
        _require_plain_data(folder)
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        return SentenceTransformer(
            str(folder),
            device="cpu",
            local_files_only=True,
            trust_remote_code=False,
            model_kwargs={"use_safetensors": True},
        )
    except Exception as error:  # the hub, torch and the tokenizers share no kind of error
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise _cannot_load(source.name, reason) from error


def _download(name: str) -> Path:
    """The hub is asked only for a model that this machine does not have yet."""
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    weights = try_to_load_from_cache(name, "model.safetensors")
    if isinstance(weights, str) and Path(weights).with_name("tokenizer_config.json").exists():
        return Path(weights).parent
    return Path(snapshot_download(name, allow_patterns=_DATA_FILES))


def _require_plain_data(folder: Path) -> None:
    if not (folder / "model.safetensors").is_file():
        raise ValueError("it has no model.safetensors, and other formats can run code")
    if any(folder.rglob("adapter_config.json")):
        raise ValueError("it is an adapter for another model")
    for path in [folder / "config.json", *folder.glob("sentence_*config.json")]:
        for key in json.loads(path.read_bytes()) if path.exists() else ():
            if key.endswith(_REDIRECTING_KEYS) and not key.startswith("_"):
                raise ValueError(f"{key} in its {path.name} could load other files")
    for layer in json.loads((folder / "modules.json").read_bytes()):
        package, _, kind = layer["type"].rpartition(".")
        if package.partition(".")[0] != "sentence_transformers" or kind not in _STANDARD_LAYERS:
            raise ValueError(f"its layer {layer['type']} is not one of {', '.join(_STANDARD_LAYERS)}")
        path = Path(os.path.normpath(folder / layer["path"]))
        if not path.is_relative_to(folder) or (kind == "Transformer" and path != folder):
            raise ValueError(f"its layer {layer['type']} is not in the model's own folder")


def _cannot_load(name: str, reason: str) -> ReqlintError:
    return ReqlintError(
        f'cannot load the embedding model "{name}": {reason.rstrip(".")}. '
        "Pass --no-embeddings to compare words alone"
    )
