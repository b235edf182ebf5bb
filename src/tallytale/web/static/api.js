// The one way in which the pages reach the server.

import { language, t } from "./words.js";

const ROOT = "api/v1/";

export class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

// Tells of each request that is "refused" for its token, whichever view made it.
export const tokenWatch = new EventTarget();

export function heldToken() {
  return sessionStorage.getItem("token");
}

export function keepToken(token) {
  sessionStorage.setItem("token", token);
}

export function dropToken() {
  sessionStorage.removeItem("token");
}

export function path(...parts) {
  return parts.map(encodeURIComponent).join("/");
}

async function send(address, { headers, ...options } = {}) {
  const token = heldToken();
  const authorization = token ? { Authorization: `Bearer ${token}` } : {};
  const always = { ...authorization, "Accept-Language": language() };
  const response = await fetch(ROOT + address, { ...options, headers: { ...always, ...headers } });
  if (response.ok) return response;
  if (response.status === 401 && token === heldToken() && !headers?.Authorization) tokenWatch.dispatchEvent(new Event("refused"));
  const body = await response.json().catch(() => ({}));
  throw new Refused(response.status, body.error ?? t("no_answer", { status: response.status }));
}

export async function get(address, signal, headers) {
  return (await send(address, { signal, headers })).json();
}

// A File is sent as it is, and anything else as JSON.
export async function post(address, body = {}, headers = {}) {
  const [type, content] = body instanceof Blob ? ["yaml", body] : ["json", JSON.stringify(body)];
  const options = { method: "POST", body: content, headers: { "Content-Type": `application/${type}`, ...headers } };
  return (await send(address, options)).json();
}

export async function remove(address) {
  await send(address, { method: "DELETE" });
}

// Server-sent events. EventSource cannot send a token, so the stream is read here.
export async function* follow(address, signal) {
  const reader = (await send(address, { signal })).body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (pending + chunk.value).split("\n\n");
    pending = events.pop();
    for (const event of events) if (event.startsWith("data: ")) yield JSON.parse(event.slice(6));
  }
}
