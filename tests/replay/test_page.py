"""The replay page, in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import simulator as sim

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium, which .ci/run installs")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def show(browser, tmp_path):
    """Opens HTML from a file. The test fails if the page logs an error or asks for anything else."""
    page, trouble = browser.new_page(offline=True), []
    page.on("pageerror", trouble.append)
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url.endswith("page.html") or trouble.append(request.url))

    def opened(html):
        (tmp_path / "page.html").write_text(html, "utf-8")
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield opened
    page.close()
    assert trouble == []


def on_map(page):
    return set(page.locator("#pieces title").all_text_contents())


@pytest.mark.parametrize("mission", ["danse-macabre", "first-night"])
def test_it_steps_from_setup_to_the_end(show, mission):
    game, page = sim.new_game(mission, seed=1), show(sim.replay(mission, seed=1).html)
    expect(page.locator("#moment")).to_have_text("Setup")
    first = on_map(page)
    assert {f"{count} {enemy}" for here in game.enemies.values() for enemy, count in here.items()} <= first

    page.click("#next-round")
    page.keyboard.press("PageDown")
    expect(page.locator("#moment")).to_contain_text("Round 2")
    page.click("#back")
    expect(page.locator("#moment")).to_contain_text("Round 1")

    game.play()
    page.keyboard.press("End")
    expect(page.locator("[aria-current]")).to_contain_text(f"GAME OVER: {game.outcome}")
    expect(page.locator("[aria-current]")).to_be_in_viewport()
    places = [hero.zone or ("out" if hero.exited else "dead") for hero in game.heroes]
    assert page.locator("#heroes td:nth-child(2)").all_text_contents() == places
    assert on_map(page) != first

    page.locator("#log p").first.click()
    assert on_map(page) == first


def test_it_plays_by_itself_until_paused(show):
    page = show(sim.replay("danse-macabre", strategy="idle").html)
    page.click("#play")
    expect(page.locator("#moment")).to_contain_text("Round 1")
    page.locator("#slider").fill("0")
    expect(page.locator("#play")).to_have_text("Play")
    expect(page.locator("#moment")).to_have_text("Setup")


def test_names_stay_text_also_in_a_notebooks_frame(show, odd_mission, odd):
    frame = show('<meta charset="utf-8">' + sim.replay(odd_mission)._repr_html_()).frame_locator("iframe")
    expect(frame.locator("#goals td").first).to_have_text(odd)
    expect(frame.locator("h1")).to_contain_text(odd)
    assert "<b>" in frame.locator("svg text").all_text_contents()
    assert frame.locator("img, b").count() == 0


def test_a_turning_point_leads_to_its_event_and_the_curve_to_a_round(show, sudden_death):
    page = show(sim.replay(sudden_death, heroes="ann").html)
    for place in ("#curve", "#points"):
        page.keyboard.press("Home")
        page.locator(f"{place} button").last.click()
        expect(page.locator("[aria-current]")).to_contain_text("Ann DIES")
        expect(page.locator("#chance")).to_contain_text("→ 0% in round 2")
    page.locator("#curve svg").click(position={"x": 20, "y": 40})
    expect(page.locator("#moment")).to_contain_text("Round 1")


def test_a_report_fits_a_phone_and_prints_without_its_controls(show, sudden_death, tmp_path):
    sim.write_report(sim.run(sudden_death, heroes="1-2", games=2, jobs=1, tables="heroes,rounds"), tmp_path / "r.html")
    page = show((tmp_path / "r.html").read_text("utf-8"))
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    boxes = [figure.bounding_box() for figure in page.locator("figure img").all()]
    assert len(boxes) > 5
    assert len({(box["x"], box["width"]) for box in boxes}) == 1
    page.get_by_text("Watch it on the map").click()
    expect(page.frame_locator("iframe").locator("#curve")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator("nav")).to_be_hidden()
    expect(page.locator("iframe")).to_be_hidden()
