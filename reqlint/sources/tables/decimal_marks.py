"""Which mark of a number is the decimal one."""

import re

NUMBER = re.compile(r"(?<![^\Wx])(?<![.,])\d+(?:[.,]\d+)+(?![.,]?\d)")
EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
OTHER = {".": ",", ",": "."}
_FORMS = {
    mark: re.compile(rf"(?:\d+|[1-9]\d{{0,2}}(?:[{other}]\d{{3}})+)(?:[{mark}]\d+)?")
    for mark, other in OTHER.items()
}


def mark_of(number: str) -> str:
    """The decimal mark of the one notation that the number fits. A date or a version fits none."""
    fitting = [mark for mark, form in _FORMS.items() if form.fullmatch(number)]
    return fitting[0] if len(fitting) == 1 else ""


def with_decimal_points(text: str, usual: str) -> str:
    """`usual` is the decimal mark to assume in 1.200 and 1,200. Without one, those raise ValueError."""

    def plain(found: re.Match[str]) -> str:
        number = found[0]
        if not (mark := usual if EITHER.fullmatch(number) else mark_of(number)):
            raise ValueError(number)
        return number.replace(OTHER[mark], "").replace(mark, ".")

    return text if usual == "." and "," not in text else NUMBER.sub(plain, text)
