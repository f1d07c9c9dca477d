"""Adaptive fine-tuning: masked-language-model adaptation, then supervised training on labels."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from reqlint.engines.classifier.encoder import (
    BATCH,
    LABELS,
    MOST_TOKENS,
    EncoderClassifier,
    load_pretrained,
    prepared,
)
from reqlint.model.classes import TextClass

T = TypeVar("T")
Progress = Callable[[str], None]

SEED = 1
_MASKED_SHARE = 0.15
# Narrow encoders need larger steps: this gives BERT's usual 5e-5 at its width of 768.
_RATE_TIMES_WIDTH = 0.04


def adapt(base: str, texts: Sequence[str], epochs: int, folder: str, progress: Progress) -> None:
    """Teach an encoder the project's language by masking words, and save it in the folder."""
    tokenizer = load_pretrained("AutoTokenizer", base)
    import torch
    from transformers import DataCollatorForLanguageModeling

    torch.manual_seed(SEED)
    model = load_pretrained("AutoModelForMaskedLM", base)
    mask = DataCollatorForLanguageModeling(tokenizer, mlm_probability=_MASKED_SHARE)

    def loss(batch: Sequence[str]) -> Any:
        rows = [tokenizer(prepared(text), truncation=True, max_length=MOST_TOKENS) for text in batch]
        return model(**mask(rows)).loss

    _optimise(model, texts, loss, epochs, lambda step: progress(f"adapting: {step}"))
    EncoderClassifier(tokenizer, model).save(folder)


def supervise(
    encoder: str, labelled: Sequence[tuple[str, TextClass]], epochs: int, progress: Progress
) -> EncoderClassifier:
    """Put a classification head on the encoder's first token, and train both."""
    tokenizer = load_pretrained("AutoTokenizer", encoder)
    import torch

    torch.manual_seed(SEED)
    names = {index: str(label) for index, label in enumerate(LABELS)}
    model = load_pretrained("AutoModelForSequenceClassification", encoder, id2label=names)
    classifier = EncoderClassifier(tokenizer, model)
    counts = Counter(label for _, label in labelled)
    balance = torch.tensor([1 / max(counts[label], 1) for label in LABELS])

    def loss(batch: Sequence[tuple[str, TextClass]]) -> Any:
        logits = model(**classifier.encode([text for text, _ in batch])).logits
        wanted = torch.tensor([LABELS.index(label) for _, label in batch])
        return torch.nn.functional.cross_entropy(logits, wanted, weight=balance)

    _optimise(model, labelled, loss, epochs, progress)
    return classifier


def _optimise(
    model: Any, examples: Sequence[T], loss_of: Callable[[Sequence[T]], Any], epochs: int, progress: Progress
) -> None:
    import torch

    optimiser = torch.optim.AdamW(model.parameters(), lr=_RATE_TIMES_WIDTH / model.config.hidden_size)
    shuffled, order = list(examples), random.Random(SEED)
    model.train()
    for epoch in range(1, epochs + 1):
        order.shuffle(shuffled)
        losses = []
        for first in range(0, len(shuffled), BATCH):
            loss = loss_of(shuffled[first : first + BATCH])
            # In a small batch, chance may mask no word at all.
            if torch.isfinite(loss):
                optimiser.zero_grad()
                loss.backward()
                torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
                optimiser.step()
                losses.append(loss.item())
        progress(f"epoch {epoch} of {epochs}, loss {sum(losses) / max(len(losses), 1):.3f}")
