// The settings panels for users and API tokens.
import { api, get } from "../api.js";
import { ask, showSecret } from "../dialogs.js";
import { h } from "../dom.js";
import { day } from "../format.js";
import { attempt, button, field, input, loading, panel, select, table, toast } from "../parts.js";

const ROLES = [["viewer", "Viewer"], ["operator", "Operator"], ["admin", "Admin"]];
const userPath = (name) => `users/${encodeURIComponent(name)}`;
const roleSelect = (role, attributes) => select("role", ROLES, role, attributes);

export const newPasswordField = (label) => field(label,
  input("password", { type: "password", required: true, minlength: 10, maxlength: 200, autocomplete: "new-password" }), "Ten characters or more.");

async function showLink(name) {
  const { path } = await api("POST", `${userPath(name)}/link`);
  showSecret(`Sign-in link for ${name}`, "It works once, within the hour. Give it to nobody else.", location.origin + path);
}

async function addUser() {
  const user = await ask("Add a user", [
    field("Name", input("name", { required: true, maxlength: 64 })),
    field("Role", roleSelect("viewer"), "Viewers look. Operators also search, watch, hold and export. Admins also erase and change settings."),
  ], "Add", (values) => api("POST", "users", values));
  if (user) await showLink(user.name);
}

function userRow({ name, role, has_password: hasPassword }, reload) {
  const onchange = ({ target }) => attempt(() => api("PUT", `${userPath(name)}/role`, { role: target.value })).then(reload);
  const reset = () => ask(`Set ${name}'s password`, newPasswordField("New password"), "Set", async (values) => {
    await api("PUT", `${userPath(name)}/password`, values);
    toast(`${name} is signed out everywhere.`);
  });
  const remove = () => ask(`Remove ${name}?`, h("p", {}, "Their tokens stop working. What they did stays in the audit log."),
    "Remove", () => api("DELETE", userPath(name)), "danger");
  return [
    h("strong", {}, name), roleSelect(role, { onchange, "aria-label": `Role of ${name}` }), hasPassword ? "Set" : "Not yet",
    h(".row.end", {},
      button("Sign-in link", () => showLink(name)),
      button("Set password", () => reset().then(reload)),
      button("Remove", () => remove().then(reload))),
  ];
}

export const usersPanel = () => loading(async (reload) => {
  const { users } = await get("users");
  return panel("Users", button("Add a user", () => addUser().then(reload), { symbol: "plus" }),
    table(["Name", "Role", "Password", ""], users.map((user) => userRow(user, reload))));
});

async function addToken() {
  const { users } = await get("users");
  const made = await ask("New API token", [
    field("What it is for", input("label", { required: true })),
    field("Acts as", select("name", users.map(({ name, role }) => [name, `${name} (${role})`]))),
    field("Lasts", select("expires", [["30d", "30 days"], ["365d", "A year"]], "365d")),
  ], "Make token", (values) => api("POST", "tokens", values));
  if (made) showSecret("API token", "Copy it now. It cannot be shown again.", made.secret);
}

export const tokensPanel = () => loading(async (reload) => {
  const rows = (await get("tokens")).tokens.map(({ token, label, user, expires }) =>
    [label, user, day(expires), h(".row.end", {}, button("Revoke", () => api("DELETE", `tokens/${token}`).then(reload)))]);
  return panel("API tokens", button("New token", () => addToken().then(reload), { symbol: "plus" }),
    rows.length ? table(["For", "Acts as", "Expires", ""], rows) : h("p", {}, "None. A token lets a script use the HTTP API as one of the users."));
});
