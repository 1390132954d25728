// Trouble that belongs to no question: a file that cannot be opened, or a server that is gone.
import { Offline, Refusal } from "./api.js";

const offline = document.getElementById("offline");
const refusal = document.getElementById("refusal");
const sentences = document.getElementById("refusal-sentences");

document.getElementById("dismiss").addEventListener("click", clearRefusal);

export function clearRefusal() {
  refusal.hidden = true;
}

export function clearOffline() {
  offline.hidden = true;
}

export function report(error) {
  if (error instanceof Offline) {
    offline.hidden = false;
    return;
  }
  if (!(error instanceof Refusal)) console.error(error);
  const texts = error.sentences?.length ? error.sentences : [sentences.dataset.unexpected];
  sentences.replaceChildren(...texts.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  refusal.hidden = false;
}

export const reporting = (action) => action().catch(report);
