import time

import pytest

from ssf_reid import InputError
from ssf_reid.errors import SignInError, TooManyAttempts
from ssf_reid.privacy import credentials
from tests.staging import PASSWORD


@pytest.fixture
def site(stage):
    stage.site.accounts.add("ada", "admin", PASSWORD)
    return stage.site


def later(monkeypatch, by_s):
    monkeypatch.setattr(time, "time", lambda now_s=time.time(): now_s + by_s)  # noqa: B008


def test_no_secret_is_stored(site):
    doors = site.credentials
    secrets = [
        PASSWORD,
        doors.sign_in("ada", PASSWORD),
        doors.new_token("ada"),
        doors.link_code("ada"),
    ]
    with pytest.raises(SignInError):
        doors.sign_in(PASSWORD, "typed in the wrong field")
    stored = b"".join(path.read_bytes() for path in site.folder.iterdir())
    assert not [secret for secret in secrets if secret.encode() in stored]


def test_guessing_is_stopped_for_a_while_even_with_the_right_password(site, monkeypatch):
    for n, name in enumerate(["ada", "Ada", "ADA", "ada", "ada"]):
        with pytest.raises(SignInError, match="wrong"):
            site.credentials.sign_in(name, "a guess", f"address {n}")
    with pytest.raises(TooManyAttempts):
        site.credentials.sign_in("ada", PASSWORD)
    later(monkeypatch, credentials.ATTEMPTS_WINDOW_S + 1)
    assert site.credentials.sign_in("ada", PASSWORD)


def test_one_address_cannot_try_name_after_name(site, monkeypatch):
    monkeypatch.setitem(credentials.MOST_ATTEMPTS, "address", 2)
    for name, refusal in (("a", "wrong"), ("b", "wrong"), ("c", "too many")):
        with pytest.raises(SignInError, match=refusal):
            site.credentials.sign_in(name, "a guess", "there")
    assert site.credentials.sign_in("ada", PASSWORD, "here")


def test_a_user_without_a_password_cannot_sign_in_with_an_empty_one(site):
    site.accounts.add("bo")
    with pytest.raises(SignInError, match="wrong"):
        site.credentials.sign_in("bo", "")


def test_credentials_expire_and_serve_one_purpose_each(site, monkeypatch):
    doors = site.credentials
    made = {"link": doors.link_code("ada"), "session": doors.sign_in("ada", PASSWORD)}
    made["token"] = doors.new_token("ada", expires="2d")
    for hours, good in ((0, [*made]), (2, ["session", "token"]), (11, ["token"]), (36, [])):
        later(monkeypatch, 3600 * hours)
        assert [kind for kind in made for s in made.values() if doors.holder(s, kind)] == good


def test_a_new_password_ends_the_other_sessions(site):
    here, there = (site.credentials.sign_in("ada", PASSWORD) for _ in range(2))
    with pytest.raises(SignInError, match="wrong"):
        site.credentials.change_password(here, "not the current one", "another long one")
    site.credentials.change_password(here, PASSWORD, "another long one")
    assert [bool(site.credentials.holder(s, "session")) for s in (here, there)] == [True, False]


def test_the_first_link_is_offered_until_an_admin_has_a_password(stage):
    doors = stage.site.credentials
    stale, code = doors.first_code(), doors.first_code()
    assert doors.holder(doors.redeem(code), "session").role == "admin"
    for spent in (stale, code):
        with pytest.raises(SignInError, match="already used"):
            doors.redeem(spent)
    stage.site.accounts.set_password("owner", PASSWORD)
    assert doors.first_code() is None


def test_the_last_admin_stays_and_a_removed_users_tokens_go(site):
    for change in (site.accounts.remove, lambda name: site.accounts.set_role(name, "viewer")):
        with pytest.raises(InputError, match="only admin"):
            change("ada")
    token = site.credentials.new_token("ada")
    site.accounts.add("bo", "admin")
    site.accounts.remove("ADA")
    site.accounts.add("ada", "admin")
    assert site.credentials.holder(token, "token") is None


def test_a_reason_cannot_forge_a_line_of_the_log(site):
    site.acting_as("bo").audit.record("search", "one\n2027-01-01 ada \x1b[2K")
    entry = site.audit.entries(user="bo")[0]
    assert entry.reason == "one 2027-01-01 ada \N{REPLACEMENT CHARACTER}[2K"


def test_a_link_replaces_a_forgotten_password_once_and_within_the_hour(site, monkeypatch):
    doors = site.credentials
    session = doors.redeem(doors.link_code("ada"))
    assert doors.needs_current_password(doors.sign_in("ada", PASSWORD))
    doors.change_password(session, "", "a new long password")
    assert doors.sign_in("ada", "a new long password")
    idle = doors.redeem(doors.link_code("ada"))
    for spent, after_s in ((session, 0), (idle, credentials.LINK_S + 1)):
        later(monkeypatch, after_s)
        with pytest.raises(SignInError, match="wrong"):
            doors.change_password(spent, "", "yet another password")
