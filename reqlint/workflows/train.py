"""Train a classifier on the project's own text and labels."""

import random
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from reqlint.engines.classifier.default import default_classifier
from reqlint.engines.classifier.fine_tuning import SEED, Progress, adapt, supervise
from reqlint.engines.classifier.scores import f1_by_class
from reqlint.model import Project, ReqlintError
from reqlint.model.classes import TextClass

FEWEST_OF_A_CLASS = 4
_HELD_OUT_SHARE = 0.3
_PROSE = re.compile(r"[^\W\d]")

Labelled = list[tuple[str, TextClass]]


class TrainingOptions(NamedTuple):
    encoder: str
    epochs: int
    adaptation_epochs: int
    accept_defaults: bool = False


class TrainingReport(NamedTuple):
    trained_on: int
    held_out: Mapping[TextClass, int]
    f1: Mapping[str, Mapping[TextClass, float]]  # by method


def train_classifier(
    project: Project, output: Path, options: TrainingOptions, progress: Progress
) -> TrainingReport:
    if output.exists() and not (output.is_dir() and not any(output.iterdir())):
        raise ReqlintError(f"{output} is in use; delete it, or choose another --output")
    labels = dict(_labels(project))
    unlabelled = list(
        dict.fromkeys(each.text for each in project.requirements.values() if each.text not in labels)
    )
    training, held_out = _split(labels)
    domain_texts = [text for text, _ in training] + unlabelled
    if options.accept_defaults:
        training += zip(unlabelled, _default_labels(project, unlabelled), strict=True)
    _require_each_class(training, held_out)

    texts, wanted = [text for text, _ in held_out], [label for _, label in held_out]
    f1 = {"default": f1_by_class(_default_labels(project, texts), wanted)}
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output.parent, prefix=".training-") as scratch:
        adapted, finished = f"{scratch}/adapted", f"{scratch}/finished"
        adapt(options.encoder, domain_texts, options.adaptation_epochs, adapted, progress)
        for method, encoder in {"without adaptation": options.encoder, "with adaptation": adapted}.items():
            progress(f"training {method}")
            classifier = supervise(encoder, training, options.epochs, progress)
            f1[method] = f1_by_class([found.label for found in classifier.classify(texts)], wanted)
        classifier.save(finished)
        Path(finished).replace(output)
    return TrainingReport(len(training), {label: wanted.count(label) for label in TextClass}, f1)


def _labels(project: Project) -> Iterator[tuple[str, TextClass]]:
    """What the sources say: section titles are headers, their notes information, and `class` is a label."""
    for document in project.documents:
        titles = [section.title for section in document.sections] + [
            each.section for each in document.requirements
        ]
        yield from ((title, TextClass.HEADER) for title in titles if title)
        for notes in (document.notes, *(section.notes for section in document.sections)):
            paragraphs = (" ".join(paragraph.split()) for paragraph in notes.split("\n\n"))
            yield from ((paragraph, TextClass.INFO) for paragraph in paragraphs if _PROSE.match(paragraph))
    yield from ((each.text, each.text_class) for each in project.requirements.values() if each.text_class)


def _default_labels(project: Project, texts: list[str]) -> list[TextClass]:
    return [found.label for found in default_classifier().classify(list(map(project.parse, texts)))]


def _split(labels: Mapping[str, TextClass]) -> tuple[Labelled, Labelled]:
    training: Labelled = []
    held_out: Labelled = []
    for wanted in TextClass:
        examples = sorted((text, label) for text, label in labels.items() if label is wanted)
        random.Random(SEED).shuffle(examples)
        count = round(len(examples) * _HELD_OUT_SHARE)
        held_out += examples[:count]
        training += examples[count:]
    return training, held_out


def _require_each_class(training: Labelled, held_out: Labelled) -> None:
    """Headers and information may be absent, as in a project that holds nothing but requirements."""
    labels = [label for _, label in (*training, *held_out)]
    for label in (TextClass.FUNCTIONAL, TextClass.NON_FUNCTIONAL):
        if (count := labels.count(label)) < FEWEST_OF_A_CLASS:
            raise ReqlintError(
                f"training needs at least {FEWEST_OF_A_CLASS} requirements with `class: {label}`, and there "
                f"are {count}; label more, or pass --accept-defaults to learn from uncorrected classes too"
            )
