import { cameraUrl, get, may } from "../api.js";
import { fill, h } from "../dom.js";
import { counted, span } from "../format.js";
import { icon } from "../icons.js";
import { badge, button, empty, heading, loading, whileShown } from "../parts.js";
import { editRegions } from "../regions.js";
import { searchInFrame } from "../search/starting.js";
import { sightingsFilter } from "./sightings.js";

const REFRESH_MS = 2000;
const STATES = { live: "good", replaying: "likely", connecting: "warn", down: "bad" };

export function camerasView() {
  const list = loading(async (reload) => {
    const { cameras } = await get("cameras");
    const tiles = new Map(cameras.map((camera) => [camera.camera, tile(camera, reload)]));
    const wall = cameras.length ? h(".wall", {}, [...tiles.values()])
      : empty("camera", "No cameras yet", "They appear here once the site is attached to a stream, or a recording is indexed.");
    whileShown(wall, REFRESH_MS, async () => {
      const now = (await get("cameras")).cameras;
      if (now.length !== tiles.size) await reload();
      else now.forEach((camera) => tiles.get(camera.camera)?.update(camera));
    });
    return wall;
  });
  return [heading("Cameras", "Each camera's latest picture, and how it is doing."), list];
}

function tile(camera, reload) {
  const name = camera.camera;
  const screen = h(".screen");
  const [state, health] = [h(".state"), h(".facts")];
  const picture = h("img", {
    alt: `The latest picture from ${name}`,
    onload: () => fill(screen, picture),
    onerror: () => fill(screen, h(".waiting", {}, icon("camera"), "No picture")),
  });
  const browse = () => {
    sightingsFilter.camera = name;
    location.hash = "sightings";
  };
  const element = h("article.tile", { "aria-label": name }, screen, state, h(".stack", {},
    h("div", {}, h("h2", {}, name), health),
    h(".row", {},
      button("Sightings", browse, { symbol: "grid" }),
      may("operator") && button("Search", () => searchInFrame(cameraUrl(name, false)), { symbol: "box" }),
      may("admin") && button("Masks and zones", async () => (await editRegions(camera)) && reload(), { symbol: "shape" }))));
  element.update = (now) => {
    camera = now;
    const running = ["live", "replaying"].includes(now.state);
    if (picture.complete && (running || !picture.src)) picture.src = `${cameraUrl(name)}&at=${Date.now()}`;
    fill(state, badge(now.state[0].toUpperCase() + now.state.slice(1), STATES[now.state] ?? "dim"));
    fill(health, h("span", {}, describe(now, running)), now.problem && h("span.bad", {}, now.problem));
  };
  element.update(camera);
  return element;
}

function describe(camera, running) {
  return [
    counted(camera.sightings, "sighting"),
    camera.recordings > 0 && counted(camera.recordings, "recording"),
    running && `${camera.fps} fps`,
    !running && camera.frame_age_s && `last frame ${span(camera.frame_age_s)} ago`,
    camera.drops > 0 && `${camera.drops} dropped`,
    camera.reconnects > 0 && counted(camera.reconnects, "reconnect"),
    camera.masks.length > 0 && counted(camera.masks.length, "mask"),
    camera.ignore.length > 0 && counted(camera.ignore.length, "ignored zone"),
  ].filter(Boolean).join(" · ");
}
