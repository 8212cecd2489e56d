// Signing in and out, and one's own password.
import { api, get, request, session } from "./api.js";
import { ask, form, openDialog } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { button, field, input, notice, toast } from "./parts.js";
import { discard, saveMarks } from "./search/state.js";
import { newPasswordField } from "./views/users.js";

const passwordInput = (name) => input(name, { type: "password", required: true, autocomplete: "current-password" });

export function signInView(signedIn, problem) {
  const fields = [
    field("Name", input("name", { required: true, autofocus: true, autocomplete: "username", autocapitalize: "none" })),
    field("Password", passwordInput("password")),
  ];
  return h("main.door", {}, h(".panel", {},
    h("img", { src: "logo.svg", alt: "", width: 44, height: 44 }),
    h("div", {}, h("h1", {}, "Sign in"), h("p", {}, "Searches and exports are logged under your name.")),
    problem && notice("warn", problem),
    form(fields, "Sign in", (values) => request("POST", "sign-in", values).then(signedIn)),
    h("small", {}, "No password yet? Use the link that was printed when the console started, or ask an admin for one.")));
}

export function setOwnPassword() {
  const { name, has_password: hasPassword } = session.user;
  return ask("Set your password", [
    h("p", {}, "From now on you sign in as ", h("strong", {}, name), " with this password."),
    hasPassword && field("Current password", passwordInput("current")),
    newPasswordField("New password"),
  ], "Save", async (values) => {
    await api("PUT", "me/password", values);
    session.user = await get("me");
    toast("Your password is set.");
    window.dispatchEvent(new Event("hashchange"));
  });
}

async function signOut() {
  await saveMarks();
  await api("POST", "sign-out");
  discard();
  location.replace(".");
}

export function accountDialog() {
  const { body, finish } = openDialog(session.user.name);
  const change = () => {
    finish();
    return setOwnPassword();
  };
  fill(body, h("p", {}, `You are signed in as ${session.user.role}.`),
    h(".row.end", {}, button("Set password", change), button("Sign out", signOut, { kind: "primary" })));
}
