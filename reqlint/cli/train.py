import os
from pathlib import Path

import click

from reqlint.cli.output import show, tell
from reqlint.report.training import render_training
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.train import TrainingOptions, train_classifier


@click.command()
@click.option("--output", type=click.Path(path_type=Path), help="A new folder.  [default: models/classifier]")
@click.option(
    "--model",
    "encoder",
    default="distilbert/distilbert-base-uncased",
    show_default=True,
    help="The encoder to start from, by name or folder.",
)
@click.option(
    "--epochs", type=click.IntRange(1), default=8, show_default=True, help="Of supervised training."
)
@click.option("--adaptation-epochs", type=click.IntRange(1), default=3, show_default=True)
@click.option("--accept-defaults", is_flag=True, help="Learn from the classes that nobody corrected, too.")
def train(
    output: Path | None, encoder: str, epochs: int, adaptation_epochs: int, accept_defaults: bool
) -> None:
    """Fine-tune the classifier on this project's text and labels."""
    project = load_project(find_root(Path.cwd()))
    output = output or project.root / "models" / "classifier"
    options = TrainingOptions(encoder, epochs, adaptation_epochs, accept_defaults)
    report = train_classifier(project, output, options, tell)
    show(render_training(report.held_out, report.f1))
    show(f"\nSaved the adapted model, trained on {report.trained_on} texts. To use it, add to reqlint.yml:\n")
    show(f"engines:\n  classifier: {Path(os.path.relpath(output, project.root)).as_posix()}\n")
