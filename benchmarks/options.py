"""The command-line options that several benchmarks have."""

import argparse
from collections.abc import Collection


class Options(argparse.ArgumentParser):
    """The command line of `python -m MODULE`. It has `--write` unless `writes` is false."""

    def __init__(self, module: str, about: str | None, writes: bool = True) -> None:
        super().__init__(f"python -m {module}", description=about)
        if writes:
            self.add_argument("--write", action="store_true", help="put the figures in the docs")

    def add_parts(self, parts: Collection[str]) -> None:
        """Add `parts`: the names of the tables to make, which are all of them by default."""
        names = ", ".join(parts)

        def known(name: str) -> str:  # Before Python 3.12, `choices` refuses an empty list.
            if name not in parts:
                raise argparse.ArgumentTypeError(f"there is no part {name!r}; choose from {names}")
            return name

        about = f"{names}; default all"
        self.add_argument(
            "parts", nargs="*", type=known, default=list(parts), metavar="PART", help=about
        )

    def add_clip(self) -> None:
        """Add `--clip`, for `labelled_clips`."""
        self.add_argument("--clip", choices=["terrace", "venice", "pets"], help="use one clip")

    def refuse_partial_write(self, asked: argparse.Namespace, partial: bool, remedy: str) -> None:
        """Stop if `--write` would replace a table with one that lacks rows or columns."""
        if asked.write and partial:
            self.error(f"--write needs whole tables; {remedy}")
