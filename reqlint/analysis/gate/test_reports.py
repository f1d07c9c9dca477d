from reqlint.model import Project
from reqlint.model.variants import per_whole
from reqlint.sources.code.junit import Reports, read_reports
from reqlint.storage.trees import WorkTree


@per_whole
def reports(project: Project) -> Reports:
    """Reports are build output, so they come from the disk whatever revision the project is at."""
    return read_reports(WorkTree(project.root), project.config.gate.results)
