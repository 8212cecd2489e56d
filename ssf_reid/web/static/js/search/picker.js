// Choose one person in a picture: click someone who was found, or drag a box around them.
import { api } from "../api.js";
import { openDialog } from "../dialogs.js";
import { fill, h, percent, pointIn } from "../dom.js";
import { button } from "../parts.js";

const MOST_BYTES = 50e6;
const SHOWN_PX = 1600;
const CROP_PX = 512;
const LEAST_DRAG = 0.015;
const WHOLE = [0, 0, 1, 1];

// The part of a picture in a box whose sides run from 0 to 1.
function cut(bitmap, [x0, y0, x1, y1], longest) {
  const [width, height] = [(x1 - x0) * bitmap.width, (y1 - y0) * bitmap.height];
  const scale = Math.min(1, longest / Math.max(width, height));
  const canvas = h("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "grey", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(bitmap, x0 * bitmap.width, y0 * bitmap.height, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

const jpeg = (canvas) => canvas.toDataURL("image/jpeg", 0.95);
const placed = ([x0, y0, x1, y1]) => ({ left: percent(x0), top: percent(y0), width: percent(x1 - x0), height: percent(y1 - y0) });

// Resolves with the person's crop as a data URL, or with undefined if cancelled.
export async function pickPerson(file) {
  if (file.size > MOST_BYTES) throw new Error(`That file is over ${MOST_BYTES / 1e6} MB. Choose a smaller picture.`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error("That file is not a picture that this browser can read. Use a JPEG or PNG.");
  });
  const { body, finish, closed } = openDialog("Who are you looking for?", "wide");
  const choose = (box) => finish(jpeg(cut(bitmap, box, CROP_PX)));
  const canvas = cut(bitmap, WHOLE, SHOWN_PX);
  const stage = h(".stage", {}, canvas);
  const advice = h("p", { role: "status" }, "Finding people… You can also drag a box from head to foot.");
  stage.style.setProperty("--aspect", bitmap.width / bitmap.height);
  fill(body, h(".screen", {}, stage), h(".row.between", {}, advice, button("Use the whole picture", () => choose(WHOLE))));
  allowDragging(stage, choose);

  api("POST", "detect", { picture: jpeg(canvas).split(",")[1] }).then(({ people }) => {
    people.forEach((person, n) => {
      const box = person.box.map((side, axis) => side / (axis % 2 ? canvas.height : canvas.width));
      const attributes = { style: placed(box), "aria-label": `Person ${n + 1}`, onclick: () => choose(box) };
      stage.append(h("button.outline", attributes, h("span", {}, n + 1)));
    });
    stage.querySelector("button")?.focus();
    fill(advice, people.length ? "Click a person, or drag" : "Nobody was found. Drag", " a box from head to foot.");
  }, (error) => fill(advice, error.message));
  return closed;
}

function allowDragging(stage, choose) {
  const drawn = h(".outline.drawn");
  let origin = null;
  const boxTo = (event) => {
    const [[xa, ya], [xb, yb]] = [origin, pointIn(stage, event)];
    const box = [Math.min(xa, xb), Math.min(ya, yb), Math.max(xa, xb), Math.max(ya, yb)];
    return Math.min(box[2] - box[0], box[3] - box[1]) > LEAST_DRAG ? box : null;
  };
  stage.onpointerdown = (event) => {
    origin = pointIn(stage, event);
  };
  stage.onpointermove = (event) => {
    const box = origin && event.buttons && boxTo(event);
    if (!box) return;
    stage.setPointerCapture(event.pointerId);
    Object.assign(drawn.style, placed(box));
    stage.append(drawn);
  };
  stage.onpointerup = (event) => {
    const box = origin && drawn.isConnected && boxTo(event);
    origin = null;
    drawn.remove();
    if (box) choose(box);
  };
}
