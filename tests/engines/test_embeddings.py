import json
import shutil

import numpy as np
import pytest

from reqlint.engines import embeddings
from reqlint.engines.embedding_model import MODEL_VARIABLE, ModelSource, find_model, load_model
from reqlint.engines.embeddings import CachedEmbedder, project_embedder
from reqlint.model import ReqlintError

SOURCE = ModelSource("some/model", None)


class LetterCounts:
    """A model that needs no torch, and remembers what it was asked."""

    def __init__(self):
        self.texts = []

    def encode(self, texts, **_options):
        self.texts += texts
        counts = np.array([[text.count(letter) + 0.1 for letter in "aeiou"] for text in texts])
        return counts / np.linalg.norm(counts, axis=1, keepdims=True)


@pytest.fixture
def model(monkeypatch):
    letters = LetterCounts()
    monkeypatch.setattr(embeddings, "load_model", lambda _source: letters)
    return letters


def test_cached_vectors_equal_fresh_ones_and_need_no_model(tmp_path, model, monkeypatch):
    fresh = CachedEmbedder(tmp_path, SOURCE).embed(["pump", "valve", "pump"])
    assert model.texts == ["pump", "valve"]
    monkeypatch.delattr(embeddings, "load_model")
    assert CachedEmbedder(tmp_path, SOURCE).embed(["pump", "valve", "pump"]).tobytes() == fresh.tobytes()


def test_only_new_texts_are_embedded_and_each_model_has_its_own_vectors(tmp_path, model):
    CachedEmbedder(tmp_path, SOURCE).embed(["pump"])
    CachedEmbedder(tmp_path, SOURCE).embed(["pump", "valve"])
    CachedEmbedder(tmp_path, ModelSource("other/model", None)).embed(["pump"])
    assert model.texts == ["pump", "valve", "pump"]


@pytest.mark.parametrize("damage", [lambda data: data[:-3], lambda data: data[:-1] + b"?", lambda _: b""])
def test_a_damaged_cache_is_made_again(tmp_path, model, damage):
    fresh = CachedEmbedder(tmp_path, SOURCE).embed(["pump", "valve"])
    (path,) = (tmp_path / ".reqlint-cache").glob("vectors-*")
    path.write_bytes(damage(path.read_bytes()))
    assert CachedEmbedder(tmp_path, SOURCE).embed(["pump", "valve"]).tobytes() == fresh.tobytes()
    assert len(model.texts) == 4


def test_there_is_no_embedder_without_the_extra(workspace, monkeypatch):
    workspace.document("sys", "The pump shall start.")
    monkeypatch.setattr(embeddings, "find_spec", lambda _name: None)
    assert project_embedder(workspace.load()) is None


def test_only_the_environment_may_name_a_folder_outside_the_project(workspace, tmp_path, monkeypatch):
    (tmp_path / "model").mkdir()
    with pytest.raises(ReqlintError, match="outside the project"):
        find_model(workspace.root, "../model")
    monkeypatch.setenv(MODEL_VARIABLE, str(tmp_path / "model"))
    assert find_model(workspace.root, "anything").folder == (tmp_path / "model").resolve()


@pytest.mark.parametrize(
    ("weights", "layer", "reason"),
    [
        (
            "pytorch_model.bin",
            {"type": "sentence_transformers.models.Transformer", "path": ""},
            "no model.safetensors",
        ),
        (
            "model.safetensors",
            {"type": "own_code.Transformer", "path": ""},
            "own_code.Transformer is not one of",
        ),
        (
            "model.safetensors",
            {"type": "sentence_transformers.models.Transformer", "path": "inner"},
            "own folder",
        ),
        ("model.safetensors", {"type": "sentence_transformers.models.Pooling", "path": "../x"}, "own folder"),
    ],
)
def test_a_model_that_is_more_than_data_is_refused(workspace, weights, layer, reason):
    workspace.write(f"model/{weights}", b"")
    workspace.write("model/modules.json", json.dumps([layer]))
    with pytest.raises(ReqlintError, match=f"{reason}.*--no-embeddings"):
        load_model(find_model(workspace.root, "model"))


@pytest.mark.models
def test_the_default_model_gives_the_same_vectors_by_name_and_from_a_folder(workspace):
    workspace.document("sys", "The pump shall start.")
    texts = ["The car shall halt.", "The vehicle must come to a stop.", "Invoices are sent monthly."]
    embedder = project_embedder(workspace.load())
    halt, stop, invoice = vectors = embedder.embed(texts)
    assert halt @ stop > halt @ invoice + 0.3

    from huggingface_hub import try_to_load_from_cache

    downloaded = try_to_load_from_cache(embedder.name, "modules.json").removesuffix("modules.json")
    shutil.copytree(downloaded, workspace.root / "model")
    workspace.write("reqlint.yml", "engines: {embeddings: model}")
    assert project_embedder(workspace.load()).embed(texts).tobytes() == vectors.tobytes()


def test_a_model_may_not_point_at_other_files(workspace):
    workspace.write("model/model.safetensors", b"")
    workspace.write("model/sentence_bert_config.json", '{"tokenizer_name_or_path": "elsewhere"}')
    with pytest.raises(ReqlintError, match="tokenizer_name_or_path"):
        load_model(find_model(workspace.root, "model"))
