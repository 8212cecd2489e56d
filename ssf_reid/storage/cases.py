"""Read and write cases: their probes, marks and notes."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Literal

from ssf_reid.storage.database import AMONG, Database, listed
from ssf_reid.storage.holds import LAPSED, LAST_JUMP
from ssf_reid.storage.marks import are_parted, confirmed_with
from ssf_reid.times import shown

Verdict = Literal["probe", "same", "different"]
Pairs = dict[tuple[int, int], bool]
"""Whether two sightings, the lower number first, show one person."""


@dataclass(frozen=True)
class CaseHeading:
    case: int
    title: str
    reason: str
    wearing: str
    """A witness's description of the person, or nothing."""
    user: str
    opened: datetime
    expires: datetime
    held: bool
    """Whether a hold on one of its sightings keeps it past its expiry."""


@dataclass(frozen=True)
class CaseMark:
    sighting: int
    verdict: Verdict
    user: str
    """Empty if the sighting took the place of a deleted one of the same person."""
    time: datetime


@dataclass(frozen=True)
class Note:
    note: int
    user: str
    time: datetime
    text: str


def add_case(
    db: Database, title: str, reason: str, wearing: str, user: str, expires_s: float
) -> int:
    sql = f"INSERT INTO cases VALUES (NULL, ?, ?, ?, ?, ?, ?, {LAST_JUMP}) RETURNING id"
    return db.execute(sql, (title, reason, wearing, user, time.time(), expires_s)).fetchall()[0][0]


def set_words(db: Database, case: int, title: str, reason: str, wearing: str) -> None:
    sql = "UPDATE cases SET title = ?, reason = ?, wearing = ? WHERE id = ?"
    db.execute(sql, (title, reason, wearing, case))


def set_expiry(db: Database, case: int, expires_s: float) -> None:
    sql = f"UPDATE cases SET expires = ?, last_jump = {LAST_JUMP} WHERE id = ?"
    db.execute(sql, (expires_s, case))


def headings(db: Database, zone: tzinfo, case: int | None = None) -> list[CaseHeading]:
    """One case or all, newest first, leaving out those that have expired."""
    sql = f"""
    SELECT id, title, reason, wearing, user, opened, expires, {LAPSED} FROM cases
    WHERE :case IS NULL OR id = :case ORDER BY id DESC
    """
    rows = db.execute(sql, {"case": case, "now": time.time()}).fetchall()
    return [
        CaseHeading(n, title, why, wearing, user, shown(at, zone), shown(until, zone), held)
        for n, title, why, wearing, user, at, until, lapsed in rows
        if (held := _is_held(db, n)) or not lapsed
    ]


def confirmed_in(db: Database, case: int, avoiding: Sequence[int] = ()) -> list[int]:
    """A case's probes and the matches confirmed in it, and then all that marks join to those.

    Sightings in `avoiding` count as rejected. A confirmation that a mark made elsewhere has parted
    from the earlier ones is overruled, and left out.
    """
    sql = "SELECT sighting, verdict = 'different' FROM case_marks WHERE case_id = ? ORDER BY id"
    rejects = dict(db.execute(sql, (case,)).fetchall()) | dict.fromkeys(avoiding, True)
    own, rejected = ([n for n in rejects if rejects[n] == side] for side in (False, True))
    joined: set[int] = set()
    for sighting in own:
        if sighting not in joined:
            person = confirmed_with(db, sighting, avoiding=rejected)
            joined.update(() if joined and are_parted(db, joined, person) else person)
    return [*(n for n in own if n in joined), *sorted(joined.difference(own))]


def _is_held(db: Database, case: int) -> bool:
    sql = f"""
    SELECT 1 FROM held WHERE sighting {AMONG} OR sighting IN (
        SELECT sighting FROM case_marks WHERE case_id = ? AND verdict != 'different')
    """
    return bool(db.execute(sql, (listed(confirmed_in(db, case)), case)).fetchone())


def expired_cases(db: Database, now_s: float) -> list[int]:
    """The cases that are past their expiry, and that no hold keeps."""
    lapsed = db.execute(f"SELECT id FROM cases WHERE {LAPSED}", {"now": now_s}).fetchall()
    return [case for (case,) in lapsed if not _is_held(db, case)]


def cases_with(db: Database, sightings: Sequence[int]) -> list[int]:
    """The cases in which any of these sightings is a probe, or was confirmed."""
    sql = f"""
    SELECT DISTINCT case_id FROM case_marks
    WHERE verdict != 'different' AND sighting {AMONG} ORDER BY case_id
    """
    return [row[0] for row in db.execute(sql, (listed(sightings),))]


def cases_naming(db: Database, sightings: Sequence[int]) -> list[int]:
    """The cases with a verdict of any kind on one of these sightings."""
    sql = f"SELECT DISTINCT case_id FROM case_marks WHERE sighting {AMONG} ORDER BY case_id"
    return [row[0] for row in db.execute(sql, (listed(sightings),))]


def cases_resting_on(db: Database, sightings: Sequence[int]) -> list[int]:
    """The cases whose confirmed sightings are all among these, and so are about those people."""
    among = set(sightings)
    return [case for case in cases_with(db, sightings) if among.issuperset(confirmed_in(db, case))]


def delete_cases(db: Database, cases: Sequence[int]) -> None:
    db.execute(f"DELETE FROM cases WHERE id {AMONG}", (listed(cases),))


def case_marks(db: Database, zone: tzinfo, case: int) -> list[CaseMark]:
    """In the order in which they were made."""
    sql = "SELECT sighting, verdict, user, time FROM case_marks WHERE case_id = ? ORDER BY id"
    rows = db.execute(sql, (case,))
    return [CaseMark(n, verdict, user, shown(at, zone)) for n, verdict, user, at in rows]


def put_mark(
    db: Database, case: int, sighting: int, verdict: Verdict | None, user: str
) -> Verdict | None:
    """Replace a case's verdict on a sighting, or with None take it back. Gives the one that stands.

    Taking back a verdict that replaced a colleague's brings theirs back.
    """
    sql = (
        "DELETE FROM case_marks WHERE case_id = ? AND sighting = ? "
        "RETURNING verdict, user, time, replaced"
    )
    replaced = None
    for *old, earlier in db.execute(sql, (case, sighting)).fetchall():
        replaced = json.dumps(old) if verdict and old[1] != user else earlier
    said = (verdict, user, time.time())
    if not verdict:
        if not replaced:
            return None
        said, replaced = json.loads(replaced), None
    sql = "INSERT INTO case_marks VALUES (NULL, ?, ?, ?, ?, ?, ?)"
    db.execute(sql, (case, sighting, *said, replaced))
    return said[0]


def tie_watch(db: Database, case: int, watch: int) -> None:
    db.execute("INSERT INTO case_watches VALUES (?, ?)", (watch, case))


def follow_case(db: Database, case: int, leaving: Sequence[int], joining: Sequence[int]) -> None:
    """Change whom the watches that were made from a case look for."""
    own = "SELECT id FROM watches JOIN case_watches ON watch = id WHERE case_id = ? AND expires > ?"
    sql = f"DELETE FROM watched_sightings WHERE watch IN ({own}) AND sighting {AMONG}"
    db.execute(sql, (case, now_s := time.time(), listed(leaving)))
    sql = f"INSERT OR IGNORE INTO watched_sightings SELECT w.id, value FROM ({own}) w, json_each(?)"
    db.execute(sql, (case, now_s, listed(joining)))


def sought_in(db: Database, case: int) -> list[int]:
    """Whom a case's watch starts from. The rest come in by their marks, and leave with them."""
    sql = "SELECT sighting FROM case_marks WHERE case_id = ? AND verdict = 'probe'"
    confirmed, probes = confirmed_in(db, case), {row[0] for row in db.execute(sql, (case,))}
    return [n for n in confirmed if n in probes] or confirmed[:1]


def note_overruled(db: Database, case: int, sightings: Sequence[int], pairs: Pairs) -> None:
    """Keep marks that a case's verdicts on these sightings have removed or reversed."""
    sql = (
        "INSERT INTO overruled_marks SELECT id, ?1, ?2, ?3 FROM case_marks "
        f"WHERE sighting IN (?1, ?2) AND case_id = ? AND sighting {AMONG}"
    )
    db.executemany(sql, [(*pair, same, case, listed(sightings)) for pair, same in pairs.items()])


def overruled_by(db: Database, case: int, sightings: Sequence[int]) -> Pairs:
    sql = (
        "SELECT first, second, same FROM overruled_marks JOIN case_marks ON id = verdict_id "
        f"WHERE case_id = ? AND sighting {AMONG}"
    )
    return {(a, b): bool(same) for a, b, same in db.execute(sql, (case, listed(sightings)))}


def photo_numbers(db: Database, case: int) -> list[int]:
    sql = "SELECT id FROM case_photos WHERE case_id = ? ORDER BY id"
    return [row[0] for row in db.execute(sql, (case,))]


def photo_jpegs(db: Database, case: int) -> dict[int, bytes]:
    sql = "SELECT id, jpeg FROM case_photos WHERE case_id = ? ORDER BY id"
    return {row[0]: row[1] for row in db.execute(sql, (case,))}


def add_photo(db: Database, case: int, jpeg: bytes) -> None:
    db.execute("INSERT INTO case_photos VALUES (NULL, ?, ?)", (case, jpeg))


def drop_photos(db: Database, photos: Sequence[int]) -> None:
    db.execute(f"DELETE FROM case_photos WHERE id {AMONG}", (listed(photos),))


def notes(db: Database, zone: tzinfo, case: int) -> list[Note]:
    sql = "SELECT id, user, time, text FROM case_notes WHERE case_id = ? ORDER BY id"
    return [Note(n, user, shown(at, zone), text) for n, user, at, text in db.execute(sql, (case,))]


def add_note(db: Database, case: int, user: str, text: str) -> None:
    db.execute("INSERT INTO case_notes VALUES (NULL, ?, ?, ?, ?)", (case, user, time.time(), text))


def drop_note(db: Database, note: int) -> None:
    db.execute("DELETE FROM case_notes WHERE id = ?", (note,))
