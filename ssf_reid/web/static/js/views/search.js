import { api, get } from "../api.js";
import { fill, h } from "../dom.js";
import { cameraNames } from "../filters.js";
import { counted } from "../format.js";
import { icon } from "../icons.js";
import { button, empty, failure, heading, loading, notice, panel, spinner } from "../parts.js";
import { timeline } from "../search/journey.js";
import { keyHints, matchCard, matchKeys } from "../search/matches.js";
import { caseActions, probePanel } from "../search/probe.js";
import { choosePhoto, searchPhoto } from "../search/starting.js";
import { confirmed, hasProbe, judge, keep, probeBody, search } from "../search/state.js";
import { sightingCard } from "./sightings.js";

const PAGE = 24;
const MOST_MATCHES = 200;

export const searchView = (signal) => (hasProbe() ? loading(async () => results(await cameraNames(), signal)) : welcome());

function welcome() {
  const recent = loading(async () => {
    const { sightings } = await get("sightings", { limit: 16 });
    if (!sightings.length) return notice("warn", "This site has no sightings yet, so there is nothing to search.");
    return panel("Or click a recent sighting", h("a", { href: "#sightings" }, "See all"), h(".grid", {}, sightings.map(sightingCard)));
  });
  return [
    heading("Search", "Find where else, and when, a person appeared. Matching goes by clothing and build."),
    h(".dropzone", {}, empty("upload", "Drop or paste a photo",
      "One that shows the person from head to foot works best. Searching does not store it.",
      button("Choose a photo", async () => searchPhoto(await choosePhoto()), { kind: "primary" }),
      h("a.button.plain", { href: "#cameras" }, icon("box"), "Draw on a camera's picture"))),
    recent,
  ];
}

function results(cameras, signal) {
  const [verdict, journey, grid, more] = [h(".stack"), h(".stack", {}, spinner("Searching")), h(".grid"), h(".row.centre")];
  const matchesPanel = panel("Matches", keyHints(), verdict, grid, more);
  let [matches, top, latest] = [[], PAGE, 0];
  const unjudged = () => matches.filter(({ sighting }) => !search.judged.includes(sighting));
  const likely = () => unjudged().filter((match) => match.confident).map((match) => match.sighting);
  const focus = (id) => grid.querySelector(`[data-sighting="${id}"] .picture`)?.focus({ preventScroll: true });

  function drawMatches(wanted) {
    const shown = matches.filter(({ sighting }) => !search.different.includes(sighting));
    fill(grid, shown.map((match) => matchCard(match, decide)));
    fill(verdict, summary(shown.length, likely().length));
    fill(more,
      search.judged.length > 0 && button("Undo last mark", undo, { kind: "quiet", symbol: "undo" }),
      matches.length === top && top < MOST_MATCHES && button("Show more", () => {
        top = Math.min(MOST_MATCHES, top + 2 * PAGE);
        return refresh();
      }));
    if (document.activeElement !== document.body) return;
    focus(shown.some(({ sighting }) => sighting === wanted) ? wanted : unjudged()[0]?.sighting);
  }

  async function refresh() {
    const turn = ++latest;
    const asked = { ...probeBody(), ...search.period, same: search.same, different: search.different };
    keep();
    matchesPanel.setAttribute("aria-busy", "true");
    try {
      const [found, route] = await Promise.all([api("POST", "search", { ...asked, top }), api("POST", "journey", asked)]);
      if (turn !== latest) return;
      matches = found.matches;
      fill(journey, journeyPanel(route.journey));
      drawMatches(Number(document.activeElement.closest(".card")?.dataset.sighting));
    } catch (error) {
      if (turn !== latest) return;
      matches = [];
      for (const part of [journey, grid, more]) fill(part);
      fill(verdict, failure(error, refresh));
    }
    matchesPanel.setAttribute("aria-busy", "false");
  }

  function decide(id, decision) {
    const following = unjudged()[unjudged().findIndex(({ sighting }) => sighting === id) + 1];
    judge(id, decision);
    drawMatches(decision ? following?.sighting : id);
    return refresh();
  }

  const undo = () => search.judged.length > 0 && decide(search.judged.at(-1), null);
  document.addEventListener("keydown", matchKeys(grid, decide, undo), { signal });
  refresh();
  return [
    heading("Search", "Matches are candidates by clothing and build. You are the judge.", h(".row.case-actions", {}, caseActions(likely))),
    h(".workbench", {}, probePanel(cameras, refresh), h(".stack", {}, journey, matchesPanel)),
  ];
}

function journeyPanel(visits) {
  if (!visits.length) return panel("Journey", null, h("p", {}, "No visit is likely enough to draw. Mark a match as the same person to begin one."));
  const cameras = new Set(visits.map((visit) => visit.camera)).size;
  return panel("Journey", h("p", {}, `${counted(visits.length, "visit")} on ${counted(cameras, "camera")} · click one to play it`), timeline(visits));
}

function summary(shown, likely) {
  if (!shown) return empty("search", "No sightings to compare", "Widen the period, or choose all cameras.");
  if (likely) return notice("good", h("strong", {}, counted(likely, "confident match", "confident matches")), " to check. Each mark sharpens the rest.");
  if (search.same.length) return notice("good", h("strong", {}, `${counted(confirmed().length, "sighting")} confirmed.`), " None of the others is a confident match.");
  return notice("warn", h("strong", {}, "No confident match."), " These are only the nearest candidates, and may all be other people.");
}
