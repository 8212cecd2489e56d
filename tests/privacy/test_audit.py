from datetime import UTC, datetime, timedelta

from tests.staging import PASSWORD


def test_a_mark_that_was_taken_back_is_found_by_either_sighting(stage):
    site, (first, second) = stage.site, (stage.live(n)[0] for n in (1, 2))
    site.mark(first, same=[second])
    site.unmark(first, [second])
    undone, made = site.audit.entries(sighting=second)
    assert undone.details["undone"] == made.details["same"] == [second]
    assert (made.action, undone.action) == ("mark", "mark undone")
    assert site.audit.entries(sighting=first) == [undone, made]


def test_the_log_is_searched_by_reason_sighting_user_and_date(stage):
    site, ids = stage.site, [stage.live(n % 3)[0] for n in range(12)]
    site.search(sightings=[1], reason="Straße 100%")
    site.mark(ids[10], same=[ids[1]], different=[ids[0]])
    site.holds.release(site.holds.add([ids[11]], "case 1").hold, "case closed")
    site.accounts.add("Zoë", reason="new starter")
    site.credentials.new_token("Zoë", reason="dashboard")
    site.accounts.remove("Zoë", reason="left")

    def found(**chosen):
        return [entry.action for entry in site.audit.entries(**chosen)][::-1]

    assert found(sighting=1) == ["search", "mark"]
    assert found(sighting=12) == ["hold", "hold released"]
    assert found(reason="STRASSE") == found(reason="%") == ["search"]
    assert [e.reason for e in site.audit.entries(about="ZOË")] == [
        "left",
        "dashboard",
        "new starter",
    ]
    assert found(until=datetime.now(UTC) - timedelta(hours=1)) == []
    assert sorted(found(since="1h", until=datetime.now(UTC))) == site.audit.actions()
    assert site.credentials.tokens() == []


def test_signing_out_is_logged_once(stage):
    stage.site.accounts.add("ada", password=PASSWORD)
    session = stage.site.credentials.sign_in("ada", PASSWORD)
    for _ in range(2):
        stage.site.credentials.sign_out(session)
    assert [e.action for e in stage.site.audit.entries(user="ada")] == ["sign-out", "sign-in"]
