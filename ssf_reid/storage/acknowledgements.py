"""Which alerts somebody has dealt with, and which still wait."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo

from ssf_reid.storage.database import AMONG, Database, listed
from ssf_reid.storage.watches import STANDING
from ssf_reid.times import shown


@dataclass(frozen=True)
class Acknowledgement:
    user: str
    time: datetime


def waiting_alerts(db: Database) -> list[int]:
    """Oldest first."""
    sql = (
        f"SELECT id FROM alerts WHERE id NOT IN (SELECT alert FROM acknowledgements) AND {STANDING}"
    )
    return sorted(row[0] for row in db.execute(sql))


def raised_among(db: Database, alerts: Sequence[int]) -> set[int]:
    sql = f"SELECT id FROM alerts WHERE raised AND id {AMONG}"
    return {row[0] for row in db.execute(sql, (listed(alerts),))}


def acknowledgements(
    db: Database, zone: tzinfo, alerts: Sequence[int]
) -> dict[int, Acknowledgement]:
    rows = db.execute(f"SELECT * FROM acknowledgements WHERE alert {AMONG}", (listed(alerts),))
    return {alert: Acknowledgement(user, shown(time_s, zone)) for alert, user, time_s in rows}


def acknowledge(db: Database, alerts: Sequence[int], user: str) -> None:
    """The first to deal with an alert keeps the credit."""
    rows = [(int(alert), user, time.time()) for alert in alerts]
    db.executemany("INSERT OR IGNORE INTO acknowledgements VALUES (?, ?, ?)", rows)


def reopen(db: Database, alerts: Sequence[int]) -> None:
    db.execute(f"DELETE FROM acknowledgements WHERE alert {AMONG}", (listed(alerts),))
