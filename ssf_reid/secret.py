"""Read a secret from where a pipeline file says it is."""

import os
from pathlib import Path

from ssf_reid.errors import InputError


def read_secret(key: str, variable: str | None, file: str | None) -> str | None:
    """From the variable that `KEY_env` names, or the file that `KEY_file` does.

    Neither name is repeated in an error, in case it is the secret itself by mistake.
    """
    if variable:
        if variable not in os.environ:
            raise InputError(f"the environment variable that {key}_env names is not set")
        return os.environ[variable]
    try:
        return Path(file).read_text(encoding="utf-8-sig").rstrip("\n") if file else None
    except (OSError, UnicodeDecodeError) as error:
        cause = getattr(error, "strerror", "it is not UTF-8 text")
        raise InputError(f"the file that {key}_file names cannot be read: {cause}") from None
