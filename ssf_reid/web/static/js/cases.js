// Export, hold and erase sightings.
import { api, request } from "./api.js";
import { thumbnail } from "./cards.js";
import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { counted, moment } from "./format.js";
import { field, input, notice, select, tick, toast } from "./parts.js";

const MOST_IN_STRIP = 12;

export const strip = (ids) => h(".strip", {}, ids.slice(0, MOST_IN_STRIP).map(thumbnail),
  ids.length > MOST_IN_STRIP && h("span", {}, `+${ids.length - MOST_IN_STRIP}`));

export const reasonField = (value) => field("Reason", input("reason", { value, required: true }), "Goes in the audit log, under your name.");

export function exportDialog({ confirmed = [], candidates = [], reason }) {
  const optional = confirmed.length > 0 && candidates.length > 0;
  return ask("Export", [
    h("p", {}, "A zip with a report, a table, stills, clips and checksums. The report says which sightings you confirmed."),
    strip([...confirmed, ...candidates]),
    field("Title", input("title", { placeholder: "Shown at the top of the report" })),
    reasonField(reason),
    optional && tick("candidates", `Add ${counted(candidates.length, "unconfirmed candidate")} to the ${confirmed.length} confirmed`),
    tick("blur", "Blur everything outside the person's box"),
    tick("clips", "Include video clips"),
  ], "Download zip", async (values) => {
    const response = await request("POST", "api/export", {
      confirmed,
      candidates: !optional || values.candidates ? candidates : [],
      title: values.title,
      reason: values.reason,
      blur: Boolean(values.blur),
      clips: Boolean(values.clips),
    });
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: response.headers.get("Content-Disposition").split('"')[1] }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    toast("Exported. Look in your downloads.");
  });
}

export function holdDialog(sightings, reason) {
  return ask(`Hold ${counted(sightings.length, "sighting")}`, [
    h("p", {}, "They will not expire, and cannot be erased, until the hold ends."),
    strip(sightings),
    reasonField(reason),
    field("For", select("expires", [["30d", "30 days"], ["90d", "90 days"], ["365d", "A year"]], "90d")),
  ], "Hold", async (values) => {
    await api("POST", "holds", { sightings, ...values });
    toast("They are on hold.");
  });
}

export async function eraseDialog(chosen) {
  const plan = await api("POST", "erase", { ...chosen, dry_run: true });
  const held = plan.held.length > 0 && `A hold keeps ${counted(plan.held.length, "sighting")}.`;
  if (!plan.sightings.length) throw new Error(`There is nothing to erase. ${held || ""}`);
  const going = [
    ...Object.entries(plan.cameras).map(([camera, count]) => `${counted(count, "sighting")} from ${camera}`),
    plan.stills > 0 && `${counted(plan.stills, "still")} of other sightings that may show them`,
    plan.watches.length > 0 && counted(plan.watches.length, "watch", "watches"),
  ];
  const staying = [...plan.sources, ...plan.exports.map(({ user, time }) => `Export by ${user}, ${moment(time)}`)];
  const list = (lines) => h("ul", {}, lines.filter(Boolean).map((line) => h("li", {}, line)));
  return ask(`Erase ${counted(plan.sightings.length, "sighting")} for good?`, [
    strip(plan.sightings),
    h("div", {}, `${moment(plan.first)} to ${moment(plan.last)}`, list(going)),
    held && notice("warn", held),
    notice("warn", "Source files, your recorder, backups and past exports are out of reach.", list(staying.slice(0, 8))),
    reasonField(),
  ], "Erase", async ({ reason }) => {
    const done = await api("POST", "erase", { ...chosen, reason, dry_run: false });
    toast(`Erased ${counted(done.sightings.length, "sighting")}.`);
    if (!done.scrubbed) toast("Scraps may remain in the site's files until `ssf-reid erase --scrub` is run.", "bad");
    window.dispatchEvent(new CustomEvent("erased", { detail: done.sightings }));
  }, "danger");
}
