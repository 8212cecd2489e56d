import { get, may } from "../api.js";
import { card } from "../cards.js";
import { fill, h } from "../dom.js";
import { cameraNames, periodFields } from "../filters.js";
import { attempt, badge, button, empty, failure, heading, loading, spinner } from "../parts.js";
import { play } from "../player.js";
import { searchSighting } from "../search/starting.js";

const PAGE = 60;
// Past this many cards the grid starts afresh, so that a long scroll never slows the browser.
const MOST_CARDS = 1200;
export const sightingsFilter = {};

export function sightingCard(sighting) {
  const live = sighting.open && badge("In view", "good");
  if (!may("operator")) return card(sighting, { verb: "Play", symbol: "play", onclick: () => play(sighting), tag: live });
  return card(sighting, {
    verb: "Find this person",
    symbol: "search",
    onclick: () => attempt(() => searchSighting(sighting.sighting)),
    tag: live,
    corner: button("", () => play(sighting), { kind: "corner", symbol: "play", "aria-label": "Play", title: "Play" }),
  });
}

export function sightingsView() {
  return loading(async () => {
    const pages = h(".stack");
    const restart = (after) => fill(pages, endlessGrid(after, restart));
    const filters = periodFields(await cameraNames(), sightingsFilter, () => restart());
    restart();
    return [heading("Sightings", `Newest first. Click someone to ${may("operator") ? "find them elsewhere" : "see the moment"}.`, filters), pages];
  });
}

function endlessGrid(after, restart) {
  const [grid, foot] = [h(".grid"), h(".row.centre")];
  const nearEnd = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && extend(), { rootMargin: "600px" });
  async function extend() {
    nearEnd.disconnect();
    fill(foot, spinner());
    try {
      const page = await get("sightings", { ...sightingsFilter, after, limit: PAGE });
      grid.append(...page.sightings.map(sightingCard));
      after = page.next;
      const full = grid.childElementCount >= MOST_CARDS;
      fill(foot, !grid.childElementCount && nothing(), after && full && button("Show older", () => restart(after)));
      if (after && !full) nearEnd.observe(foot);
    } catch (error) {
      fill(foot, failure(error, extend));
    }
  }
  extend();
  return [grid, foot];
}

function nothing() {
  return Object.values(sightingsFilter).some(Boolean)
    ? empty("search", "Nobody was seen", "No sighting fits this camera and period.")
    : empty("grid", "No sightings yet", "People appear here as soon as a camera sees them, or a recording is indexed.");
}
