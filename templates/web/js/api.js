// Requests to the server. It remembers nothing for certain, so any file that it lacks is sent again.
import { keptFile } from "./storage.js";

export class Offline extends Error {}

/** The server said no, with `sentences` to show, or with a `view` that has the reason beside its question. */
export class Refusal extends Error {
  constructor({ sentences = [], view = null }) {
    super("refused");
    Object.assign(this, { sentences, view });
  }
}

async function request(path, options, query = {}) {
  const search = new URLSearchParams({ lang: document.documentElement.lang, ...query });
  try {
    return await fetch(`/api/${path}?${search}`, options);
  } catch {
    throw new Offline();
  }
}

async function accepted(response) {
  if (response.ok) return response;
  throw new Refusal(await response.json().catch(() => ({})));
}

export async function get(path) {
  return accepted(await request(path));
}

export async function upload(path, body, query) {
  return (await accepted(await request(path, { method: "POST", body }, query))).json();
}

export async function post(path, values) {
  const headers = { "Content-Type": "application/json" };
  const send = (more) => request(path, { method: "POST", headers, body: JSON.stringify({ ...values, ...more }) });
  const response = await send();
  if (response.status !== 409) return accepted(response);
  for (const digest of (await response.json()).needed) {
    const file = await keptFile(digest);
    if (file) await upload("files", file);
  }
  return accepted(await send({ make_do: true }));
}
