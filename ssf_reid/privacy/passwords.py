"""Hash passwords with scrypt."""

import hashlib
import hmac
import secrets
import unicodedata

from ssf_reid.errors import UsageError

SHORTEST, LONGEST = 10, 200
COST = (2**15, 8, 3)
"""scrypt's n, r and p: 32 MB for each attempt. Each hash names its own, so these can rise."""


def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise UsageError(f"a password must have {SHORTEST} to {LONGEST} characters")
    return _hash(password, secrets.token_hex(16), *COST)


def matches(password: str, stored: str | None) -> bool:
    """Takes as long when there is no such user, so that time does not tell which names exist."""
    _, n, r, p, salt, _ = (stored or "scrypt${}${}${}$00$".format(*COST)).split("$")
    return hmac.compare_digest(_hash(password, salt, int(n), int(r), int(p)), stored or "")


def _hash(password: str, salt: str, n: int, r: int, p: int) -> str:
    typed = unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
    key = hashlib.scrypt(typed, salt=bytes.fromhex(salt), n=n, r=r, p=p, maxmem=256 * n * r)
    return f"scrypt${n}${r}${p}${salt}${key.hex()}"
