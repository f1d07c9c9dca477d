"""The `budget` of a requirement: a flag, a few words, or a map of `sum` and `reserve`."""

from reqlint.model.sharing import Sharing, Summation, parse_sharing
from reqlint.sources.fields.nodes import MapNode, Node, Scalar
from reqlint.sources.fields.values import ValueReader, is_empty


def read_sharing(values: ValueReader, node: Node) -> Sharing | None:
    """Whether a reserve can be read is left to a rule, since that depends on the limit and on own units."""
    if is_empty(node) or (isinstance(node, Scalar) and node.value.lower() == "false"):
        return None
    if isinstance(node, MapNode):
        return _read_map(values, node)
    # A nested list in Markdown has one part on each line.
    parts = [node] if isinstance(node, Scalar) else values.scalars(node, "budget")
    if sharing := parse_sharing("\n".join(part.value for part in parts)):
        return sharing
    values.wrong_type(node, "budget", "true, false, rss or a reserve", 'write it as in "rss, reserve 10 %"')
    return None


def _read_map(values: ValueReader, node: MapNode) -> Sharing:
    sharing = Sharing()
    for key, entry in node.entries.values():
        if key.value == "sum":
            sharing = sharing._replace(sum=values.choice(entry, "sum", Summation) or sharing.sum)
        elif key.value != "reserve":
            values.unknown(key, Sharing._fields, "setting of a budget")
        elif written := values.text(entry, "reserve"):
            if (read := parse_sharing(f"reserve {written}")) and read.sum is Summation.LINEAR:
                sharing = sharing._replace(reserve=read.reserve)
            else:
                values.wrong_type(entry, "reserve", "one amount", 'write it as in "10 %" or "0.5 kg"')
    return sharing
