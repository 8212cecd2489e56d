import { fill, h } from "./dom.js";
import { button, notice } from "./parts.js";

// `closed` resolves with what `finish` was given, or with undefined if the dialog is dismissed.
export function openDialog(title, size = "narrow") {
  const body = h(".stack");
  let result;
  const finish = (value) => {
    result = value;
    dialog.close();
  };
  const close = button("", () => finish(), { kind: "quiet", symbol: "cross", "aria-label": "Close" });
  const dialog = h(`dialog.${size}`, { "aria-label": title }, h("header", {}, h("h2", {}, title), close), body);
  const closed = new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(result);
  }));
  document.body.append(dialog);
  dialog.showModal();
  return { body, finish, closed };
}

// A form that stays as it was typed, with the reason shown, when `submit` fails.
export function form(content, label, submit, { kind = "primary", beside } = {}) {
  const problem = h(".problem", { role: "alert" });
  const go = h(`button.button.${kind}`, {}, label);
  const onsubmit = async (event) => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.target));
    go.disabled = true;
    go.classList.add("busy");
    fill(problem);
    try {
      await submit(values);
    } catch (error) {
      fill(problem, notice("bad", error.message));
    }
    go.disabled = false;
    go.classList.remove("busy");
  };
  return h("form.stack", { method: "post", onsubmit }, content, problem, h(".row.end", {}, beside, go));
}

// Resolves with what `submit` gives (true for nothing), or with undefined if cancelled.
export function ask(title, content, label, submit, kind) {
  const { body, finish, closed } = openDialog(title);
  const done = async (values) => finish((await submit(values)) ?? true);
  fill(body, form(content, label, done, { kind, beside: button("Cancel", () => finish()) }));
  body.querySelector("input")?.focus();
  return closed;
}

export function showSecret(title, text, secret) {
  const box = h("input.secret", { readonly: true, value: secret, "aria-label": title });
  fill(openDialog(title).body, h("p", {}, text), box);
  box.select();
}
