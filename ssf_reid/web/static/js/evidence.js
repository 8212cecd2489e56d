// Export, hold and erase sightings.
import { api } from "./api.js";
import { strip } from "./cards.js";
import { change } from "./data.js";
import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { counted, moment } from "./format.js";
import { field, input, list, notice, reasonField, select, tick, toast } from "./parts.js";
import { startTask } from "./tray.js";

const BLURS = [["bystanders", "Bystanders"], ["scene", "Everything outside the person's box"], ["nothing", "Nothing"]];
const alsoLikely = (likely) => likely.length > 0
  && tick("likely", `Also ${counted(likely.length, "likely match", "likely matches")} that nobody has confirmed`, false);

// `whole` is the part of the request that says what to export: a case, a hold, or a search's sightings. `shown` are those that are certain to go in.
export function exportDialog({ shown, whole, likely = [], title, reason }) {
  return ask("Export", [
    h("p", {}, "A zip with a report, the route, stills, clips and the source files' hashes. The report says which sightings are confirmed."),
    strip(shown),
    alsoLikely(likely),
    field("Title", input("title", { value: title, placeholder: "Shown at the top of the report" })),
    reasonField(reason),
    field("Blur", select("blur", BLURS)),
    tick("clips", "Include video", true),
  ], "Export", (values) => {
    if (!shown.length && !values.likely) throw new Error("Nothing is confirmed yet. Confirm a match, or include the likely ones.");
    return startTask("export", {
      ...whole,
      candidates: values.likely ? likely : [],
      title: values.title,
      reason: values.reason,
      blur: values.blur !== "nothing",
      blur_scene: values.blur === "scene",
      clips: Boolean(values.clips),
    });
  });
}

export function holdDialog(confirmed, likely, why) {
  return ask(`Hold ${counted(confirmed.length, "confirmed sighting")}`, [
    h("p", {}, "They will not expire, and cannot be erased, until the hold ends."),
    strip(confirmed),
    alsoLikely(likely),
    reasonField(why),
    field("For", select("expires", [["30d", "30 days"], ["90d", "90 days"], ["365d", "A year"]], "90d")),
  ], "Hold", async ({ reason, expires, likely: also }) => {
    const hold = await change("POST", "holds", { sightings: [...confirmed, ...(also ? likely : [])], reason, expires });
    toast(`Holding ${counted(hold.sightings.length, "sighting")}.`);
  });
}

// Exactly the sightings that were shown are erased, whatever else has come to fit the period since.
export async function eraseDialog(chosen) {
  const plan = await api("POST", "erase", { ...chosen, dry_run: true });
  const held = plan.held.length > 0 && `A hold keeps ${counted(plan.held.length, "sighting")}.`;
  if (!plan.sightings.length) throw new Error(`There is nothing to erase. ${held || ""}`);
  const going = [
    ...Object.entries(plan.cameras).map(([camera, count]) => `${counted(count, "sighting")} from ${camera}`),
    plan.stills > 0 && `${counted(plan.stills, "still")} of other sightings that may show them`,
    plan.clips.length > 0 && `${counted(plan.clips.length, "clip")} of other sightings that may show them: ${plan.clips.join(", ")}`,
    plan.watches.length > 0 && counted(plan.watches.length, "watch", "watches"),
    plan.cases.length > 0 && `${counted(plan.cases.length, "case")} about them, with photos and notes: ${plan.cases.join(", ")}`,
  ];
  const staying = [...plan.sources, ...plan.backups, ...plan.exports.map(({ user, time }) => `Export by ${user}, ${moment(time)}`)];
  const exactly = chosen.sightings ? { sightings: plan.sightings } : { ...chosen, reviewed: plan.sightings };
  return ask(`Erase ${counted(plan.sightings.length, "sighting")} for good?`, [
    strip(plan.sightings),
    h("div", {}, `${moment(plan.first)} to ${moment(plan.last)}`, list(going)),
    held && notice("warn", held),
    plan.same_people.length > 0 && notice("warn", "These are not chosen, and will stay, but are probably the same people.", strip(plan.same_people)),
    notice("warn", "Source files, your recorder, backups and past exports are out of reach.",
      list([...staying.slice(0, 8), staying.length > 8 && `and ${staying.length - 8} more`])),
    reasonField(),
  ], "Erase", ({ reason }) => startTask("erase", { ...exactly, reason }), "danger");
}
