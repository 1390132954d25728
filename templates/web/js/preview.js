// The pages of the shown document: the first at once, the rest afterwards, and never one that is out of date unmarked.
import { post } from "./api.js";

const preview = document.getElementById("preview");
const pages = document.getElementById("pages");
const WIDTH_STEP = 100;

let drawing = Promise.resolve();

/** `state` is "updating" or "stale". */
export function markOld(state) {
  preview.dataset.state = state;
  for (const image of pages.children) image.classList.add("old");
}

/** One request at a time, so that quick answers do not queue up pages that nobody will see. */
export function showPages(session, onView) {
  const { work, revision } = session;
  const isCurrent = () => session.revision === revision;
  const attempt = drawing.then(() => draw(work, isCurrent, onView));
  drawing = attempt.catch(() => {});
  return attempt.catch((error) => {
    if (isCurrent()) throw error;
  });
}

async function draw(work, isCurrent, onView) {
  const width = Math.ceil((pages.clientWidth * Math.max(devicePixelRatio, 1.25)) / WIDTH_STEP) * WIDTH_STEP;
  for (let page = 0, count = 1; page < count && isCurrent(); page += 1) {
    const reply = await (await post("page", { work, page, width })).json();
    const image = Object.assign(new Image(), { src: reply.image, alt: reply.description });
    await image.decode();
    if (!isCurrent()) return;
    count = reply.count;
    if (pages.children[page]) pages.children[page].replaceWith(image);
    else pages.append(image);
    if (page > 0) continue;
    while (pages.children.length > count) pages.lastElementChild.remove();
    preview.dataset.state = "current";
    if (reply.view) onView(reply.view);
  }
}
