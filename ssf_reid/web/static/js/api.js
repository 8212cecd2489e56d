// Talk to the server. A failure is thrown as an Error whose message is fit to show.

export const session = { user: null };
const ROLES = ["viewer", "operator", "admin"];

export const may = (role) => ROLES.indexOf(session.user?.role) >= ROLES.indexOf(role);

export function withQuery(path, values) {
  const given = Object.entries(values).filter(([, value]) => value !== "" && value != null);
  return `${path}?${new URLSearchParams(given)}`;
}

export async function request(method, path, body, options = {}) {
  const json = body && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { method, ...json, ...options }).catch((error) => {
    throw error.name === "AbortError" ? error : new Error("The server cannot be reached.");
  });
  if (response.ok) return response;
  if (response.status === 401 && session.user) window.dispatchEvent(new Event("signedout"));
  const { error } = await response.json().catch(() => ({ error: `the server answered ${response.status}` }));
  // The server's advice about commands is of no use in a browser.
  const message = error.replace(/; `ssf-reid .*/, "");
  const sentence = `${message[0].toUpperCase()}${message.slice(1)}.`;
  throw Object.assign(new Error(sentence), { status: response.status });
}

export async function api(method, path, body, options) {
  const response = await request(method, `api/${path}`, body, options);
  return response.status === 204 ? null : response.json();
}

export const get = (path, values = {}) => api("GET", withQuery(path, values));
export const download = async (url, options) => (await request("GET", url, null, options)).blob();
export const mediaUrl = (sighting, file, values = {}) => withQuery(`api/sightings/${sighting}/${file}`, values);
export const cameraUrl = (camera, boxes) => withQuery("api/cameras/picture.jpg", { camera, boxes });
