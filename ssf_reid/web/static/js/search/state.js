// The search in hand. It survives a reload of its tab, and no longer.
import { api, session } from "../api.js";

const blank = () => ({ pictures: [], sightings: [], same: [], different: [], judged: [], period: {}, unsaved: false });
export const search = { ...blank(), reason: "", reasonAt: 0 };

export const hasProbe = () => search.pictures.length + search.sightings.length > 0;
export const confirmed = () => [...search.sightings, ...search.same];
export const keep = () => sessionStorage.setItem("search", JSON.stringify({ ...search, user: session.user?.name }));

export function restore() {
  const kept = JSON.parse(sessionStorage.getItem("search"));
  if (kept && kept.user === session.user.name) Object.assign(search, kept);
  else discard();
}

export function discard() {
  Object.assign(search, blank(), { reason: "", reasonAt: 0 });
  sessionStorage.removeItem("search");
}

export async function begin(probe) {
  await saveMarks();
  Object.assign(search, blank(), probe);
  keep();
}

export function probeBody() {
  const pictures = search.pictures.map((url) => url.split(",")[1]);
  return { pictures, crop: true, sightings: search.sightings, reason: search.reason };
}

export function without(ids) {
  for (const list of ["sightings", "same", "different", "judged"]) {
    search[list] = search[list].filter((id) => !ids.includes(id));
  }
  keep();
}

// A verdict is "same" or "different"; none takes an earlier one back.
export function judge(id, verdict) {
  without([id]);
  if (verdict) for (const list of [verdict, "judged"]) search[list].push(id);
  search.unsaved = true;
  keep();
}

// The site learns from marks, so they reach it only once a slip can no longer be undone.
export async function saveMarks() {
  const [sighting, ...same] = confirmed();
  const { different, reason, unsaved } = search;
  if (!unsaved || !sighting || !(same.length + different.length)) return;
  search.unsaved = false;
  keep();
  await api("POST", "marks", { sighting, same, different, reason }, { keepalive: true }).catch(() => {
    search.unsaved = true;
  });
}

window.addEventListener("pagehide", saveMarks);
window.addEventListener("erased", ({ detail }) => without(detail));
