// Photos that are chosen for a card or dropped on it. Several at once go on that card and the following ones.
import { reporting } from "./alerts.js";
import { addPhoto } from "./transfers.js";

const answers = document.getElementById("answers");
const cardOf = ({ target }) => target.closest?.(".card");
const hasFiles = (event) => event.dataTransfer.types.includes("Files");

export function listenToPhotos(session) {
  async function add(card, files) {
    const cards = [...answers.querySelectorAll(".card")];
    const fields = cards.slice(cards.indexOf(card)).map((each) => each.querySelector("input[type=file]").name);
    for (const [index, file] of files.slice(0, fields.length).entries()) {
      await reporting(() => addPhoto(session, fields[index], file));
    }
  }

  answers.addEventListener("change", (event) => {
    if (event.target.type !== "file") return;
    add(cardOf(event), [...event.target.files]);
    event.target.value = "";
  });
  // Beside a card too, or the browser would leave the page to show the photo.
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = cardOf(event) ? "copy" : "none";
    cardOf(event)?.classList.add("under-drag");
  });
  addEventListener("dragleave", (event) => cardOf(event)?.classList.remove("under-drag"));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    cardOf(event)?.classList.remove("under-drag");
    if (cardOf(event)) add(cardOf(event), [...event.dataTransfer.files]);
  });
}
