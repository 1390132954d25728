// What belongs to no question: files that were refused, photos on their way, or a server that is gone.
import { Offline, Refusal } from "./api.js";

const offline = document.getElementById("offline");
const uploading = document.getElementById("uploading");
const told = document.getElementById("told");
const sentences = document.getElementById("told-sentences");

document.getElementById("dismiss").addEventListener("click", dismiss);

export function dismiss() {
  told.hidden = true;
  sentences.replaceChildren();
}

export function clearWaiting() {
  offline.hidden = uploading.hidden = true;
}

export function showProgress({ done, all }) {
  Object.assign(uploading.querySelector("progress"), { max: all, value: done });
  [offline.hidden, uploading.hidden] = [true, false];
}

/** Adds to what stands there, until it is dismissed. */
export function tell(texts) {
  const standing = [...sentences.children].map(({ textContent }) => textContent);
  for (const textContent of texts.filter((text) => !standing.includes(text))) {
    sentences.append(Object.assign(document.createElement("p"), { textContent }));
    told.hidden = false;
  }
}

export function report(error) {
  if (error instanceof Offline) {
    [offline.hidden, uploading.hidden] = [false, true];
    return;
  }
  if (!(error instanceof Refusal)) console.error(error);
  tell(error.sentences?.length ? error.sentences : [sentences.dataset.unexpected]);
}
