"""An operator's marks, each of which says that two sightings are one person, or are two."""

from collections.abc import Collection, Sequence

import numpy as np

from ssf_reid.storage.database import Database, listed, set_setting, setting
from ssf_reid.storage.gallery import AMONG, Ids
from ssf_reid.storage.sightings import check_sightings


def put_marks(db: Database, sighting: int, same: Sequence[int], different: Sequence[int]) -> None:
    """A pair's latest mark replaces any earlier one."""
    db.executemany(
        "REPLACE INTO marks VALUES (min(?1, ?2), max(?1, ?2), ?3)",
        [(int(sighting), int(n), n in same) for n in {*same, *different} - {sighting}],
    )
    _count_edit(db)


def delete_marks(db: Database, sighting: int, others: Sequence[int]) -> None:
    """Remove any marks between a sighting and some others."""
    sql = "DELETE FROM marks WHERE (first, second) = (min(?1, ?2), max(?1, ?2))"
    db.executemany(sql, [(int(sighting), int(n)) for n in others])
    _count_edit(db)


def marked_labels(labels: np.ndarray, marks: np.ndarray) -> np.ndarray:
    """Labels with each "same" mark's two groups joined. `marks` are (m, 3), and name rows.

    Where a chain of "same" marks would join two that are marked as different, it is broken.
    """
    labels, different = labels.copy(), marks[marks[:, 2] == 0, :2]
    for pair in marks[marks[:, 2] == 1, :2]:
        kept, ended = np.sort(labels[pair])
        if not (np.sort(labels[different], axis=1) == (kept, ended)).all(axis=1).any():
            labels[labels == ended] = kept
    return labels


def confirmed_with(db: Database, *sightings: int, avoiding: Sequence[int] = ()) -> list[int]:
    """These sightings, and all that a chain of "same" marks joins to one of them, in order.

    A chain does not pass through `avoiding`, and is broken as `marked_labels` breaks it.
    """
    check_sightings(db, sightings)
    sql = """
    WITH RECURSIVE person(id) AS (
        SELECT value FROM json_each(?) UNION
        SELECT iif(first = id, second, first) AS other FROM person JOIN marks
        ON (first = id OR second = id) AND same AND other NOT IN (SELECT value FROM json_each(?))
    ) SELECT id FROM person ORDER BY id
    """
    ids = np.array([row[0] for row in db.execute(sql, (listed(sightings), listed(avoiding)))], int)
    marks = marks_on(db, ids)
    marks = marks[np.isin(marks[:, :2], ids).all(axis=1)]
    if marks[:, 2].all():
        return ids.tolist()
    labels = marked_labels(ids, np.c_[ids.searchsorted(marks[:, :2]), marks[:, 2]])
    return ids[np.isin(labels, labels[np.isin(ids, sightings)])].tolist()


def are_parted(db: Database, some: Collection[int], others: Collection[int]) -> bool:
    """Whether a mark says that one of some sightings is not one of the others."""
    denied = ({a, b} for a, b, same in marks_on(db, [*some]).tolist() if not same)
    return any(pair.difference(some).intersection(others) for pair in denied)


def pass_on(db: Database, going: Sequence[int]) -> None:
    """Before sightings are deleted, give their marks, cases and watches to others of the person.

    Otherwise, two sightings that were each marked the same as a third would come apart with it.
    """
    leaving, marks = set(going), marks_on(db, going)
    for sighting in sorted(leaving.intersection(marks[marks[:, 2] == 1, :2].ravel().tolist())):
        own = {a + b - sighting: same for a, b, same in marks_on(db, [sighting]).tolist()}
        if not (same := [other for other in own if own[other]]):
            continue
        heir = min(same, key=lambda other: (other in leaving, other))
        delete_marks(db, sighting, list(own))
        sql = "INSERT OR IGNORE INTO marks VALUES (min(?1, ?2), max(?1, ?2), ?3)"
        db.executemany(sql, [(heir, other, own[other]) for other in own if other != heir])
        db.execute(  # No user made this mark in the case.
            "UPDATE OR IGNORE case_marks SET sighting = ?, verdict = 'same', user = '' "
            "WHERE sighting = ? AND verdict != 'different'",
            (heir, sighting),
        )
        sql = "UPDATE OR IGNORE watched_sightings SET sighting = ? WHERE sighting = ?"
        db.execute(sql, (heir, sighting))


def _count_edit(db: Database) -> None:
    set_setting(db, "marked", mark_edits(db) + 1)


def mark_edits(db: Database) -> int:
    """How many times marks have been made or taken back."""
    return setting(db, "marked", 0)


def marks_on(db: Database, ids: Ids) -> np.ndarray:
    """The marks (m, 3) that name any of these sightings: two ids, and 1 for the same person."""
    sql = f"SELECT first, second, same FROM marks WHERE first {AMONG} OR second {AMONG}"
    return _array(db, f"{sql} ORDER BY first, second", listed(ids))


def latest_marks(db: Database, most: int) -> np.ndarray:
    """As `marks_on`, for the marks on the sightings that were stored last."""
    return _array(db, "SELECT first, second, same FROM marks ORDER BY second DESC LIMIT ?", most)


def _array(db: Database, sql: str, value: object) -> np.ndarray:
    return np.array([tuple(row) for row in db.execute(sql, (value,))], np.int64).reshape(-1, 3)
