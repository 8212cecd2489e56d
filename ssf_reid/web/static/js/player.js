// Play a whole visit with its true clock, a part at a time; or show its still where there is no video.
import { useEffect, useRef, useState } from "preact/hooks";
import { get, may, mediaUrl, request, sentence } from "./api.js";
import { markAPerson, notAPersonDialog, splitDialog } from "./corrections.js";
import { maskStamp, pulse, useLatest } from "./data.js";
import { Modal } from "./dialogs.js";
import { h } from "./dom.js";
import { eraseDialog } from "./evidence.js";
import { clock, guessMark, later, moment, seconds, span } from "./format.js";
import { attempt, badge, button, facts, failure, iconButton, notice, spinner } from "./parts.js";
import { amend } from "./route.js";
import { searchInFrame, searchSighting, shownReason } from "./search/starting.js";

const PART_S = 10;
const LEAD_S = 1;
const LEAST_PART_S = 0.3;

const close = () => (history.state?.played ? history.back() : amend({ play: null }, { replace: true }));

export function Player({ ids }) {
  const [tries, setTries] = useState(0);
  const [known, beat, masks] = [useRef(null), pulse.use(), maskStamp.use()];
  // It is read again in case it has been erased. A live sighting's clip is stored some seconds after its alert.
  const again = known.current?.some(({ video }) => video) ? beat.stamps : beat.at;
  const { data: latest, error } = useLatest("visit", `${tries} ${again}`, () => Promise.all(ids.map((id) => get(`sightings/${id}`))));
  const data = (known.current = error?.status < 500 ? null : latest ?? known.current);
  return h(Modal, { title: data?.[0].camera ?? "Sighting", size: "wide", onclose: close },
    data ? h(Visit, { key: masks, sightings: data.toSorted((a, b) => seconds(a.start) - seconds(b.start)) })
      : error ? failure(error, () => setTries(tries + 1)) : spinner());
}

function Visit({ sightings }) {
  const [first] = sightings;
  const end = sightings.map((each) => each.end).reduce((a, b) => (seconds(b) > seconds(a) ? b : a));
  const live = first.offset_s === null;
  const video = sightings.some((each) => each.video);
  const [time, setTime] = useState(null);
  // The sighting that is in the picture now, and the nearest moment at which it is.
  const current = sightings.findLast((each) => time && seconds(each.start) <= seconds(time)) ?? first;
  const at = time && (!live && seconds(time) > seconds(current.end) ? current.end : time);
  const pick = () => searchInFrame(mediaUrl(current.sighting, "still.jpg", { box: false, at }));
  const ids = sightings.map((each) => each.sighting);
  const length = span(seconds(end) - seconds(first.start));
  return [
    !video ? h(".screen", {}, h(Still, { sighting: first })) : h(Video, { sightings, time, setTime, pick: may("operator") && pick }),
    h(".row.between", {},
      facts([guessMark(first), moment(first.start), " to ", clock(end), " ", guessMark(first) && badge("Time guessed", "warn")],
        `${ids.length > 1 ? "Sightings" : "Sighting"} ${ids.join(", ")} · ${length} · ${!live ? current.source : video ? "live" : "live, with a still and no clip"}`),
      h(".row", {},
        current.link && h("a.button.plain", { href: current.link, target: "_blank", rel: "noreferrer" }, "Open in recorder"),
        may("admin") && button("Erase", async () => (await eraseDialog({ sightings: ids })) && close(), { symbol: "bin" }),
        may("operator") && [
          video && button("Split here", async () => (await splitDialog(current.sighting, at ?? current.start)) && close(), { symbol: "cut" }),
          current.fixture ? button("This is a person", async () => (await markAPerson([current.sighting])) && close())
            : button("Not a person", async () => (await notAPersonDialog(current.sighting)) && close()),
          button("Someone else in view", pick, { symbol: "box" }),
          button("Find this person", () => searchSighting(current.sighting), { kind: "primary", symbol: "search" }),
        ])),
  ];
}

function Still({ sighting }) {
  const [error, setError] = useState(null);
  const src = mediaUrl(sighting.sighting, "still.jpg", { masks: maskStamp.use() || undefined });
  // A picture's failure has no words, so it is asked for again to get them.
  const onerror = () => request("GET", src).then(() => setError(new Error("The picture did not load.")), setError);
  return error ? failure(error, () => setError(null)) : h("img", { src, alt: "The whole frame, with the person boxed", onerror });
}

// Fetches a visit's parts by their starts, and keeps the last few.
function useParts(sightings) {
  const { parts, stop } = useRef({ parts: new Map(), stop: new AbortController() }).current;
  const drop = (start) => {
    parts.get(start).then(({ src }) => URL.revokeObjectURL(src), () => {});
    parts.delete(start);
  };
  useEffect(() => () => {
    stop.abort();
    [...parts.keys()].forEach(drop);
  }, []);
  const fetched = async (start) => {
    const [id, ...also] = sightings.map((each) => each.sighting);
    const url = mediaUrl(id, "clip.mp4", { also, start, seconds: PART_S, reason: shownReason.value });
    const response = await request("GET", url, null, { signal: stop.signal });
    return { ...JSON.parse(response.headers.get("X-Clip")), src: URL.createObjectURL(await response.blob()) };
  };
  return (start) => {
    if (!parts.has(start)) {
      if (parts.size > 5) drop(parts.keys().next().value);
      parts.set(start, fetched(start));
      parts.get(start).catch(() => parts.delete(start));
    }
    return parts.get(start);
  };
}

function Video({ sightings, time, setTime, pick }) {
  const opening = later(sightings[0].start, -LEAD_S);
  const [{ start, tries }, setAsked] = useState({ start: opening, tries: 0 });
  const [playing, setPlaying] = useState(true);
  const [undecodable, setUndecodable] = useState(false);
  const [video, dragging, known] = [useRef(null), useRef(false), useRef(null)];
  const load = useParts(sightings);
  const result = useLatest(start, tries, () => load(start));
  const part = (known.current = result.data ?? known.current);
  const waiting = result.key !== start;
  const next = part && seconds(part.visit_end) - seconds(part.end) > LEAST_PART_S && part.end;
  const seek = (to) => {
    if (!result.error && seconds(to) >= seconds(part.start) && seconds(to) < seconds(part.end)) video.current.currentTime = seconds(to) - seconds(part.start);
    else setAsked({ start: to, tries });
  };
  useEffect(() => {
    if (next && playing) load(next);
  }, [next, playing]);
  useEffect(() => {
    if (playing) video.current?.play().catch(() => {});
    else video.current?.pause();
  }, [playing, part]);

  const again = () => setAsked({ start, tries: tries + 1 });
  const error = undecodable ? new Error("This browser cannot play H.264 video.") : !waiting && result.error;
  const problem = error && h("div", { role: "alert" }, notice("bad", `The clip cannot be played. ${error.message} `, button("Try again", again, { kind: "link" })));
  if (!part || undecodable) return [h(".screen", {}, h(Still, { sighting: sightings[0] }), !error && spinner("Cutting the clip")), problem];

  const whole = seconds(part.visit_end) - seconds(part.visit_start);
  const chosen = ({ target }) => later(part.visit_start, Math.min(Number(target.value), whole - LEAST_PART_S));
  const toggle = () => {
    if (!playing && video.current.ended && !next) seek(part.visit_start);
    setPlaying(!playing);
  };
  return [
    h(".screen", {},
      h("video", {
        ref: video,
        src: part.src,
        muted: true,
        playsinline: true,
        class: !playing && pick && "pickable",
        title: !playing && pick ? "Click to pick someone in this frame" : undefined,
        ontimeupdate: ({ target }) => dragging.current || waiting || setTime(later(part.start, target.currentTime)),
        onended: () => (next ? setAsked({ start: next, tries }) : setPlaying(false)),
        onerror: () => setUndecodable(true),
        onclick: () => (!playing && pick ? attempt(pick) : toggle()),
      }),
      waiting && spinner("Cutting the clip")),
    h(".transport", {},
      iconButton(playing ? "pause" : "play", playing ? "Pause" : "Play", toggle, "plain"),
      h("input", {
        type: "range",
        "aria-label": "Time in the visit",
        max: whole,
        step: 0.1,
        value: seconds(time ?? part.start) - seconds(part.visit_start),
        oninput: (event) => {
          dragging.current = true;
          setTime(chosen(event));
        },
        onchange: (event) => {
          dragging.current = false;
          seek(chosen(event));
        },
      }),
      h("time", {}, clock(time ?? part.start))),
    problem,
    part.notes.map((note) => notice("warn", sentence(note))),
  ];
}
