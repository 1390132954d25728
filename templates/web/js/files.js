// Files that are chosen or dropped, as pairs of a path and a file. A folder gives all that is in it.

const LITTER = /(^|\/)(\.[^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i;
const byPath = new Intl.Collator(undefined, { numeric: true }).compare;

/** `receive` gets the element that they were chosen in or dropped on, and the files. That element has `data-takes`. */
export function listenForFiles(receive) {
  const takerOf = ({ target }) => target.closest?.("[data-takes]");
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const mark = (taker) => {
    for (const each of document.querySelectorAll(".under-drag")) if (each !== taker) each.classList.remove("under-drag");
    taker?.classList.add("under-drag");
  };

  addEventListener("change", (event) => {
    if (event.target.type !== "file") return;
    const files = [...event.target.files].map((file) => [file.webkitRelativePath || file.name, file]);
    event.target.value = "";
    if (files.length) receive(takerOf(event), tidied(files));
  });
  // Everywhere, or the browser would leave the page to show the file.
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = takerOf(event) ? "copy" : "none";
    mark(takerOf(event));
  });
  addEventListener("dragleave", () => mark(null));
  addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(null);
    const taker = takerOf(event);
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    const found = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesIn(entry) : [[file.name, file]];
    });
    if (taker) receive(taker, tidied((await Promise.all(found)).flat()));
  });
}

/** Loose files keep the order in which they were chosen; a folder has none. */
function tidied(files) {
  const kept = files.filter(([path]) => !LITTER.test(path));
  return kept.some(([path]) => path.includes("/")) ? kept.sort(([a], [b]) => byPath(a, b)) : kept;
}

async function filesIn(entry) {
  const call = (owner, method) => new Promise((resolve, reject) => owner[method](resolve, reject));
  if (entry.isFile) return [[entry.fullPath.slice(1), await call(entry, "file")]];
  const [reader, found] = [entry.createReader(), []];
  for (let batch; (batch = await call(reader, "readEntries")).length; ) {
    found.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
  return found;
}
