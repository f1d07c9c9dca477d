"""Pages as HTML, from the Jinja templates. Every value is escaped unless a filter here has made it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from reqlint.model import Limit, Project, Span
from reqlint.model.variants import for_variants
from reqlint.report.site.addresses import fragment
from reqlint.report.site.assets import SITE_TEMPLATES
from reqlint.report.site.notes import render_note
from reqlint.report.site.pages import Page, packed_json
from reqlint.report.site.sentences import limit_in_si, marked_sentence, marked_span
from reqlint.report.site.states import TONES
from reqlint.report.styles import counted


class Renderer:
    def __init__(self, project: Project) -> None:
        self.project = project  # may be set to one of its variants
        self._sentences: dict[tuple[object, ...], Markup] = {}  # those that variants share
        self._environment = Environment(
            loader=FileSystemLoader(SITE_TEMPLATES / "pages"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._environment.filters.update(
            badge=_badge,
            coded=_coded,
            counted=counted,
            fragment=fragment,
            grammar=self._grammar,
            marked=marked_span,
            note=render_note,
            numbered=_numbered,
            packed=packed_json,
            sentence=self._sentence,
            tone=TONES.get,
        )

    def render(self, page: Page) -> str:
        template = self._environment.get_template
        tabs = template("_tabs.html").render(tabs=page.tabs, current=page.name) if page.tabs else ""
        return tabs + template(f"{page.template}.html").render(page.context)

    def _sentence(self, text: str, faults: Sequence[Span], is_prose: bool) -> Markup:
        project = self.project
        if not project.config.variants:
            return marked_sentence(project, text, faults, is_prose)
        key = (id(project.parse(text)), is_prose, *faults)
        if key not in self._sentences:
            self._sentences[key] = marked_sentence(project, text, faults, is_prose)
        return self._sentences[key]

    def _grammar(self, text: str, variants: Sequence[str]) -> Iterator[tuple[str, str]]:
        yield "EARS pattern", str((statement := self.project.parse(text)).pattern or "none")
        readings: dict[tuple[Limit, ...], list[str]] = {}
        for name in variants:
            if (own := self.project.variants[name].parse(text)) is not statement:
                readings.setdefault(tuple(own.limits), []).append(name)
        for limits, names in readings.items() or [(statement.limits, [])]:
            named = for_variants(names if len(readings) > 1 else ())
            for limit in limits:
                yield limit.role.capitalize(), f"{limit.parameter} {limit_in_si(limit)}{named}"


@cache
def _badge(state: str) -> Markup:
    return (
        Markup('<span class="rl-badge rl-{}">{}</span>').format(TONES.get(state, "plain"), state)
        if state
        else Markup()
    )


def _coded(hint: str) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(hint))))


def _numbered(text: str, first: int) -> Markup:
    lines = str(escape(text)).split("\n")
    return Markup(
        "\n".join(f'<span id="L{number}">{line}</span>' for number, line in enumerate(lines, first))
    )
