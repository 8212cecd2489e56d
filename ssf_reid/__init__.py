"""Find a person across a site's own cameras."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ssf_reid.errors import InputError, ReidError, SiteError, UsageError

if TYPE_CHECKING:
    from ssf_reid.feeding.feed import Feed, Seen
    from ssf_reid.site import Alert, Case, Match, Person, Sighting, Site, Visit, Watch, detect

__all__ = [
    "Alert",
    "Case",
    "Feed",
    "InputError",
    "Match",
    "Person",
    "ReidError",
    "Seen",
    "Sighting",
    "Site",
    "SiteError",
    "UsageError",
    "Visit",
    "Watch",
    "detect",
]


def __getattr__(name: str) -> Any:
    """The API loads on first use, so that importing one algorithm does not load them all."""
    if name in __all__:
        module = "feeding.feed" if name in ("Feed", "Seen") else "site"
        return getattr(import_module(f"ssf_reid.{module}"), name)
    raise AttributeError(name)
