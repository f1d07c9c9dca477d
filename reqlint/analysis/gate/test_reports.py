from reqlint.model import Project
from reqlint.model.files import FileTree
from reqlint.model.variants import per_whole
from reqlint.sources.code.junit import Reports, read_reports
from reqlint.storage.trees import WorkTree


def report_files(project: Project) -> FileTree:
    """Reports are build output, so they come from the disk, unless that is known to be of other code."""
    return project.files if project.config.has_only_committed_reports else WorkTree(project.root)


@per_whole
def reports(project: Project) -> Reports:
    return read_reports(report_files(project), project.config.gate.results)
