// Sightings as thumbnails.
import { mediaUrl } from "./api.js";
import { maskStamp } from "./data.js";
import { h } from "./dom.js";
import { clock, day, guessMark, moment } from "./format.js";
import { icon } from "./icons.js";
import { amend } from "./route.js";

const MOST_IN_STRIP = 12;

// Opens the player on a visit: one or more sightings of one camera.
export const play = (...ids) => amend({ play: ids.join(",") }, { state: { played: true } });

export function crop(src, alt = "") {
  const onerror = ({ target }) => target.setAttribute("data-lost", "");
  return h("img.crop", { key: src, src, alt, loading: "lazy", draggable: false, onerror });
}

const Thumbnail = ({ sighting }) => crop(mediaUrl(sighting, "crop.jpg", { masks: maskStamp.use() || undefined }));
export const thumbnail = (sighting) => h(Thumbnail, { sighting });

export function strip(ids, most = MOST_IN_STRIP) {
  return h(".strip", {},
    ids.slice(0, most).map((id) => h("button", { key: id, type: "button", "aria-label": `Play sighting ${id}`, onclick: () => play(id) }, thumbnail(id))),
    ids.length > most && h("span", {}, `+${(ids.length - most).toLocaleString("en")}`));
}

export const alertPair = ({ watch, match }) => h(".pair", {},
  h("figure", {}, crop(`api/watches/${watch}/sought.jpg`), h("figcaption", {}, "Sought")),
  h("figure", {}, thumbnail(match.sighting), h("figcaption", {}, "Seen")));

// A sighting's crop as a button, above its camera and time.
export function card(sighting, { verb = "Play", symbol = "play", onclick = () => play(sighting.sighting), tone, tag, corner, below } = {}) {
  const label = `${verb}: ${sighting.camera}, ${moment(sighting.start)}${tag ? `, ${tag.props.children}` : ""}`;
  return h("article.card", { key: sighting.sighting, class: tone, "data-sighting": sighting.sighting },
    h("button.picture", { "aria-label": label, title: label, onclick },
      thumbnail(sighting.sighting), h("span.hint", {}, icon(symbol)), tag),
    corner,
    h(".caption", {},
      h("strong", { title: sighting.camera }, sighting.camera),
      h("span", {}, guessMark(sighting), clock(sighting.start), h("small", {}, day(sighting.start).slice(0, -5)))),
    below);
}
