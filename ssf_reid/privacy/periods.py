"""How long holds and tokens last."""

import time
from datetime import tzinfo

from ssf_reid.errors import UsageError
from ssf_reid.times import DAY_S, Time, parse_span, parse_time

LONGEST_DAYS = 3650


def expiry_s(given: Time, zone: tzinfo) -> float:
    """A span from now, such as `90d`, or a time to come. A bare date includes that day."""
    now_s = time.time()
    span_s = parse_span(given) if isinstance(given, str) else None
    at_s = parse_time(given, zone, end_of_day=True) if span_s is None else now_s + span_s
    if not now_s < at_s <= now_s + LONGEST_DAYS * DAY_S:
        raise UsageError(f"{given} is not within the next ten years; write it as 90d or a date")
    return at_s
