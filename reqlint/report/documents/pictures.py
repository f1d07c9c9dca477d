"""The pictures that notes show, in a form that both writers can place."""

import posixpath
import warnings
from base64 import b64decode
from io import BytesIO
from urllib.parse import unquote

from lxml import etree
from PIL import ExifTags, Image, ImageOps

from reqlint.model import Project, ReqlintError
from reqlint.report.documents.blocks import Picture
from reqlint.report.documents.typesetting import rasterised

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
_POINTS_PER_PIXEL = 0.75


class PictureError(ReqlintError):
    """Its message completes "the picture …"."""


def load_picture(project: Project, source: str, written: str, description: str) -> Picture:
    """`written` is its address in the notes of the file `source`."""
    content = _content(project, source, written)
    is_drawing = written.lower().partition("#")[0].partition("?")[0].endswith(".svg")
    try:
        picture = _drawing(content) if is_drawing else _bitmap(content)
    except Exception:  # On a damaged file the decoders raise anything.
        raise PictureError("is damaged, or is not PNG, JPEG, SVG, GIF, WebP, BMP or TIFF") from None
    return picture._replace(description=description)


def words_in(picture: Picture) -> str:
    """Those that need a font."""
    if picture.format != "svg":
        return ""
    root = etree.fromstring(picture.content, etree.XMLParser(resolve_entities=False, huge_tree=True))
    return " ".join(words for text in root.iter("{*}text") for words in text.itertext())


def _content(project: Project, source: str, written: str) -> bytes:
    if written.startswith("data:image/"):
        try:
            return b64decode(unquote(written.partition(",")[2]))
        except ValueError:
            raise PictureError("is damaged") from None
    name = unquote(written.partition("#")[0].partition("?")[0]).replace("\\", "/")
    if ":" in name or name.startswith("//"):
        raise PictureError("is not in the project, and nothing is fetched")
    try:
        content = project.files.read(
            posixpath.normpath(posixpath.join(posixpath.dirname(source), name)).lstrip("/")
        )
    except ReqlintError:
        raise PictureError("lies outside the project, or cannot be read") from None
    if content is None:
        raise PictureError("is missing")
    return content


def _drawing(content: bytes) -> Picture:
    with Image.open(BytesIO(rasterised(content, pixels_per_inch=72))) as image:
        picture = Picture(content, "svg", image.width, image.height)
    words_in(picture)
    return picture


def _bitmap(content: bytes) -> Picture:
    """A photograph is kept as it is, unless only its metadata says which way is up."""
    Image.init()
    formats = [name for name in _FORMATS if name in Image.OPEN]
    with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content), formats=formats) as image:
        is_photograph = image.format in ("JPEG", "MPO")
        is_upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
        upright = ImageOps.exif_transpose(image) or image
        if not (is_photograph and is_upright and image.mode in ("RGB", "L") and "jfif" in image.info):
            saved = BytesIO()
            converted = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
            converted.save(saved, "JPEG" if is_photograph else "PNG", quality=92, icc_profile=None)
            content = saved.getvalue()
        width, height = (pixels * _POINTS_PER_PIXEL for pixels in upright.size)
    return Picture(content, "jpg" if is_photograph else "png", width, height)
