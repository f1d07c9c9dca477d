from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from reqlint.model.fields import FieldDeclaration
from reqlint.model.findings import Severity
from reqlint.model.relations import LinkDeclaration
from reqlint.model.settings.delivery import DeliverySettings
from reqlint.model.settings.engines import EngineSettings
from reqlint.model.settings.feasibility import FeasibilitySettings
from reqlint.model.settings.gate import GateSettings
from reqlint.model.settings.llm import LlmSettings
from reqlint.model.settings.site import SiteSettings
from reqlint.model.settings.suggestions import SuggestionSettings


class RuleSettings(NamedTuple):
    """Written as a severity alone, or as a map of `severity` and the rule's options."""

    severity: Severity | None = None
    options: Mapping[str, str] = {}


class WordListChanges(NamedTuple):
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()


class BindingWord(StrEnum):
    """The word that makes a sentence a requirement."""

    SHALL = "shall"
    MUST = "must"
    SHOULD = "should"
    WILL = "will"


class Config(NamedTuple):
    title: str = "Requirements"
    sources: tuple[str, ...] = ("requirements-src",)
    rules: Mapping[str, RuleSettings] = {}  # by rule or by group
    fields: Mapping[str, FieldDeclaration] = {}
    ids: Mapping[str, str] = {}  # from a document's name to the pattern of its IDs
    units: Mapping[str, str] = {}
    decimal_comma: bool = False
    modal: BindingWord = BindingWord.SHALL
    words: Mapping[str, WordListChanges] = {}
    variants: tuple[str, ...] = ()
    gate: GateSettings = GateSettings()
    feasibility: FeasibilitySettings = FeasibilitySettings()
    engines: EngineSettings = EngineSettings()
    suggestions: SuggestionSettings = SuggestionSettings()
    llm: LlmSettings = LlmSettings()
    site: SiteSettings = SiteSettings()
    project_id: str = ""  # keeps its ReqIF identifiers apart from those of other projects
    roles: Mapping[str, tuple[str, ...]] = {}  # the email addresses of each one's holders
    keys: Mapping[str, tuple[str, ...]] = {}  # public SSH keys, by email address
    links: Mapping[str, LinkDeclaration] = {}  # the project's own types
    delivery: DeliverySettings = DeliverySettings()
    # The day on which waivers are judged, or empty for today. It is of one run, and no file can set it.
    as_of: str = ""
    # Also of one run: the test reports on disk are of other code, so only committed ones count.
    has_only_committed_reports: bool = False


SETTINGS = tuple(name for name in Config._fields if name not in ("as_of", "has_only_committed_reports"))
