"""Text that is too long for its place. `reqlint.shortened` does the same for what the browser cuts."""

import re

_NUMBER = re.compile(r"[\W\d]*[\d±×+–-]")  # or a sign between two
_OPEN_NUMBER_IN_WORD = re.compile(r"(?<![!-~])[+-]?\d[!-~]*\s?[!-~]*$")


def shortened(text: str, most: int) -> str:
    """On one line, with a mark if it is cut. A number keeps what follows it, or goes with it."""
    text = " ".join(text.split())
    if len(text) <= most:
        return text
    space = text.rfind(" ", 0, most)
    if space < most / 2:  # as in Chinese
        return f"{_OPEN_NUMBER_IN_WORD.sub('', text[: most - 1]) or text[: most - 1]}…"
    words = text[:space].split(" ")
    while len(words) > 1 and _NUMBER.fullmatch(words[-1]):
        words.pop()
    return f"{' '.join(words)} …"
