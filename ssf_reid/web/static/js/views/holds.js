import { api, get, may, withQuery } from "../api.js";
import { exportDialog, reasonField, strip } from "../cases.js";
import { ask } from "../dialogs.js";
import { h } from "../dom.js";
import { moment } from "../format.js";
import { button, empty, heading, loading, table } from "../parts.js";

function release({ hold }) {
  return ask("Release this hold?", [h("p", {}, "Live sightings that are past the retention period will go within the hour."), reasonField()],
    "Release", (values) => api("DELETE", withQuery(`holds/${hold}`, values)), "danger");
}

export function holdsView() {
  return [heading("Holds", "Sightings that are kept for a case, safe from expiry and erasure."), loading(async (reload) => {
    const { holds } = await get("holds");
    if (!holds.length) return empty("lock", "Nothing is on hold", "Confirm a person's matches in a search, then press Hold.");
    return h(".panel", {}, table(["Sightings", "Reason", "By", "Until", ""], holds.map((hold) => [
      strip(hold.sightings), hold.reason, hold.user, moment(hold.expires),
      h(".row.end", {},
        button("Export", () => exportDialog({ candidates: hold.sightings, reason: hold.reason })),
        may("admin") && button("Release", () => release(hold).then(reload))),
    ])));
  })];
}
