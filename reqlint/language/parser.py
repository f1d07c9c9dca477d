from reqlint.language.limits import read_limits
from reqlint.language.sentence import parse_sentence
from reqlint.language.tokens import tokenize
from reqlint.model import Statement, Vocabulary

PLAIN_VOCABULARY = Vocabulary()


def parse_statement(text: str, vocabulary: Vocabulary = PLAIN_VOCABULARY) -> Statement:
    """Read any text. What is not understood is left out of the statement, and nothing raises."""
    return read_limits(parse_sentence(text, tokenize(text)), vocabulary)
