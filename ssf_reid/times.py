"""Times as people type them and recorders name files. Inside, they are seconds since 1970."""

import re
import time
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import tzlocal

from ssf_reid.errors import InputError, UsageError

Time = str | datetime
DAY_S = 86400
_UNITS_S = {"s": 1, "m": 60, "h": 3600, "d": DAY_S, "w": 7 * DAY_S}
_SPAN = re.compile(
    r"(\d{1,10}(?:\.\d+)?) ?"
    r"(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?) ?"
)

Expiry = Time | timedelta


def zone_named(name: str | None) -> tzinfo:
    """None is the machine's own zone."""
    try:
        return tzlocal.get_localzone() if name is None else ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        if name is None:  # TZ holds a rule, not a name.
            return datetime.now().astimezone().tzinfo or UTC
        raise InputError(f"{name!r} is not a time zone; use a name such as Europe/Paris") from None


def shown(time_s: float, zone: tzinfo) -> datetime:
    return datetime.fromtimestamp(round(time_s, 3), zone)


def with_iso_times(record: object, timespec: str = "milliseconds") -> dict[str, Any]:
    """A record's fields by name, with its times in ISO 8601."""
    return {
        name: value.isoformat(timespec=timespec) if isinstance(value, datetime) else value
        for name, value in vars(record).items()
    }


def parse_span(text: str) -> float | None:
    """Seconds in a text such as `90s`, `2h` or `1h30m`."""
    _refuse_months(text, "M")
    text = text.strip().lower()
    if not text or _SPAN.sub("", text):
        return None
    return sum(float(count) * _UNITS_S[unit[0]] for count, unit in _SPAN.findall(text))


def _refuse_months(text: str, letters: str) -> None:
    if found := re.fullmatch(rf"\s*([\d.]+) ?[{letters}](?:\s*ago)?\s*", text):
        raise UsageError(
            f"{text!r} could be minutes or months; write {found[1]}min, or days such as 90d"
        )


def parse_time(given: Time, zone: tzinfo, end_of_day: bool = False) -> float:
    """An ISO 8601 time, a time today or yesterday, or a span ago. A bare date is its midnight.

    With `end_of_day`, a bare date includes that day, and a time without seconds that minute.
    """
    if isinstance(given, datetime):
        return _placed(given, zone)
    _refuse_months(given, "M")
    text = " ".join(given.lower().split())
    if (span_s := 0.0 if text == "now" else parse_span(text.removesuffix("ago"))) is not None:
        return time.time() - span_s
    if re.match(r"\d{1,2}[-/.]\d{1,2}[-/.]\d{2,4}\b", text):
        raise UsageError(f"{given!r} could be day first or month first; write it as 2027-03-14")
    today = datetime.now(zone).date()
    text = re.sub(r"^(?=\d\d?:)", "today ", text).replace("today", str(today))
    text = text.replace("yesterday", str(today - timedelta(days=1))).replace("/", "-")
    text = re.sub(r"(?<=[ t])(?=\d:)", "0", text).upper()
    try:
        moment = datetime.fromisoformat(text)
        if end_of_day and len(text) <= len(str(date.min)):
            moment += timedelta(days=1, microseconds=-1)
        elif end_of_day and re.search(r"[ T]\d\d:\d\d(?![:\d])", text):
            moment += timedelta(minutes=1, microseconds=-1)
        if not 1970 < moment.year < 3000:
            raise ValueError
    except (ValueError, OverflowError):
        examples = "2027-03-14 09:30, 09:30, yesterday 18:00 or 2h"
        raise UsageError(f"{given!r} is not a time; write it as {examples}") from None
    return _placed(moment, zone)


def readings_of(moment: datetime, zone: tzinfo) -> tuple[float, float]:
    """The two instants that a time may mean. They differ only when the clocks change."""
    first, second = (moment.replace(tzinfo=moment.tzinfo or zone, fold=fold) for fold in (0, 1))
    return first.timestamp(), second.timestamp()


def _placed(moment: datetime, zone: tzinfo) -> float:
    if moment.tzinfo:
        return moment.timestamp()
    first_s, second_s = readings_of(moment, zone)
    if first_s != second_s:
        fault = "came twice" if first_s < second_s else "was skipped"
        example = moment.replace(tzinfo=zone).isoformat()
        raise UsageError(
            f"{moment} {fault} in {zone}, as the clocks changed; add its offset, as in {example}"
        )
    return first_s


def expiry_s(given: Expiry, zone: tzinfo, longest_days: int = 3650) -> float:
    """When a watch or a token ends: after a span such as `90d`, or at a time to come.

    A bare date includes that day.
    """
    now_s = time.time()
    if isinstance(given, timedelta):
        at_s = now_s + given.total_seconds()
    elif isinstance(given, str) and (span_s := parse_span(given)) is not None:
        at_s = now_s + span_s
    else:
        at_s = parse_time(given, zone, end_of_day=True)
    if not now_s < at_s <= now_s + longest_days * DAY_S:
        raise UsageError(
            f"it must expire within {longest_days} days from now, not at {given}; "
            "write a span such as 2h or 90d, or a date"
        )
    return at_s


def kept_until_s(given: Expiry, zone: tzinfo) -> float:
    """As `expiry_s`, for a hold or a case, where `6m` more likely means months than minutes."""
    _refuse_months(str(given), "mM")
    return expiry_s(given, zone)
