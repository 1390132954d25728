// Files out of the page and into it.
import { get, post, upload } from "./api.js";
import { keepFile } from "./storage.js";

const LINK_LIFE = 60_000;

/** Always of the work with every answer in it, so that what is downloaded is never older than the form. */
export async function download(session, path, values = {}) {
  if (!(await session.send())) return;
  const response = await post(path, { work: session.work, ...values });
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE);
}

export async function openFiles(session, files) {
  const body = new FormData();
  for (const file of files) body.append("files", file);
  const view = await upload("open", body);
  for (const digest of view.files) await keepCopy(digest);
  await session.replace(view.work);
}

export async function addPhoto(session, field, file) {
  const { digest } = await upload("photos", file, { name: file.name });
  await keepCopy(digest);
  await session.edit(field, digest);
}

async function keepCopy(digest) {
  await keepFile(digest, await (await get(`files/${digest}`)).blob());
}
