// Joins the parts of the page.
import { clearOffline, clearRefusal, report, reporting } from "./alerts.js";
import { listenToForm, showFirstProblem, showForm } from "./form.js";
import { listenToPhotos } from "./photos.js";
import { markOld, showPages } from "./preview.js";
import { Session } from "./session.js";
import { forgetFilesBut } from "./storage.js";
import { download, openFiles } from "./transfers.js";

const undo = document.getElementById("undo");
let isFirstView = true;

const session = new Session({
  changed() {
    markOld("updating");
    undo.disabled = !session.canUndo;
  },
  settled(view) {
    // After a reload there is nothing to undo, so no earlier work needs its files.
    if (isFirstView && !session.canUndo) forgetFilesBut(view.files);
    isFirstView = false;
    clearOffline();
    show(view);
    if (view.printable) showPages(session, showForm).catch(explain);
  },
  failed: report,
});

function show(view) {
  showForm(view);
  if (!view.printable) markOld("stale");
}

/** A text that does not fit on the paper is found only when the sheet is made. */
function explain(error) {
  if (!error.view) report(error);
  else if (session.isSettled && error.view.work === session.work) show(error.view);
}

const actions = {
  undo: () => session.undo(),
  restart: () => session.replace(null),
  retry: () => session.retry(),
  save: () => download(session, "save").catch(explain),
  "download-kit": () => download(session, "pdf", { whole_kit: true }).catch(explain),
  "download-sheet": () => download(session, "pdf").catch(explain),
  "show-problem": showFirstProblem,
};

addEventListener("click", ({ target }) => actions[target.closest("button")?.id]?.());
document.getElementById("open").addEventListener("change", ({ target }) => {
  const files = [...target.files];
  target.value = "";
  clearRefusal();
  if (files.length) reporting(() => openFiles(session, files));
});
listenToForm(session);
listenToPhotos(session);
session.send();
