// The work, and the answers that are on their way into it. Only the server knows what an answer means.
import { Offline, post } from "./api.js";
import { keepWork, keptWork } from "./storage.js";

const TYPING_PAUSE = 300;
const UNDO_STEPS = 100;

export class Session {
  #edits;
  #sent = 0; // how many of the edits the server is working on
  #history = [];
  #lastTyped = null;
  #timer = null;
  #sending = Promise.resolve();
  #settledRevision = -1;
  #listener;

  /** Counts the changes, so that a late reply can tell that it is out of date. */
  revision = 0;

  /** `listener` has `changed()`, `settled(view)` and `failed(error)`. */
  constructor(listener) {
    ({ work: this.work, edits: this.#edits } = keptWork());
    this.#listener = listener;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  get isSettled() {
    return this.revision === this.#settledRevision;
  }

  /** All that is typed into one box in a row is one step to undo. Looking at another sheet is none. */
  edit(field, value, { typed = false } = {}) {
    if (field !== "shown" && !(typed && field === this.#lastTyped)) this.#remember();
    this.#lastTyped = typed ? field : null;
    if (typed && this.#edits.length > this.#sent && this.#edits.at(-1)[0] === field) this.#edits.pop();
    this.#edits.push([field, value]);
    this.#changed();
    if (typed) this.#timer = setTimeout(() => this.send(), TYPING_PAUSE);
    else return this.send();
  }

  /** With null, the work begins anew. */
  replace(work) {
    this.#remember();
    return this.#restore({ work, edits: [] });
  }

  undo() {
    if (this.canUndo) this.#restore(this.#history.pop());
  }

  /** Asks for the form again, after the server was out of reach. */
  retry() {
    this.#changed();
    return this.send();
  }

  /** Resolves, once the server has had every edit, to whether it took them. */
  send() {
    clearTimeout(this.#timer);
    this.#sending = this.#sending.then(() => this.#exchange());
    return this.#sending;
  }

  #remember() {
    this.#history = [...this.#history.slice(1 - UNDO_STEPS), { work: this.work, edits: [...this.#edits] }];
  }

  #restore({ work, edits }) {
    [this.work, this.#edits, this.#sent, this.#lastTyped] = [work, edits, 0, null];
    this.#changed();
    return this.send();
  }

  #changed() {
    clearTimeout(this.#timer);
    this.revision += 1;
    keepWork(this.work, this.#edits);
    this.#listener.changed();
  }

  async #exchange() {
    const [edits, revision] = [this.#edits, this.revision];
    if (this.isSettled) return true;
    const sent = (this.#sent = edits.length);
    try {
      const view = await (await post("form", { work: this.work, edits })).json();
      if (edits !== this.#edits) return true; // other work has taken its place
      edits.splice(0, sent);
      this.work = view.work;
      keepWork(this.work, edits);
      if (revision === this.revision) {
        this.#settledRevision = revision;
        this.#listener.settled(view);
      }
      return true;
    } catch (error) {
      this.#listener.failed(error);
      // Edits that were refused would be refused for ever. Without them, the form shows what holds.
      if (!(error instanceof Offline) && edits.splice(0, sent).length) this.send();
      return false;
    } finally {
      this.#sent = 0;
    }
  }
}
