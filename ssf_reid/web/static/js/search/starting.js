// The ways into a search: a sighting, a photo, or a box on a frame.
import { download } from "../api.js";
import { ask } from "../dialogs.js";
import { h } from "../dom.js";
import { field, input } from "../parts.js";
import { pickPerson } from "./picker.js";
import { begin, keep, search } from "./state.js";

const REASON_LASTS_MS = 30 * 60 * 1000;

export function askReason() {
  return ask("Why are you searching?", [
    h("p", {}, "Every search is logged with your name and this reason."),
    field("Reason", input("reason", { value: search.reason, required: true, placeholder: "A case number, or a few words" })),
  ], "Search", ({ reason }) => {
    Object.assign(search, { reason, reasonAt: Date.now() });
    keep();
  });
}

export function showSearch() {
  if (location.hash === "#search") window.dispatchEvent(new Event("hashchange"));
  else location.hash = "search";
}

async function start(probe) {
  if (Date.now() - search.reasonAt > REASON_LASTS_MS && !(await askReason())) return;
  await begin(probe);
  showSearch();
}

export const searchSighting = (id) => start({ sightings: [id] });
export const searchInFrame = async (url) => searchPhoto(await download(url));

export async function searchPhoto(file) {
  const crop = await pickPerson(file);
  if (crop) await start({ pictures: [crop] });
}

export function choosePhoto() {
  return new Promise((resolve) => {
    h("input", { type: "file", accept: "image/*", onchange: ({ target }) => resolve(target.files[0]) }).click();
  });
}
