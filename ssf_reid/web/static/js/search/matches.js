// The grid of matches, judged by mouse or keyboard.
import { card } from "../cards.js";
import { h } from "../dom.js";
import { chance } from "../format.js";
import { badge, button } from "../parts.js";
import { play } from "../player.js";
import { search } from "./state.js";

export const keyHints = () => h(".keys", {}, [["S", "same"], ["N", "not the same"], ["U", "undo"], ["← →", "move"], ["Enter", "play"]]
  .map(([key, meaning]) => h("span", {}, h("kbd", {}, key), meaning)));

function standing(match, same) {
  if (same) return badge("Confirmed", "good");
  return match.confident ? badge(`Likely ${chance(match.confidence)}`, "likely") : badge(chance(match.confidence), "dim");
}

export function matchCard(match, decide) {
  const same = search.same.includes(match.sighting);
  const choice = (label, symbol, verdict, pressed) => button("", () => decide(match.sighting, pressed ? null : verdict),
    { kind: verdict, symbol, title: label, "aria-label": label, "aria-pressed": String(pressed), tabindex: -1 });
  const element = card(match, {
    verb: "Play",
    symbol: "play",
    onclick: () => play(match),
    tag: standing(match, same),
    below: h(".verdicts", {}, choice("Same", "check", "same", same), choice("Not the same", "cross", "different", false)),
  });
  element.classList.add(same ? "good" : match.confident ? "likely" : "unsure");
  return element;
}

export function matchKeys(grid, decide, undo) {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, select, dialog")) return;
    const cards = [...grid.querySelectorAll(".card")];
    const place = cards.indexOf(document.activeElement.closest(".card"));
    const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const verdict = { s: "same", n: "different" }[event.key.toLowerCase()];
    if (step && (place >= 0 || Math.abs(step) === 1)) cards[place < 0 ? 0 : place + step]?.querySelector(".picture").focus();
    else if (verdict && place >= 0 && !event.repeat) decide(Number(cards[place].dataset.sighting), verdict);
    else if (event.key.toLowerCase() === "u") undo();
    else return;
    event.preventDefault();
  };
}
