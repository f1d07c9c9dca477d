"""What the default classifier sees of a statement."""

import math
from functools import cache

from reqlint.language.phrases import PhraseTable
from reqlint.language.words import MODALS, content_words, stem
from reqlint.model import Role, Statement, Token, TokenKind

# A marker stands for many words, so it counts for more than one of them.
_MARKER = 0.5


def features_of(statement: Statement) -> dict[str, float]:
    words = dict.fromkeys(word for word in content_words(statement.tokens) if word not in MODALS)
    features = dict.fromkeys(words, 1 / math.sqrt(len(words))) if words else {}
    stems = [Token(each.kind, each.text, stem(each.lower), 0, 0, False) for each in statement.tokens]
    markers = [f"quality:{found.meaning}" for found in _qualities().find(stems)]
    markers += [
        "limit" for limit in statement.limits if limit.role is not Role.CONDITION and limit.unit != "1"
    ]
    markers += ["number" for token in statement.tokens if token.kind is TokenKind.NUMBER]
    markers += ["clause" for clause in statement.clauses if clause.is_ears and not clause.is_trailing]
    markers += [f"verb:{stem(action.verb)}" for action in statement.actions[:1]]
    if statement.is_negated:
        markers.append("negated")
    return features | {f"<{marker}>": _MARKER for marker in markers}


@cache
def _qualities() -> PhraseTable:
    meanings = PhraseTable.load("qualities").meanings
    return PhraseTable({" ".join(map(stem, phrase.split())): quality for phrase, quality in meanings.items()})
