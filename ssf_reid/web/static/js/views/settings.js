import { api, get } from "../api.js";
import { eraseDialog, reasonField } from "../cases.js";
import { ask } from "../dialogs.js";
import { h } from "../dom.js";
import { cameraNames, periodFields } from "../filters.js";
import { counted } from "../format.js";
import { button, field, heading, input, loading, notice, panel } from "../parts.js";
import { tokensPanel, usersPanel } from "./users.js";

const GONE_SOON = "Sightings that are then too old go within the hour, for good.";

const retentionPanel = () => loading(async (reload) => {
  const { days, doubted_days: doubted } = await get("retention");
  const change = () => ask("Change retention", [
    field("Days", input("days", { type: "number", min: 0.04, max: 3650, step: "any", value: days, required: true }), GONE_SOON),
    reasonField(),
  ], "Save", (values) => api("PUT", "retention", values));
  const trust = () => ask("Is the server's clock right?", [h("p", {}, GONE_SOON), reasonField()],
    "It is right", (values) => api("POST", "retention/trust-clock", values), "danger");
  return panel("Retention", button("Change", () => change().then(reload)),
    h("p", {}, "Live sightings are kept for ", h("strong", {}, counted(days, "day")), ". Those from indexed recordings stay until they are erased."),
    doubted > 0 && notice("warn", `The clock jumped by ${counted(doubted, "day")}, which retention does not count. `,
      button("Trust the clock", () => trust().then(reload), { kind: "link" })));
});

const erasePanel = () => loading(async () => {
  const chosen = {};
  return panel("Erase a camera or period", null,
    h("p", {}, "You will see what would go before anything does. To erase one person, search for them and confirm their matches."),
    h(".row.bottom", {}, periodFields(await cameraNames(), chosen), button("Review", () => eraseDialog(chosen), { symbol: "bin" })));
});

export const settingsView = () => [
  heading("Settings", "Who may use this site, and how long it remembers."),
  usersPanel(), tokensPanel(), retentionPanel(), erasePanel(),
];
