import { get } from "./api.js";
import { h } from "./dom.js";
import { field, input, select } from "./parts.js";

export const cameraNames = async () => (await get("cameras")).cameras.map(({ camera }) => camera);

// Fields for a camera and a period, which keep `chosen` up to date.
export function periodFields(cameras, chosen, changed = () => {}) {
  const onchange = ({ target }) => {
    chosen[target.name] = target.value || undefined;
    changed();
  };
  const time = (name) => input(name, { type: "datetime-local", value: chosen[name] });
  return h(".filters", { onchange },
    field("Camera", select("camera", [["", "All cameras"], ...cameras.map((name) => [name, name])], chosen.camera)),
    field("From", time("since")),
    field("To", time("until")));
}
