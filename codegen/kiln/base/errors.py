"""Failures that `diagnostics` cannot point at."""


class CommandError(Exception):
    """A failure with no place in a file. `status` is 1 for bad input and 2 for a wrong call."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status
