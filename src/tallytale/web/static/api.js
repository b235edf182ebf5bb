// The one way in which the pages reach the server.

const ROOT = "api/v1/";

export class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export function keepToken(token) {
  sessionStorage.setItem("token", token);
}

export function path(...parts) {
  return parts.map(encodeURIComponent).join("/");
}

async function send(address, { headers, ...options } = {}) {
  const token = sessionStorage.getItem("token");
  const authorization = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(ROOT + address, { ...options, headers: { ...authorization, ...headers } });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refused(response.status, body.error);
}

export async function get(address, signal) {
  return (await send(address, { signal })).json();
}

// A File is sent as it is, and anything else as JSON.
export async function post(address, body = {}, headers = {}) {
  const [type, content] = body instanceof Blob ? ["yaml", body] : ["json", JSON.stringify(body)];
  const options = { method: "POST", body: content, headers: { "Content-Type": `application/${type}`, ...headers } };
  return (await send(address, options)).json();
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
