// Index recordings that are on the server, and forget those that were indexed by mistake.
import { change, useData } from "../data.js";
import { ask } from "../dialogs.js";
import { h } from "../dom.js";
import { given, timeField } from "../filters.js";
import { capital, counted, guessMark, moment, span } from "../format.js";
import { button, field, input, loaded, panel, reasonField, table, tick, toast } from "../parts.js";
import { amend } from "../route.js";
import { startTask } from "../tray.js";

const PAGE = 20;

export const indexDialog = () => ask("Index recordings", [
  field("File or folder", input("path", { required: true, placeholder: "/footage/door" }), "Its whole path on the server. The files must stay there to be played."),
  field("Camera", input("camera", { required: true }), "A new name, or that of the camera that made them."),
  timeField("Start, if the files' names do not give it", "start"),
  tick("redo", "Index afresh what is already indexed", false),
  reasonField(),
], "Index", (values) => startTask("index", { ...given(values), redo: Boolean(values.redo) }));

function forget({ camera, path, sightings }) {
  return ask("Forget this recording?", [
    h("p", {}, `Its ${counted(sightings, "sighting")} and their marks leave the site and its cases and watches, except any on hold. The file stays, and can be indexed again.`),
    h("p.note", {}, path),
    reasonField(),
  ], "Forget", async ({ reason }) => {
    const done = await change("POST", "recordings/forget", { camera, file: path, reason });
    toast(`Removed ${counted(done.sightings.length, "sighting")}.${done.kept.length ? ` A hold keeps ${done.kept.length}.` : ""}`);
  }, "danger");
}

const row = (recording) => [
  recording.recording, recording.camera, recording.path, h("time", {}, guessMark(recording), moment(recording.start)), span(recording.duration_s),
  `${capital(recording.state)}, ${counted(recording.sightings, "sighting")}`,
  recording.state !== "forgotten" && h(".row.end", {}, button("Forget", () => forget(recording))),
];

export function RecordingsPanel({ params }) {
  const shown = Number(params.recordings ?? PAGE);
  return loaded(useData("recordings"), ({ recordings }) => recordings.length > 0 && panel("Recordings", h("p", {}, "Newest first"),
    table(["Camera", "File", "Start", "Length", "State", ""], recordings.toReversed().slice(0, shown).map(row)),
    recordings.length > shown && h(".row.centre", {}, button("Show more", () => amend({ recordings: 5 * shown }, { replace: true })))));
}
