"""The errors that users meet. Each message says what was wrong, where, and what to do next."""


class ReidError(Exception):
    """Anything that the command line shows as one line, with exit status 1."""


class InputError(ReidError, ValueError):
    """A file, stream or setting cannot be used."""


class UsageError(InputError):
    """The call itself is wrong: exit status 2."""


class SiteError(ReidError):
    """The site cannot be opened, read or written."""


class StageError(ReidError):
    """A stage failed for a reason of its own, which is this error's cause."""


class MissingError(InputError):
    """What was asked for does not exist, or no longer does."""


class SignInError(ReidError):
    """A password or link is not good."""


class TooManyAttempts(SignInError):
    def __init__(self, wait_s: int) -> None:
        super().__init__(f"too many attempts to sign in; try again in {wait_s} seconds")
        self.wait_s = wait_s
