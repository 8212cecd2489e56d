"""Keep the site's marks between sightings in step with what each case says of them.

A verdict overrules the marks that contradict it. When it is taken back, they are put back.
"""

from collections.abc import Mapping, Sequence

from ssf_reid.errors import UsageError
from ssf_reid.search import marks
from ssf_reid.storage import cases
from ssf_reid.storage.cases import Pairs, Verdict
from ssf_reid.storage.database import Database
from ssf_reid.storage.marks import are_parted, confirmed_with, marks_on
from ssf_reid.storage.settings import zone_of
from ssf_reid.storage.sightings import check_sightings
from ssf_reid.storage.split_parts import past_splits


def judge(
    db: Database, case: int, user: str, verdicts: Mapping[Verdict | None, Sequence[int]]
) -> bool:
    """Give a case's verdicts on sightings, or under None take them back. True if any changed."""
    asked = {int(n): verdict for verdict, sightings in verdicts.items() for n in sightings}
    check_sightings(db, named := list(asked))
    own = {mark.sighting for mark in cases.case_marks(db, zone_of(db), case)}
    before, freed, sought = (
        _pairs(db, case),
        cases.overruled_by(db, case, named),
        cases.sought_in(db, case),
    )
    standing, of_cases = _marks(db, named), _of_cases(db, named)
    changed = {n: cases.put_mark(db, case, n, verdict, user) for n, verdict in asked.items()}
    _apply(db, case, changed, before)
    _put_back(db, freed | _of_cases(db, named))
    now = _marks(db, named)
    _refuse_if_kept(db, [n for n in asked if not asked[n] and n not in own], standing, case)
    direct = freed | {pair: same for pair, same in standing.items() if of_cases.get(pair) != same}
    cases.note_overruled(db, case, named, dict(direct.items() - now.items()))
    cases.follow_case(db, case, sought, cases.sought_in(db, case))
    return now != standing or any(asked[n] or n in own for n in named)


def take_back(db: Database, sighting: int, others: Sequence[int]) -> bool:
    """Take back marks that were made outside any case. False if there were none.

    What cases say of those pairs holds again, and so does a split that a "same" mark overruled.
    """
    standing = _marks(db, [sighting])
    marks.unmark(db, sighting, others)
    parted = {
        (whole, part): False for part, whole in past_splits(db) if standing.get((whole, part))
    }
    _put_back(db, parted | _of_cases(db, [sighting, *others]))
    _refuse_if_kept(db, others, {p: same for p, same in standing.items() if {*p} & {*others}})
    return _marks(db, [sighting]) != standing


def anchor(db: Database, case: int) -> int | None:
    """A case's first confirmed sighting, with which the site pairs each of its verdicts."""
    made = cases.case_marks(db, zone_of(db), case)
    return next((mark.sighting for mark in made if mark.verdict != "different"), None)


def _apply(db: Database, case: int, changed: Mapping[int, Verdict | None], before: Pairs) -> None:
    after = _pairs(db, case)
    for pair in before.keys() - after.keys():
        marks.unmark(db, pair[0], [pair[1]])
    # Only marks against the case's person go. The others may be a colleague's, of someone else.
    person = {*cases.confirmed_in(db, case, [*changed])}
    for sighting in (n for n in changed if changed[n] in ("probe", "same")):
        found = marks.marks_of(db, sighting)
        kin = {n: confirmed_with(db, n, avoiding=[sighting]) for n in {*found.same} - person}
        strangers = [n for n in kin if are_parted(db, person, kin[n])]
        if others := [*person.intersection(found.different), *strangers]:
            marks.unmark(db, sighting, others)
        person.update(confirmed_with(db, sighting, avoiding=[*changed]))
    for sighting in (n for n in changed if changed[n] in (None, "different")):
        found = marks.marks_of(db, sighting)
        contrary = found.same if changed[sighting] else found.same + found.different
        if others := [*person.intersection(contrary)]:
            marks.unmark(db, sighting, others)
    for pair, same in after.items():
        if changed.keys() & pair:
            _mark(db, pair, same)
    _put_back(db, after)


def _put_back(db: Database, pairs: Pairs) -> None:
    """Mark those pairs that have no mark, unless other marks contradict it."""
    standing = _marks(db, [first for first, _ in pairs])
    for pair, same in pairs.items():
        if pair not in standing:
            one, other = (confirmed_with(db, sighting) for sighting in pair)
            if not (are_parted(db, one, other) if same else pair[1] in one):
                _mark(db, pair, same)


def _refuse_if_kept(
    db: Database, undone: Sequence[int], standing: Pairs, asking: int | None = None
) -> None:
    """Raise where an undo has changed nothing, because the mark is another case's."""
    for sighting in undone:
        said = {pair: same for pair, same in standing.items() if sighting in pair}
        if not said.items() <= _marks(db, [sighting]).items():
            continue
        known = {*cases.confirmed_in(db, asking)} - {sighting} if asking else None
        for case in cases.cases_naming(db, [sighting]):
            theirs = _pairs(db, case).items() & said.items()
            if any(known is None or known.intersection(pair) for pair, _ in theirs):
                raise UsageError(
                    f"sighting {sighting} was marked in case {case}; take that back there, "
                    "or overrule it with the opposite mark"
                )


def _mark(db: Database, pair: tuple[int, int], same: bool) -> None:
    marks.mark(db, pair[0], [pair[1]] * same, [pair[1]] * (not same))


def _marks(db: Database, sightings: Sequence[int]) -> Pairs:
    return {(a, b): bool(same) for a, b, same in marks_on(db, sightings).tolist()}


def _of_cases(db: Database, sightings: Sequence[int]) -> Pairs:
    """What all cases say of pairs with any of these sightings."""
    return {
        pair: same
        for case in cases.cases_naming(db, sightings)
        for pair, same in _pairs(db, case).items()
        if {*pair} & {*sightings}
    }


def _pairs(db: Database, case: int) -> Pairs:
    """A case's verdicts as the site keeps them."""
    first = anchor(db, case)
    return {
        (min(first, mark.sighting), max(first, mark.sighting)): mark.verdict != "different"
        for mark in cases.case_marks(db, zone_of(db), case)
        if first and mark.sighting != first
    }
