// The frame around the views, and which of them is shown.
import { accountDialog, setOwnPassword, signInView } from "./account.js";
import { followAlerts } from "./alerts.js";
import { get, may, session } from "./api.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { attempt, button, failure, notice } from "./parts.js";
import { searchPhoto } from "./search/starting.js";
import { restore } from "./search/state.js";
import { auditView } from "./views/audit.js";
import { camerasView } from "./views/cameras.js";
import { holdsView } from "./views/holds.js";
import { searchView } from "./views/search.js";
import { settingsView } from "./views/settings.js";
import { sightingsView } from "./views/sightings.js";
import { watchesView } from "./views/watches.js";

const VIEWS = [
  { title: "Search", symbol: "search", role: "operator", draw: searchView },
  { title: "Sightings", symbol: "grid", role: "viewer", draw: sightingsView },
  { title: "Cameras", symbol: "camera", role: "viewer", draw: camerasView },
  { title: "Watches", symbol: "bell", role: "viewer", draw: watchesView },
  { title: "Holds", symbol: "lock", role: "operator", draw: holdsView },
  { title: "Audit", symbol: "list", role: "admin", draw: auditView },
  { title: "Settings", symbol: "sliders", role: "admin", draw: settingsView },
].map((view) => ({ ...view, hash: `#${view.title.toLowerCase()}` }));
const app = document.getElementById("app");

async function enter() {
  try {
    session.user = await get("me");
    openConsole(await get("status"));
  } catch (error) {
    const spent = location.hash === "#spent" && "That link was already used, or is over an hour old.";
    fill(app, error.status === 401 ? signInView(enter, spent) : h("main.door", {}, failure(error, enter)));
  }
}

function openConsole(status) {
  const signedIn = new AbortController();
  const { signal } = signedIn;
  const views = VIEWS.filter((view) => may(view.role));
  const [nav, page, unread] = [h("nav"), h(".stack"), h("span.count")];
  const offline = h(".offline", { hidden: true }, notice("bad", "The server cannot be reached, so alerts are not arriving. Trying again…"));
  let shown = new AbortController();

  function show() {
    const view = views.find(({ hash }) => hash === location.hash) ?? views[0];
    history.replaceState(null, "", view.hash);
    shown.abort();
    shown = new AbortController();
    document.title = `${view.title} · ssf-reid`;
    if (view.draw === watchesView) fill(unread);
    fill(nav, views.map(({ hash, symbol, title, draw }) => h("a", { href: hash, "aria-current": hash === view.hash && "page" },
      icon(symbol), h("span", {}, title), draw === watchesView && unread)));
    const reminder = !session.user.has_password && h(".reminder", {}, "Your sign-in link works only once. ",
      button("Set a password", setOwnPassword, { kind: "link" }), " to get back in.");
    fill(page, reminder, view.draw(AbortSignal.any([signal, shown.signal])));
    scrollTo(0, 0);
  }

  function heard(alerts) {
    if (location.hash !== "#watches") fill(unread, Number(unread.textContent) + alerts.length);
    window.dispatchEvent(new Event("alerts"));
  }

  restore();
  fill(app, h(".shell", {},
    h("header.rail", {},
      h(".brand", {}, h("img", { src: "logo.svg", alt: "" }), h(".facts", {}, h("strong", {}, "ssf-reid"), h("span", {}, `${status.site} · ${status.timezone}`))),
      nav,
      button(h(".facts", {}, h("strong", {}, session.user.name), h("span", {}, session.user.role)), accountDialog,
        { kind: "account", symbol: "user", "aria-label": "Your account" })),
    h("main", {}, offline, page)));
  show();
  for (const event of ["hashchange", "erased"]) window.addEventListener(event, show, { signal });
  window.addEventListener("signedout", () => {
    signedIn.abort();
    session.user = null;
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    fill(app, signInView(enter, "You have been signed out."));
  }, { signal });
  followAlerts(signal, heard, (reachable) => { offline.hidden = reachable; });
  if (may("operator")) acceptPhotos(signal);
}

// A photo that is dropped or pasted anywhere starts a search.
function acceptPhotos(signal) {
  const take = (event) => {
    const [file] = (event.dataTransfer ?? event.clipboardData).files;
    if (!file) return;
    event.preventDefault();
    if (!document.querySelector("dialog")) attempt(() => searchPhoto(file));
  };
  window.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  for (const event of ["drop", "paste"]) window.addEventListener(event, take, { signal });
}

enter();
