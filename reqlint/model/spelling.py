from collections.abc import Iterable


def did_you_mean(written: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """A hint that names the nearest known word, or nothing if none is near."""
    # Only a run with a fault pays for this import.
    from difflib import get_close_matches

    by_lower_case = {word.lower(): word for word in known}
    nearest = get_close_matches(written.lower(), by_lower_case, n=1, cutoff=likeness)
    return f'did you mean "{by_lower_case[nearest[0]]}"?' if nearest else ""
