from reqlint.model.positions import Location


class ReqlintError(Exception):
    """The job could not run. The message is one line for the user, with the cause and the way out."""


class SettingsError(ReqlintError):
    """A setting cannot be followed."""

    def __init__(self, location: Location, cause: str) -> None:
        super().__init__(f"{location}: {cause}")
        self.location, self.cause = location, cause


class MissingExtraError(ReqlintError):
    """A feature needs an optional dependency that is not installed."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(
            f"{feature} needs the '{extra}' extra: in a clone of reqlint, run pip install \".[{extra}]\""
        )
