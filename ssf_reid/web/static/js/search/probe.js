// The side of a search: who is being looked for, the case's notes, and what can be done with what was found.
import { may, withQuery } from "../api.js";
import { crop, play, thumbnail } from "../cards.js";
import { change, pulse, useData } from "../data.js";
import { Form, ask } from "../dialogs.js";
import { h } from "../dom.js";
import { eraseDialog, exportDialog, holdDialog } from "../evidence.js";
import { CameraSelect, Filters, periodFields } from "../filters.js";
import { day, moment } from "../format.js";
import { button, copy, field, iconButton, input, link, notice, panel, reasonField, select, toast } from "../parts.js";
import { amend, go, href } from "../route.js";
import { showCompanions } from "./companions.js";
import { pickPerson } from "./picker.js";
import { askReason, choosePhoto, encoded, keepPhotos } from "./starting.js";
import { WearingField } from "./wearing.js";

const MOST_PICTURES = 8;
const SPANS = [["30d", "30 days"], ["90d", "90 days"], ["365d", "A year"]];

const portrait = (key, picture, remove) => h(".portrait", { key }, picture, iconButton("cross", "Remove from the probe", remove, "corner"));

function portraits({ params, photos, probes, saved, judge }) {
  const path = `cases/${params.case}/photos`;
  const stored = saved.data?.photos ?? [];
  const add = async () => {
    const file = await choosePhoto();
    const photo = file && (await pickPerson(file));
    if (photo && params.case) await change("POST", path, { photos: encoded([photo]) });
    else if (photo) amend({ photos: keepPhotos([...photos, photo]) });
  };
  const removeStored = (n) => ask("Remove this photo from the case?", h("p", {}, "It is deleted from the site."), "Remove", () => change("DELETE", `${path}/${n}`), "danger");
  const removeSighting = (id) => (params.case ? judge([id], null) : amend({ sighting: probes.filter((each) => each !== id).join(",") }));
  return h(".portraits", {},
    stored.map((n) => portrait(`stored ${n}`, crop(`api/${path}/${n}`, "A photo of the person"), () => removeStored(n))),
    photos.map((src, n) => portrait(src, crop(src, "A photo of the person"), () => amend({ photos: keepPhotos(photos.toSpliced(n, 1)) }))),
    probes.map((id) => portrait(id, h("button.opener", { "aria-label": `Play sighting ${id}`, onclick: () => play(id) }, thumbnail(id)), () => removeSighting(id))),
    stored.length + photos.length < MOST_PICTURES && button("Add a photo", add, { kind: "slot", symbol: "plus" }));
}

function editCase({ case: id, title, reason, expires }) {
  return ask(`Case ${id}`, [
    field("Title", input("title", { value: title })),
    reasonField(reason),
    field("Keep it", select("expires", [["", `Until ${day(expires)}`], ...SPANS.map(([span, label]) => [span, `${label} from now`])])),
  ], "Save", (values) => change("PATCH", `cases/${id}`, { ...values, expires: values.expires || null }));
}

export function deleteCase({ case: id, reason }) {
  return ask(`Delete case ${id}?`, [h("p", {}, "Its photos and notes go for good. Its sightings stay, and so do its marks: undo any that are wrong first."), reasonField(reason)],
    "Delete", (values) => change("DELETE", withQuery(`cases/${id}`, values)), "danger");
}

function OtherCases({ sighting }) {
  const cases = useData("cases", { sighting }).data?.cases ?? [];
  return cases.length > 0 && h("small", {}, "This person is in ", cases.map(({ case: id }, n) => [n > 0 && ", ", h("a", { href: href("search", { case: id }) }, `case ${id}`)]), ".");
}

export function probePanel(inquiry) {
  const { params, photos, probes, confirmed, wearing, review, reason, saved: { data: saved } } = inquiry;
  const describe = () => ask("Describe the person", h(WearingField, { value: wearing }), "Search",
    (values) => (saved ? change("PATCH", `cases/${saved.case}`, values) : amend({ wearing: values.wearing.trim() })));
  const keep = async () => {
    await change("POST", `cases/${params.case}/photos`, { photos: encoded(photos) });
    amend({ photos: null }, { replace: true });
  };
  const reword = async () => (saved ? editCase(saved) : (await askReason()) && inquiry.searchAgain());
  return h("aside.probe.panel", { "aria-label": "Looking for" },
    portraits(inquiry),
    saved?.overruled.length > 0 && notice("warn", `Confirmed here, and since marked elsewhere as someone else: ${saved.overruled.map((id) => `sighting ${id}`).join(", ")}.`),
    saved?.first_loss && notice("warn", `Its live sightings will be removed from ${moment(saved.first_loss)} on. Press Hold to keep them.`),
    photos.length > 0 && h("small", {}, "The photo is only in this tab. ", saved && button("Keep it in the case", keep, { kind: "link" })),
    params.photos && !photos.length && h("small", {}, "This search's photo stayed in the tab where it was made."),
    !params.case && probes.length > 0 && h(OtherCases, { sighting: probes[0] }),
    h(".field", {}, h("span", {}, "Wearing"), button(wearing || "Add a description", describe, { kind: "link" }),
      review?.wearing?.unused.length > 0 && h("small", {}, `Not used: ${review.wearing.unused.join(", ")}`)),
    h(".field", {}, h("span", {}, "Reason"), button(reason, reword, { kind: "link", title: "Change" })),
    h("details", { open: Boolean(params.camera || params.since || params.until) || matchMedia("(min-width: 1100px)").matches },
      h("summary", {}, "Camera and time"), h(Filters, { reset: ["top"] }, periodFields(params))),
    confirmed.length > 0 && button("Who was with them?", () => showCompanions(confirmed[0], reason), { symbol: "user" }));
}

export function notesPanel({ saved: { data: saved }, inCase }) {
  const add = async ({ text }, form) => {
    await change("POST", `cases/${await inCase()}/notes`, { text });
    form.reset();
  };
  const remove = ({ note, text }) => ask("Remove this note?", h("p.note", {}, text), "Remove", () => change("DELETE", `cases/${saved.case}/notes/${note}`), "danger");
  const about = saved && h("p", {}, `Opened by ${saved.user} · kept until ${day(saved.expires)}${saved.held ? ", or while on hold" : ""} · `,
    button("Edit", () => editCase(saved), { kind: "link" }), " · ", button("Delete", async () => (await deleteCase(saved)) && go("cases"), { kind: "link" }));
  return panel("Notes", about,
    saved?.notes.map((note) => h(".row.tight", { key: note.note },
      h("div", {}, h("small", {}, `${note.user} · ${moment(note.time)}`), h("p.note", {}, note.text)),
      iconButton("bin", "Remove the note", () => remove(note)))),
    h(Form, { label: "Add note", kind: "plain", submit: add },
      h("textarea", { name: "text", required: true, rows: 2, maxlength: 4000, "aria-label": "A note", placeholder: "What you saw, or were told. It goes in the export." })));
}

function watchDialog({ params, photos, probes, reason }) {
  const probe = params.case ? { case: Number(params.case) } : { sightings: probes };
  return ask("Watch for this person", [
    h("p", {}, "You get one alert for each visit in which a live camera sees a confident match."),
    !pulse.value.cameras.some(({ running }) => running) && notice("warn", "No camera is live now, so nothing will be watching yet."),
    reasonField(reason),
    h(CameraSelect, { chosen: params.camera }),
    field("For", select("expires", [["1h", "An hour"], ["8h", "8 hours"], ["24h", "A day"], ["7d", "A week"], ["30d", "30 days"]], "8h")),
  ], "Start watching", async ({ camera, ...values }) => {
    await change("POST", "watches", { ...probe, pictures: encoded(photos), crop: true, camera: camera ? [camera] : [], ...values });
    toast("The watch is set. Its alerts will show in every view.");
  });
}

function saveDialog({ photos, reason, inCase }) {
  return ask("Save as a case", [
    h("p", {}, `A case keeps the ${photos.length ? "photo, " : ""}marks and notes on the server, where a colleague can take it up.`),
    field("Title", input("title")),
    reasonField(reason),
    field("Keep it for", select("expires", SPANS, "90d")),
  ], "Save", (values) => inCase({ ...values, photos: encoded(photos) }));
}

export function caseActions(inquiry) {
  const { params, photos, probes, confirmed, likely, reason, saved: { data: saved } } = inquiry;
  const acting = (ready, action) => async () => {
    if (!ready) return toast("Mark at least one match as the same person first.", "warn");
    await inquiry.settled();
    await action();
  };
  const whole = { ...(saved ? { case: saved.case } : { confirmed, probes, wearing: params.wearing }), photos: encoded(photos) };
  const address = new URL(href("search", { ...params, photos: null }), location).href;
  return h(".row.case-actions", {},
    link("New", href("search"), "plus", "quiet"),
    params.case ? button("Copy link", () => copy(address), { symbol: "copy" }) : button("Save case", () => saveDialog(inquiry), { symbol: "folder" }),
    may("admin") && button("Erase", acting(confirmed.length, () => eraseDialog({ sightings: confirmed })), { symbol: "bin" }),
    button("Hold", acting(confirmed.length, () => holdDialog(confirmed, likely, reason)), { symbol: "lock" }),
    button("Watch", acting(confirmed.length + photos.length + (saved?.photos.length ?? 0), () => watchDialog(inquiry)), { symbol: "bell" }),
    button("Export", acting(confirmed.length + likely.length, () => exportDialog({ shown: confirmed, whole, likely, title: saved?.title, reason })),
      { kind: "primary", symbol: "download" }));
}
