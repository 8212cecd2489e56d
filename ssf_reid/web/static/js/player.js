// Play a sighting's moment of its recording, or show its still where there is no recording.
import { download, may, mediaUrl } from "./api.js";
import { eraseDialog } from "./cases.js";
import { openDialog } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { guessMark, moment, seconds, span } from "./format.js";
import { badge, button, empty, spinner } from "./parts.js";
import { searchInFrame, searchSighting } from "./search/starting.js";
import { search } from "./search/state.js";

export async function play(sighting) {
  const id = sighting.sighting;
  const { body, finish, closed } = openDialog(sighting.camera, "wide");
  const screen = h(".screen", {}, spinner());
  const then = (action) => () => {
    finish();
    return action();
  };
  const erase = async () => (await eraseDialog({ sightings: [id] })) && finish();
  fill(body, screen, h(".row.between", {}, facts(sighting), h(".row", {},
    sighting.link && h("a.button.plain", { href: sighting.link, target: "_blank", rel: "noreferrer" }, "Open in recorder"),
    may("admin") && button("Erase", erase, { symbol: "bin" }),
    may("operator") && [
      button("Someone else in view", then(() => searchInFrame(mediaUrl(id, "still.jpg", { box: false }))), { symbol: "box" }),
      button("Find this person", then(() => searchSighting(id)), { kind: "primary", symbol: "search" }),
    ])));

  const stop = new AbortController();
  const urls = [];
  const load = async (file, values) => {
    urls.push(URL.createObjectURL(await download(mediaUrl(id, file, values), { signal: stop.signal })));
    return urls.at(-1);
  };
  closed.then(() => {
    stop.abort();
    urls.forEach((url) => URL.revokeObjectURL(url));
  });
  try {
    const poster = await load("still.jpg");
    const still = h("img", { src: poster, alt: "The whole frame, with the person boxed" });
    if (sighting.offset_s === null) return void fill(screen, still);
    fill(screen, still, spinner("Cutting the clip"));
    const src = await load("clip.mp4", { reason: search.reason }).catch(() => null);
    const onerror = () => fill(screen, still);
    const video = h("video", { src, poster, controls: true, autoplay: true, loop: true, playsinline: true, onerror });
    video.muted = true;
    fill(screen, src ? video : still);
  } catch (error) {
    fill(screen, empty("camera", "No footage to show", error.message));
  }
}

function facts(sighting) {
  const length = span(seconds(sighting.end) - seconds(sighting.start));
  return h(".facts", {},
    h("strong", {}, guessMark(sighting), moment(sighting.start), " ", guessMark(sighting) && badge("Time guessed", "warn")),
    h("span", {}, `Sighting ${sighting.sighting} · in view ${length} · ${sighting.offset_s === null ? "live" : sighting.source}`));
}
