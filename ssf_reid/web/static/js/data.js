// Keep what is shown in step with the server: poll its pulse, and read again whatever may have changed.
import { useEffect, useRef, useState } from "preact/hooks";
import { api, get, withQuery } from "./api.js";
import { store } from "./dom.js";

const POLL_MS = 2000;
const PATIENCE_MS = 15000;
// Watches, holds and tokens expire without anything else happening.
const LONGEST_UNREAD_MS = 20000;
const [SLOW_MS, RESTS_TIMES] = [1500, 4];
const MOST_REMEMBERED = 30;
const NO_PULSE = { cameras: [], problems: [], alerts: [], tasks: [], waiting: 0, stamps: [] };

export const pulse = store(NO_PULSE);
// It goes in the address of each picture, since a page keeps showing what it once loaded from one.
export const maskStamp = store(0);
export const unreachable = store(null);
const turn = store(0);
const remembered = new Map();
let [changes, polls, lastRead] = [0, 0, 0];

export function readAgain() {
  lastRead = Date.now();
  turn.set(turn.value + 1);
}

async function poll() {
  const own = ++polls;
  try {
    const now = await get("pulse", {}, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (own !== polls) return;
    const moved = String(now.stamps) !== String(pulse.value.stamps);
    if (moved || unreachable.value || Date.now() - lastRead > LONGEST_UNREAD_MS) readAgain();
    pulse.set({ ...now, at: Date.now() });
    if (now.masks !== maskStamp.value) maskStamp.set(now.masks);
    unreachable.set(null);
  } catch (error) {
    if (own === polls) unreachable.set(error.message);
  }
}

export function usePolling() {
  useEffect(() => {
    let wanted = true;
    (async () => {
      while (wanted) {
        await poll();
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    })();
    return () => {
      wanted = false;
      remembered.clear();
      pulse.set(NO_PULSE);
    };
  }, []);
}

// A request that changes something. All that is on the screen is then read again.
export async function change(method, path, body) {
  try {
    return await api(method, path, body);
  } finally {
    changes += 1;
    readAgain();
    poll();
  }
}

export const changesMade = () => changes;

// The latest result of `load`, which runs when `key` or `again` changes, one at a time. A null key loads nothing.
// `asOf` is how many changes this tab had made when it was asked for.
export function useLatest(key, again, load) {
  const [result, setResult] = useState({});
  const job = useRef({}).current;
  Object.assign(job, { key, again, load });
  useEffect(() => {
    (async () => {
      while (!job.busy && job.key !== null && job.done !== `${job.again} ${job.key}`) {
        const asked = { key: job.key, asOf: changes };
        Object.assign(job, { busy: true, done: `${job.again} ${job.key}` });
        const outcome = await job.load().then((data) => ({ data }), (error) => ({ error }));
        job.busy = false;
        if (asked.key === job.key) setResult({ ...asked, ...outcome });
        else job.done = null;
      }
    })();
  }, [key, again]);
  useEffect(() => () => { job.key = null; }, []);
  return result;
}

// What a GET gives now. While the server fails, the last answer stays beside the error.
export function useData(path, values) {
  const url = path ? withQuery(path, values) : null;
  const [now, due] = [turn.use(), useRef({})];
  // What is slow to read is read less often, unless this tab has changed something.
  if (due.current.changes !== changes || !(Date.now() < due.current.restsUntil)) Object.assign(due.current, { turn: now, changes });
  const result = useLatest(url, due.current.turn, async () => {
    const began = Date.now();
    const data = await api("GET", url);
    const took = Date.now() - began;
    due.current.restsUntil = took > SLOW_MS ? Date.now() + RESTS_TIMES * took : 0;
    remembered.delete(url);
    remembered.set(url, data);
    if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value);
    return data;
  });
  const { data, error, asOf } = result.key === url ? result : {};
  const readAt = useRef(undefined);
  if (!error) readAt.current = asOf;
  return { data: error?.status < 500 ? undefined : data ?? remembered.get(url), error, asOf: readAt.current };
}
