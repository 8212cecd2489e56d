// Small pieces that every view uses.
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

const TOAST_MS = 6000;

export function toast(message, kind = "good") {
  const note = h(`.toast.${kind}`, {}, icon({ good: "check", bad: "warning", alert: "bell" }[kind]), message);
  document.getElementById("toasts").append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

// Runs an action, and shows its failure.
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast(error.message, "bad");
  }
}

export function button(label, action, { kind = "plain", symbol, ...attributes } = {}) {
  return h(`button.button.${kind}`, { type: "button", onclick: () => attempt(action), ...attributes },
    symbol && icon(symbol), label);
}

export const field = (label, control, hint) => h("label.field", {}, h("span", {}, label), control, hint && h("small", {}, hint));
export const input = (name, attributes) => h("input", { name, autocomplete: "off", maxlength: 500, ...attributes });
export const tick = (name, label, checked = true) => h("label.tick", {}, h("input", { type: "checkbox", name, checked }), label);
export const badge = (text, kind = "plain") => h(`span.badge.${kind}`, {}, text);
export const spinner = (label = "Loading") => h(".waiting", { role: "status" }, h(".spinner"), label);
export const notice = (kind, ...text) => h(`.notice.${kind}`, {}, icon(kind === "good" ? "check" : "warning"), h("div", {}, text));

export function select(name, options, chosen, attributes) {
  return h("select", { name, ...attributes },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));
}

export function empty(symbol, title, text, ...actions) {
  return h(".empty", {}, h(".emblem", {}, icon(symbol)), h("h2", {}, title), h("p", {}, text), h(".row", {}, actions));
}

export function failure(error, again) {
  return empty("warning", "That did not work", error.message, again && button("Try again", again));
}

export function heading(title, text, ...controls) {
  return h("header.heading", {}, h("div", {}, h("h1", {}, title), h("p", {}, text)), h(".row", {}, controls));
}

export function panel(title, aside, ...body) {
  return h("section.panel", { "aria-label": title }, h("header", {}, h("h2", {}, title), aside), body);
}

export function table(columns, rows) {
  const cells = (row) => row.map((cell, n) => h("td", { "data-label": columns[n] }, h("div", {}, cell)));
  return h("table", {},
    h("thead", {}, h("tr", {}, columns.map((column) => h("th", {}, column)))),
    h("tbody", {}, rows.map((row) => h("tr", {}, cells(row)))));
}

// An element that shows what `draw` gives, or why it failed. `draw` gets a way to be run again.
export function loading(draw) {
  const element = h(".stack", {}, spinner());
  let latest = 0;
  element.reload = async () => {
    const turn = ++latest;
    const content = await draw(element.reload).catch((error) => failure(error, element.reload));
    if (turn === latest) fill(element, content);
  };
  element.reload();
  return element;
}

// Repeats work for as long as an element is on the page, pausing while the tab is hidden.
export function whileShown(element, everyMs, work) {
  setTimeout(async () => {
    if (!element.isConnected) return;
    if (!document.hidden) await work().catch(() => {});
    whileShown(element, everyMs, work);
  }, everyMs);
}
