"""Typed values with no I/O.

They are named tuples, because `lint` has to start fast and makes many of them: a frozen dataclass
costs several times as much to define and to create.
"""

from reqlint.model.document import Document, DocumentKind, Section, Term
from reqlint.model.errors import MissingExtraError, ReqlintError
from reqlint.model.findings import Finding, Fix, Mark, Severity
from reqlint.model.limits import Interval, Limit, Role
from reqlint.model.positions import Location, Place, Span
from reqlint.model.project import Project, per_project
from reqlint.model.relations import Basis, Relation, RelationType
from reqlint.model.requirement import Requirement, Status, Verification
from reqlint.model.settings.config import Config
from reqlint.model.statement import Statement
from reqlint.model.syntax import Action, Clause, Pattern
from reqlint.model.tokens import Phrase, Token, TokenKind
from reqlint.model.vocabulary import Vocabulary

__all__ = [
    "Action", "Basis", "Clause", "Config", "Document", "DocumentKind", "Finding", "Fix", "Interval",
    "Limit", "Location", "Mark", "MissingExtraError", "Pattern", "Phrase", "Place", "Project", "Relation",
    "RelationType", "ReqlintError", "Requirement", "Role", "Section", "Severity", "Span", "Statement",
    "Status", "Term", "Token", "TokenKind", "Verification", "Vocabulary", "per_project",
]  # fmt: skip
