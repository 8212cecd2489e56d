// Follow the site's alerts, whichever view is open.
import { get } from "./api.js";
import { clock } from "./format.js";
import { toast } from "./parts.js";

const POLL_MS = 2000;

// `heard` gets each lot of new alerts, and `reachable` whether the server answered.
export async function followAlerts(signal, heard, reachable) {
  let after = null;
  while (!signal.aborted) {
    try {
      const { alerts } = await get("alerts", { after });
      if (after !== null && alerts.length) {
        alerts.slice(-3).forEach(({ reason, match }) => toast(`${reason}: ${match.camera}, ${clock(match.start)}`, "alert"));
        heard(alerts);
      }
      after = alerts.at(-1)?.alert ?? after ?? 0;
      reachable(true);
    } catch {
      reachable(false);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
