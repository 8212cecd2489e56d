"""The console in Chromium, as an operator uses it."""

import base64
import csv
import io
import re
import shutil
import time
import zipfile
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from ssf_reid import Site
from ssf_reid.config.pipeline import Pipeline
from ssf_reid.models.describer import load_describer
from ssf_reid.pictures import to_jpeg, write_picture
from ssf_reid.pipeline.upkeep import tidy
from ssf_reid.storage import database
from ssf_reid.storage.disk import locked
from ssf_reid.storage.health import save_health
from ssf_reid.transport.edge_messages import CameraHealth
from ssf_reid.web import serving
from tests.footage import HEIGHT, WIDTH, Walk, eventually, portrait, scene
from tests.running import lacking
from tests.staging import LEFT_HALF, PASSWORD, Stage, left_is_black

pytestmark = pytest.mark.browser
PATIENCE_MS = 60_000
FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
)
HOSTILE = "<img src=x onerror=alert(1)>/#?"
PASTE = """async (data) => {
    const clipboardData = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    clipboardData.items.add(new File([bytes], "photo"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        lacking("install chromium to run this test")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def new_page(browser):
    """Each page has its own cookies. A script error, an alert or another host fails the test."""
    faults = []

    def elsewhere(request):
        return request.url.startswith("http") and "//127.0.0.1:" not in request.url

    with ExitStack() as contexts:

        def opened(url, **options):
            page = contexts.enter_context(browser.new_context(**options)).new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("dialog", lambda dialog: faults.append(dialog.dismiss()))
            page.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
            page.on("request", lambda request: elsewhere(request) and faults.append(request))
            page.goto(url)
            return page

        yield opened
    assert faults == []


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Three people cross two cameras, and four more cross one."""
    stage = Stage(tmp_path_factory.mktemp("console"), load_describer(Pipeline().describe))
    walks = [Walk(person, 2 * person - 2, 2 * person) for person in (1, 2)] + [Walk(3, 4, 16)]
    stage.recorded("hall", walks, 16, "hall.avi", codec="mpeg4", container="avi")
    stage.recorded(HOSTILE, [*walks[:2], Walk(3, 4, 6)], 6, start="2027-03-14 09:01")
    pairs = [Walk(4 + n, n // 2 * 2, n // 2 * 2 + 2, *[0.25 + n % 2 / 2] * 2) for n in range(4)]
    stage.recorded("yard", pairs, 4, start="2027-03-14 08:00")
    tidy(stage.site.folder)
    for name, role in (("ada", "operator"), ("bo", "operator"), ("cy", "admin"), ("di", "admin")):
        stage.site.accounts.add(name, role, PASSWORD if name == "ada" else None)
    return stage


@pytest.fixture
def staged(original, tmp_path):
    shutil.copytree(original.site.folder, tmp_path / "site")
    return Stage(tmp_path, original.describer)


@pytest.fixture
def signed_in(staged, new_page):
    """Opens a page for a user of the staged site, which is served for the whole test."""
    with serving(staged.site, 0) as console:

        def opened(name, place="", **options):
            code = staged.site.credentials.link_code(name)
            page = new_page(f"{console.url.rstrip('/')}/welcome?code={code}", **options)
            page.get_by_role("navigation").wait_for()
            if place:
                page.evaluate("place => { location.hash = place; }", place)
            return page

        opened.url = console.url
        yield opened


def press(page, name):
    page.locator("body, dialog").last.get_by_role("button", name=name, exact=True).click()


def visit(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()


def answer(page, **fields):
    for name, text in fields.items():
        page.locator("body, dialog").last.locator(f"form [name={name}]").fill(text)
    page.keyboard.press("Enter")


def drag(page, start, end):
    eventually(lambda: page.locator(".stage img").evaluate("img => img.naturalWidth"))
    area = page.locator(".stage").bounding_box()
    for (x, y), act in ((start, page.mouse.down), (end, page.mouse.up)):
        page.mouse.move(area["x"] + x * area["width"], area["y"] + y * area["height"], steps=3)
        act()


def match(page, sighting):
    return page.locator(f".matches [data-sighting='{sighting}']")


def search_from(signed_in, name, sighting, **options):
    page = signed_in(name, f"search?sighting={sighting}", **options)
    answer(page, reason="case 7")
    match(page, sighting).wait_for()
    return page


def unjudged(page):
    return page.locator(".matches .card:not(.good, .bad)").first.get_attribute("data-sighting")


def test_from_sign_in_through_a_photo_and_marks_to_a_case_file(new_page, signed_in, staged):
    site, walk = staged.site, Walk(1, 0, 2)
    write_picture(staged.folder / "photo.png", scene([walk], 1))
    page = new_page(signed_in.url)
    answer(page, name="ada", password="not her password")
    expect(page.get_by_role("alert")).to_contain_text("password is wrong")
    answer(page, password=PASSWORD)
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a photo")
    chooser.value.set_files(staged.folder / "photo.png")
    x0, y0, x1, y1 = walk.box(1)
    drag(page, (x0 / WIDTH, y0 / HEIGHT), (x1 / WIDTH, y1 / HEIGHT))
    answer(page, reason="   ")
    answer(page, reason=HOSTILE)

    for sighting in (1, 4):
        match(page, sighting).locator(".picture").focus()
        page.keyboard.press("s")
        eventually(lambda n=sighting: any(n in case.confirmed for case in site.cases.all()))
        page.wait_for_url(re.compile("case=1"))
        page.reload()
    assert site.cases.get(1).photos == []
    press(page, "Keep it in the case")
    expect(page.locator(".probe")).not_to_contain_text("only in this tab")
    page.get_by_label("A note").fill(HOSTILE)
    press(page, "Add note")
    expect(page.locator(".note")).to_have_text(HOSTILE)
    expect(page.locator(".visit.good")).to_have_count(2)
    expect(page.locator(".lanes")).to_contain_text(HOSTILE)

    press(page, "Export")
    press(page, "Export")
    expect(page.locator(".task")).to_be_visible()
    page.reload()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download zip").click()
    with zipfile.ZipFile(download.value.path()) as zipped:
        rows = csv.DictReader(io.StringIO(zipped.read("sightings.csv").decode("utf-8-sig")))
        assert [(row["sighting"], row["status"]) for row in rows] == [
            (n, "confirmed") for n in "14"
        ]
        assert {"clips/4.mp4", "route.mp4", "probe/1.jpg"} <= set(zipped.namelist())
    logged = {(entry.action, entry.reason) for entry in site.audit.entries(user="ada")}
    assert logged >= {(action, HOSTILE) for action in ("search", "mark", "export")}


def test_two_operators_share_a_case_through_slips_reloads_and_failures(signed_in, staged):
    site, ada = staged.site, search_from(signed_in, "ada", 1)
    match(ada, 4).get_by_label("Same", exact=True).click()
    ada.wait_for_url(re.compile("case=1"))
    bo = signed_in("bo", "search?case=1")
    expect(match(bo, 4)).to_contain_text("Confirmed")

    stranger = int(unjudged(bo))
    match(bo, stranger).get_by_label("Not the same").dblclick()
    expect(ada.locator(".rejected")).to_contain_text("1 rejected match")
    assert site.cases.get(1).rejected == [stranger]
    bo.reload()
    match(bo, 4).wait_for()
    bo.keyboard.press("u")
    expect(ada.locator(".rejected")).to_have_count(0)
    assert (site.cases.get(1).confirmed, site.marks(1).different) == ([1, 4], ())

    bo.route("**/marks", lambda route: route.fulfill(status=503, json={"error": "disk full"}))
    match(bo, stranger).get_by_label("Not the same").click()
    expect(bo.locator(".tray")).to_contain_text("was not saved. Disk full.")
    expect(match(bo, stranger)).not_to_contain_text("Rejected")
    bo.unroute("**/marks")
    press(bo, "Save it")
    ada.locator(".rejected summary").click()
    press(ada, "Restore")
    eventually(lambda: site.cases.get(1).rejected == [])

    site.erase([4])
    ada.mouse.move(0, 0)
    expect(match(ada, 4)).to_have_count(0)
    expect(match(ada, 1)).to_contain_text("Confirmed")


def test_a_key_never_marks_a_card_that_is_off_the_screen(signed_in, staged):
    page = search_from(signed_in, "ada", 1, viewport={"width": 1200, "height": 260})
    match(page, 4).locator(".picture").focus()
    page.evaluate("scrollTo(0, 0)")
    page.keyboard.press("s")
    expect(match(page, 4)).to_be_in_viewport()
    expect(match(page, 4)).not_to_contain_text("Confirmed")
    page.keyboard.press("s")
    eventually(lambda: staged.site.confirmed(1) == [1, 4])


def test_the_player_shows_the_true_clock_and_back_and_reload_keep_the_place(signed_in):
    page = signed_in("ada", "sightings", viewport={"width": 1200, "height": 400})
    answer(page, until="202610-03-14")
    expect(page.get_by_role("alert")).to_contain_text("is not a time")
    answer(page, since="2027-03-14 08:30", until="2027-03-14 09:01")
    expect(page.locator(".card")).to_have_count(6)
    page.evaluate("scrollTo(0, 150)")
    page.route("**/clip.mp4?*", lambda route: route.fulfill(status=503, json={"error": "busy"}))
    page.locator("[data-sighting='3']").get_by_label("Play", exact=True).dispatch_event("click")
    expect(page.get_by_role("alert")).to_contain_text("cannot be played. Busy.")
    page.unroute("**/clip.mp4?*")
    page.reload()
    expect(page.locator(".transport time")).to_have_text(re.compile("09:00:0[3-9]"))
    page.locator("video").evaluate("video => { video.currentTime = 9.7; }")
    expect(page.locator(".transport time")).to_have_text("09:00:15")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    visit(page, "Cameras")
    page.go_back()
    expect(page.locator("[name=since]")).to_have_value("2027-03-14 08:30")
    eventually(lambda: page.evaluate("scrollY") == 150)


def test_a_clip_is_logged_under_the_case_that_it_was_played_from(signed_in, staged):
    site, page = staged.site, search_from(signed_in, "ada", 1)
    case = site.cases.open("case 8", sightings=[2]).case
    for place, sighting, reason in ((f"search?case={case}", 2, "case 8"), ("sightings?", 5, "")):
        page.evaluate("place => { location.hash = place; }", place)
        page.locator(".matches [data-sighting='2']" if reason else ".segments").wait_for()
        with page.expect_response("**/clip.mp4?*"):
            page.evaluate("place => { location.hash = place; }", f"{place}&play={sighting}")
        assert site.audit.entries(action="play", sighting=sighting)[0].reason == reason


def test_two_admins_mask_a_camera_and_erase_only_what_they_reviewed(signed_in, staged):
    site = staged.site
    cy, di = (signed_in(name, "cameras") for name in ("cy", "di"))
    for page in (cy, di):
        page.get_by_role("article", name="yard").get_by_text("Masks", exact=True).click()
    drag(di, (0.9, 0.1), (0.9, 0.1))
    answer(di, reason="a sign")
    expect(di.get_by_role("alert")).to_contain_text("unfinished")
    press(di, "Unfinished shape")
    drag(di, (0.9, 0.02), (0.98, 0.1))
    answer(di, reason="a sign")
    expect(di.locator("dialog")).to_have_count(0)
    drag(cy, (0.5, 0.98), (0.02, 0.02))
    answer(cy, reason="the neighbours")
    expect(cy.locator("dialog")).to_contain_text("2 sightings wholly under a mask")
    assert left_is_black(site.footage.still(7))
    press(cy, "Review erasing them")
    expect(cy.locator("dialog")).to_contain_text("for good")
    answer(cy, reason="masked")
    expect(di.get_by_role("article", name="yard")).to_contain_text(
        re.compile("2 sightings.*2 masks")
    )

    site.holds.add([2], "case 7")
    visit(di, "Settings")
    di.locator("[name=camera]").select_option("hall")
    press(di, "Review")
    expect(di.locator("dialog")).to_contain_text("A hold keeps 1 sighting")
    newcomer, _ = staged.live(8, camera="hall")
    answer(di, reason="asked to")
    expect(di.locator(".tray")).to_contain_text("Erased 2 sightings")
    assert {sighting.sighting for sighting in site.sightings(camera="hall")} == {2, newcomer}


def test_an_erasure_that_is_cancelled_before_it_begins_takes_nothing(signed_in, staged):
    page = signed_in("cy", "settings")
    page.locator("[name=camera]").select_option("hall")
    press(page, "Review")
    expect(page.locator("dialog")).to_contain_text("Erase 3 sightings for good?")
    with locked(staged.site.folder, "remove"):
        answer(page, reason="a slip")
        page.locator(".task").get_by_role("button", name="Cancel").click()
        expect(page.locator(".task")).to_contain_text("Stopping")
    expect(page.locator(".task")).to_contain_text("Erased 0 sightings.It was stopped with 3 to go.")
    assert len(staged.site.sightings(camera="hall")) == 3
    assert staged.live(8, camera="hall")[0] and not staged.site.audit.entries(action="erase")


def test_an_area_is_dragged_or_clicked_corner_by_corner(signed_in):
    page = signed_in("ada", "sightings?show=places&camera=yard")
    drag(page, (0.01, 0.5), (0.5, 0.99))
    expect(page.locator("main")).to_contain_text("2 sightings stood in the area")
    for corner in ((0.6, 0.5), (0.9, 0.5), (0.9, 0.99), (0.6, 0.99), (0.6, 0.5)):
        drag(page, corner, corner)
    page.wait_for_url(re.compile("area=0.6"))
    page.reload()
    cards = page.locator(".card")
    expect(cards).to_have_count(2)
    assert cards.evaluate_all("all => all.map(card => card.dataset.sighting)") == ["8", "10"]


def test_a_link_replaces_a_forgotten_password_and_the_log_says_why(new_page, signed_in, staged):
    admin = signed_in("cy", "settings")
    admin.get_by_role("row", name="ada").get_by_role("button", name="Sign-in link").click()
    answer(admin, reason="forgot it")
    ada = new_page(admin.locator(".secret").input_value())
    press(ada, "Set a password")
    answer(ada, password="a new and long one")
    expect(ada.locator(".reminder")).to_have_count(0)
    assert staged.site.credentials.sign_in("ada", "a new and long one")

    press(admin, "Close")
    visit(admin, "Audit")
    answer(admin, about="ada", reason="forgot")
    expect(admin.locator("tbody tr")).to_have_count(1)
    staged.site.accounts.remove("ada")
    expect(ada.locator("main")).to_contain_text("You have been signed out")


def test_a_change_that_cannot_be_undone_is_shown_first(signed_in, staged):
    site = staged.site
    staged.live(8, time.time() - 3 * 86400)
    for label in ("first", "second"):
        site.credentials.new_token("ada", label)
    page = signed_in("cy", "settings")
    page.get_by_role("row", name="first").get_by_role("button", name="Revoke").dblclick()
    answer(page, reason="leaked")
    expect(page.get_by_role("row", name="first")).to_have_count(0)
    assert [token.label for token in site.credentials.tokens()] == ["second"]
    assert page.evaluate("document.activeElement.ariaLabel") == "API tokens"

    page.get_by_role("region", name="Retention").get_by_role("button", name="Change").click()
    answer(page, days="2")
    expect(page.locator("dialog")).to_contain_text("1 sighting will go for good")
    press(page, "Cancel")
    assert site.retention.policy().days == 30


def test_a_sighting_is_split_or_left_out_from_the_player(signed_in, staged):
    page = signed_in("ada", "sightings?camera=hall&play=3")
    expect(page.locator(".transport time")).to_have_text(re.compile("09:00:0[7-9]"))
    press(page, "Split here")
    answer(page, reason="two people")
    expect(page.locator(".card")).to_have_count(4)
    page.locator("[data-sighting='1']").get_by_label("Play", exact=True).click()
    press(page, "Not a person")
    press(page, "Leave it out")
    expect(page.locator("dialog")).to_have_count(0)
    page.get_by_role("link", name="Not people").click()
    press(page, "This is a person")
    expect(page.locator("main")).to_contain_text("Nothing is left out")


def test_a_witness_s_words_a_line_and_a_click_each_lead_to_a_search(signed_in, staged):
    page = signed_in("ada")
    page.locator("[name=wearing]").fill("young man")
    press(page, "red top")
    press(page, "Search")
    answer(page, reason="a witness")
    expect(page.locator(".probe")).to_contain_text("Not used: young, man")
    match(page, unjudged(page)).get_by_label("Not the same").click()
    page.wait_for_url(re.compile("case=1"))
    page.reload()
    match(page, unjudged(page)).get_by_label("Same", exact=True).click()
    page.get_by_role("button", name="Update the results").dispatch_event("click")
    expect(page.locator(".visit.good")).to_have_count(1)
    assert staged.site.cases.get(1).wearing == "young man, red top"
    press(page, "Who was with them?")
    expect(page.locator("dialog")).to_contain_text("moved beside")

    page.evaluate("location.hash = 'sightings?show=places&camera=hall'")
    press(page, "Line")
    drag(page, (0.5, 0.02), (0.5, 0.98))
    page.reload()
    expect(page.locator("main")).to_contain_text("3 sightings crossed the line")
    expect(page.locator(".card .badge")).to_have_text(["To A"] * 3)
    a, b = (side.bounding_box()["x"] for side in page.locator(".side").all())
    assert a > b  # They all walk towards the right of the picture.

    page.evaluate("location.hash = 'sightings?play=7'")
    press(page, "Pause")
    page.locator("video").click()
    drag(page, (0.6, 0.1), (0.9, 0.9))
    page.wait_for_url(re.compile("search.photos="))
    expect(page.locator(".matches .card").first).to_have_attribute("data-sighting", "8")


def test_an_alert_stays_above_dialogs_and_reloads_until_somebody_deals_with_it(signed_in, staged):
    ada, bo = signed_in("ada"), signed_in("bo", "sightings?camera=hall")
    ada.evaluate(PASTE, base64.b64encode(b"not a picture").decode())
    expect(ada.locator(".tray")).to_contain_text("not a readable picture")
    ada.evaluate(PASTE, base64.b64encode(to_jpeg(portrait(9), 98)).decode())
    press(ada, "Use the whole picture")
    answer(ada, reason="missing child")
    ada.locator(".probe [name=camera]").select_option("hall")
    press(ada, "Watch")
    press(ada, "Start watching")
    visit(ada, "Watches")
    expect(ada.get_by_role("table")).to_contain_text(
        re.compile("missing childhall.*No live camera")
    )

    press(ada, "Your account")
    sighting, _ = staged.live(9, time.time() - 2, "hall")
    expect(bo.locator(f"[data-sighting='{sighting}']")).to_be_visible()
    ada.locator("dialog .toast.alert .opener").click()
    expect(ada.locator(".screen img")).to_be_visible()
    bo.reload()
    pictures = bo.locator(".toast.alert img")
    eventually(lambda: pictures.evaluate_all("all => all.filter(i => i.naturalWidth).length") == 2)
    press(bo, "Dealt with")
    expect(ada.locator(".toast.alert")).to_have_count(0)
    assert staged.site.acknowledgements([1])[1].user == "bo"

    with database.opened(staged.site.folder) as db:
        save_health(db, CameraHealth("hall", "down", "no answer"))
    expect(bo.locator("main")).to_contain_text(re.compile("hall is (down|stopped)"))


def test_every_view_fits_a_phone(signed_in, staged):
    staged.site.cases.open("x" * 200, sightings=[1])
    staged.site.holds.add([1, 4], "case 7")
    staged.site.footage.set_regions("hall", masks=LEFT_HALF, ignore=[])
    page = signed_in("cy", viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    for place, words in {
        "search?case=1": "Matches",
        "sightings?show=people": "First seen",
        "cameras": "1 mask",
        "cases": "case 7",
        "audit": "case opened",
        "settings": "30 days",
    }.items():
        page.evaluate("place => { location.hash = place; }", place)
        expect(page.locator("main")).to_contain_text(words)
        expect(page.locator(".spinner")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, place


def test_an_empty_site_explains_itself_and_notices_a_lost_server(new_page, tmp_path):
    with serving(Site(tmp_path / "site"), 0) as console:
        page = new_page(console.link)
        for view, words in {
            "Search": "nothing to search",
            "Sightings": "No sightings yet",
            "Cameras": "No cameras yet",
            "Watches": "Nobody is being watched for",
            "Cases": "Nothing is on hold",
        }.items():
            visit(page, view)
            expect(page.locator("main")).to_contain_text(words)
    expect(page.locator(".offline")).to_be_visible()
    visit(page, "Cameras")
    expect(page.locator("main")).to_contain_text("out of date")
    visit(page, "Audit")
    expect(page.locator(".empty")).to_contain_text("cannot be reached")


def test_an_open_page_blacks_out_its_thumbnails_when_someone_else_draws_a_mask(signed_in, staged):
    brightest = """async (image) => {
        await image.decode();
        const canvas = new OffscreenCanvas(8, 8).getContext("2d");
        canvas.drawImage(image, 0, 0, 8, 8);
        return Math.max(...canvas.getImageData(0, 0, 8, 8).data.filter((_, n) => n % 4 < 3));
    }"""
    thumbnail = signed_in("cy").locator("img[src*='sightings/7/crop.jpg']").first
    assert thumbnail.evaluate(brightest) > 50
    staged.site.footage.set_regions("yard", masks=LEFT_HALF, ignore=[])
    expect(thumbnail).to_have_attribute("src", re.compile("masks="))
    assert thumbnail.evaluate(brightest) < 10


def test_an_open_player_stops_showing_someone_whom_another_user_erases(signed_in, staged):
    page = signed_in("ada", "sightings")
    page.locator("[data-sighting='3']").get_by_label("Play", exact=True).dispatch_event("click")
    expect(page.locator("video")).to_have_count(1)
    staged.site.erase([3])
    expect(page.locator("dialog")).to_contain_text("sighting 3")
    expect(page.locator("dialog video, dialog img")).to_have_count(0)
