import { mediaUrl } from "./api.js";
import { h } from "./dom.js";
import { clock, day, guessMark, moment } from "./format.js";
import { icon } from "./icons.js";

export function thumbnail(sighting) {
  const onerror = ({ target }) => target.classList.add("lost");
  return h("img.crop", { src: mediaUrl(sighting, "crop.jpg"), alt: "", loading: "lazy", draggable: "false", onerror });
}

// A sighting's crop as a button, above its camera and time.
export function card(sighting, { verb, symbol, onclick, tag, corner, below }) {
  const label = `${verb}: ${sighting.camera}, ${moment(sighting.start)}${tag ? `, ${tag.textContent}` : ""}`;
  return h("article.card", { "data-sighting": sighting.sighting },
    h("button.picture", { "aria-label": label, title: label, onclick },
      thumbnail(sighting.sighting), h("span.hint", {}, icon(symbol)), tag),
    corner,
    h(".caption", {},
      h("strong", { title: sighting.camera }, sighting.camera),
      h("span", {}, guessMark(sighting), clock(sighting.start), h("small", {}, day(sighting.start).slice(0, -5)))),
    below);
}
