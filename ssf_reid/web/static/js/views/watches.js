import { api, get, may } from "../api.js";
import { card } from "../cards.js";
import { strip } from "../cases.js";
import { h } from "../dom.js";
import { chance, moment } from "../format.js";
import { badge, button, empty, heading, loading, notice, panel, table } from "../parts.js";
import { play } from "../player.js";

export function watchesView(signal) {
  const content = loading(async (reload) => {
    const [{ watches }, { alerts }] = await Promise.all([get("watches"), get("alerts")]);
    if (!watches.length && !alerts.length) {
      return empty("bell", "Nobody is being watched for", "Search for a person and press Watch, to be alerted when a live camera sees them.",
        may("operator") && h("a.button.primary", { href: "#search" }, "Start a search"));
    }
    const row = (watch) => [
      watch.sightings.length ? strip(watch.sightings) : "A photo",
      watch.reason, watch.cameras.join(", ") || "All", moment(watch.expires), watch.alerts,
      may("operator") && h(".row.end", {}, button("End", () => api("DELETE", `watches/${watch.watch}`).then(reload))),
    ];
    return [
      watches.some((watch) => !watch.armed) && notice("warn", "No alert can be raised until the site has seen a few different people."),
      panel("Alerts", badge("Live", "good"), alerts.length ? h(".grid", {}, alerts.reverse().map(alertCard))
        : h("p", {}, "None yet. They appear here as they happen.")),
      watches.length > 0 && panel("Watches", null, table(["For", "Reason", "Cameras", "Until", "Alerts", ""], watches.map(row))),
    ];
  });
  window.addEventListener("alerts", content.reload, { signal });
  return [heading("Watches", "Standing searches on the live cameras. Each has a reason and an end."), content];
}

function alertCard({ match, reason }) {
  return card(match, {
    verb: "Show",
    symbol: "play",
    onclick: () => play(match),
    tag: badge(`Likely ${chance(match.confidence)}`, "likely"),
    below: h(".caption", {}, h("small", { title: reason }, reason)),
  });
}
