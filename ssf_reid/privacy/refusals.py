"""The errors that the HTTP API answers with statuses of their own."""

from ssf_reid.errors import InputError, ReidError


class MissingError(InputError):
    """What was asked for does not exist, or no longer does."""


class SignInError(ReidError):
    """A password or link is not good."""


class TooManyAttempts(SignInError):
    def __init__(self, wait_s: int) -> None:
        super().__init__(f"too many attempts to sign in; try again in {wait_s} seconds")
        self.wait_s = wait_s
