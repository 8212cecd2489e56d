// The panel that says who is being looked for, and what can be done with what was found.
import { api, may } from "../api.js";
import { thumbnail } from "../cards.js";
import { eraseDialog, exportDialog, holdDialog, reasonField } from "../cases.js";
import { ask } from "../dialogs.js";
import { h } from "../dom.js";
import { periodFields } from "../filters.js";
import { button, field, select, toast } from "../parts.js";
import { pickPerson } from "./picker.js";
import { askReason, choosePhoto, showSearch } from "./starting.js";
import { begin, confirmed, keep, probeBody, saveMarks, search } from "./state.js";

const MOST_PICTURES = 8;

async function addPhoto() {
  const crop = await pickPerson(await choosePhoto());
  if (!crop) return;
  search.pictures.push(crop);
  keep();
  showSearch();
}

export function probePanel(cameras, refresh) {
  const newReason = async () => (await askReason()) && showSearch();
  const filtered = Object.values(search.period).some(Boolean);
  return h("aside.probe.panel", { "aria-label": "Looking for" },
    h(".portraits", {},
      search.pictures.map((src) => h("img.crop", { src, alt: "The photo searched for" })),
      search.sightings.map(thumbnail),
      search.pictures.length < MOST_PICTURES && button("Add a photo", addPhoto, { kind: "slot", symbol: "plus" })),
    h(".field", {}, h("span", {}, "Reason"), button(search.reason, newReason, { kind: "link", title: "Change the reason" })),
    h("details", { open: filtered || matchMedia("(min-width: 1100px)").matches },
      h("summary", {}, "Camera and time"), periodFields(cameras, search.period, refresh)));
}

function watchDialog() {
  return ask("Watch for this person", [
    h("p", {}, "You get one alert for each visit in which a live camera sees a confident match."),
    reasonField(search.reason),
    field("For", select("expires", [["1h", "An hour"], ["8h", "8 hours"], ["24h", "A day"], ["7d", "A week"], ["30d", "30 days"]], "8h")),
  ], "Start watching", async (values) => {
    await api("POST", "watches", { ...probeBody(), sightings: confirmed(), ...values });
    toast("Watching. Alerts will appear here and under Watches.");
  });
}

// `likely` gives the confident matches that the operator has not judged.
export function caseActions(likely) {
  const using = (ids, action) => async () => {
    if (!ids().length) throw new Error("Mark at least one match as the same person first.");
    await saveMarks();
    await action(ids());
  };
  const all = () => [...confirmed(), ...likely()];
  return [
    button("New search", () => begin({}).then(showSearch), { kind: "quiet", symbol: "plus" }),
    may("admin") && button("Erase", using(confirmed, (sightings) => eraseDialog({ sightings })), { symbol: "bin" }),
    button("Hold", using(all, (ids) => holdDialog(ids, search.reason)), { symbol: "lock" }),
    button("Watch", watchDialog, { symbol: "bell" }),
    button("Export", using(all, () => exportDialog({ confirmed: confirmed(), candidates: likely(), reason: search.reason })),
      { kind: "primary", symbol: "download" }),
  ];
}
