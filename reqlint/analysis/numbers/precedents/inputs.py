from reqlint.model import Project
from reqlint.model.reviews import DeclaredPairing, DeclaredVerdict, Stamp
from reqlint.model.variants import per_whole
from reqlint.sources.records.store import FOLDERS


@per_whole
def link_records(project: Project) -> list[str]:
    """The version of the records that bear on links, as the context of a table. None of them is parsed."""
    kinds = (Stamp, DeclaredPairing, DeclaredVerdict) if project.keeper else ()
    return [project.files.version_of(FOLDERS[kind]) for kind in kinds]
