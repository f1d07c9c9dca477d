"""Edits of source files that change only the bytes they must."""

from reqlint.sources.editing.edits import Edits

__all__ = ["Edits"]
