import csv
import io
import re

from reqlint.exchange.exports.layouts import Sheet

# What a spreadsheet would run, unless it is just a signed number. `import` takes the apostrophe off again.
_FORMULA = re.compile(r"(?![+-][\d.]+\Z)'*[=+\-@]")


def render_csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in (sheet.header, *sheet.rows)
    )
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    return text.getvalue().encode("utf-8-sig")
