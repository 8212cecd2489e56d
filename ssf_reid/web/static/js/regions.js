// Draw a camera's privacy masks and ignored zones on its picture.
import { api, cameraUrl } from "./api.js";
import { reasonField } from "./cases.js";
import { form, openDialog } from "./dialogs.js";
import { fill, h, pointIn, svg } from "./dom.js";
import { button, toast } from "./parts.js";

const KINDS = {
  masks: ["Privacy mask", "A mask is blacked out of every picture and clip, old ones too."],
  ignore: ["Ignored zone", "People standing in a zone are not recorded, but still show in pictures."],
};
const NEAR = 0.025;
const near = ([xa, ya], [xb, yb]) => Math.hypot(xa - xb, ya - yb) < NEAR;

export function editRegions(camera) {
  const { body, finish, closed } = openDialog(`Masks and zones: ${camera.camera}`, "wide");
  const regions = structuredClone({ masks: camera.masks, ignore: camera.ignore });
  let [kind, corners, origin] = ["masks", [], null];
  const sheet = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  const onload = ({ target }) => stage.style.setProperty("--aspect", target.naturalWidth / target.naturalHeight);
  const stage = h(".stage", {}, h("img", { src: cameraUrl(camera.camera, false), alt: "", draggable: "false", onload }), sheet);
  const [tools, advice, drawn] = [h(".segments"), h("p"), h(".row")];
  const shape = (tag, points, style) => svg(tag, { points: points.join(" "), class: style });
  const rectangle = ([xa, ya], [xb, yb]) => [[xa, ya], [xb, ya], [xb, yb], [xa, yb]];
  // A corner near an edge goes onto it, so that no sliver of the picture is left unmasked.
  const cornerAt = (event) => pointIn(stage, event).map((share) => (Math.abs(share - 0.5) > 0.5 - NEAR ? Math.round(share) : share));
  const changing = (change) => () => {
    change();
    draw();
  };

  function draw(draft = corners) {
    const all = Object.keys(KINDS).flatMap((key) => regions[key].map((points, n) => ({ key, points, n })));
    fill(sheet, all.map(({ key, points }) => shape("polygon", points, key)),
      shape("polygon", draft, `${kind} draft`), corners.map((corner) => shape("polyline", [corner, corner], "corner")));
    fill(tools, Object.entries(KINDS).map(([key, [label]]) =>
      button(label, changing(() => { kind = key; }), { "aria-pressed": String(key === kind) })));
    fill(advice, KINDS[kind][1], " Drag a rectangle, or click each corner and then the first again.");
    fill(drawn, all.map(({ key, n }) => button(`${KINDS[key][0]} ${n + 1}`, changing(() => regions[key].splice(n, 1)),
      { kind: "chip", symbol: "cross", title: "Remove" })));
  }

  function close(points) {
    if (points.length >= 3) regions[kind].push(points.map((point) => point.map((share) => Number(share.toFixed(4)))));
    corners = [];
  }

  stage.onpointerdown = (event) => {
    origin = cornerAt(event);
    stage.setPointerCapture(event.pointerId);
  };
  stage.onpointermove = (event) => {
    const point = cornerAt(event);
    if (corners.length) draw([...corners, point]);
    else if (origin) draw(rectangle(origin, point));
  };
  stage.onpointerup = (event) => {
    const point = cornerAt(event);
    if (!origin) return;
    if (!corners.length && !near(origin, point)) close(rectangle(origin, point));
    else if (corners.length && near(corners[0], point)) close(corners);
    else corners.push(point);
    origin = null;
    draw();
  };

  draw();
  fill(body, form([h(".row", {}, tools, advice), h(".screen", {}, stage), drawn, reasonField()], "Save", async ({ reason }) => {
    close(corners);
    await api("PUT", "cameras/regions", { camera: camera.camera, ...regions, reason });
    toast("Saved. It applies from now on.");
    finish(true);
  }, { beside: button("Cancel", () => finish()) }));
  return closed;
}
