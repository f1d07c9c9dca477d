from pathlib import Path

import click

from reqlint.cli.llm import LlmOptions, llm_options, worded
from reqlint.cli.options import embeddings_option, format_option
from reqlint.cli.output import show
from reqlint.report.answers import render_answer
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.ask import ask_project


@click.command()
@click.argument("text", nargs=-1, required=True)
@format_option("text", "json")
@embeddings_option
@llm_options
def ask(text: tuple[str, ...], output_format: str, embeddings: bool, llm: LlmOptions | None) -> None:
    """Answer a question from the knowledge graph, with sources.

    TEXT asks for a value ("How heavy is the frame?"), a range, parts, or what is required of something.
    """
    project = load_project(find_root(Path.cwd()))
    answer = ask_project(project, " ".join(text), embeddings=embeddings)
    if llm and (wording := worded(project, answer, llm)):
        answer = answer._replace(wording=wording, engines=(*answer.engines, "llm"))
    show(render_answer(answer, output_format))
