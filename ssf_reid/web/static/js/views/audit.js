import { get } from "../api.js";
import { h } from "../dom.js";
import { moment } from "../format.js";
import { badge, button, empty, field, heading, input, loading, select, table } from "../parts.js";

const PAGE = 100;
const ACTIONS = ["search", "journey", "mark", "play", "export", "watch", "hold", "erase", "expire", "regions changed", "setting", "sign-in", "sign-in refused"];
const KINDS = { erase: "bad", "sign-in refused": "bad", export: "warn", search: "likely", watch: "likely" };

function details(said) {
  const text = (value) => (Array.isArray(value) && Array.isArray(value[0]) ? value.length : [value].flat().join(", "));
  return h("small", {}, Object.entries(said).filter(([key]) => key !== "top").map(([key, value]) => `${key}: ${text(value)}`).join(" · "));
}

export function auditView() {
  const chosen = {};
  const turnTo = (before) => Object.assign(chosen, { before }) && log.reload();
  const log = loading(async () => {
    const { entries } = await get("audit", { ...chosen, limit: PAGE });
    const rows = entries.map((entry) => [
      h("time", {}, moment(entry.time)), h(".facts", {}, h("strong", {}, entry.user || "Unknown"), h("span", {}, entry.via)),
      badge(entry.action, KINDS[entry.action]), entry.reason, details(entry.details),
    ]);
    return [
      rows.length ? h(".panel", {}, table(["When", "Who", "What", "Why", "Details"], rows)) : empty("list", "No entries", "Nothing in the log fits these filters."),
      h(".row.centre", {},
        chosen.before && button("Back to newest", () => turnTo(null)),
        rows.length === PAGE && button("Older", () => turnTo(entries.at(-1).entry))),
    ];
  });
  const onchange = ({ target }) => {
    chosen[target.name] = target.value;
    turnTo(null);
  };
  const filters = h(".filters", { onchange },
    field("User", input("user", { placeholder: "Anyone" })),
    field("Action", select("action", [["", "Everything"], ...ACTIONS.map((action) => [action, action])])));
  return [heading("Audit log", "Who did what, when and why, here and at the command line.", filters), log];
}
