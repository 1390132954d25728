// Sends the files of one edit to the server, one at a time, so that other edits can go between them.
import { Refusal, upload } from "./api.js";

export class Upload {
  #edit;
  #accepted = [];
  #done = 0;

  /** Why each file that the server would not take was refused. */
  sentences = [];

  /** The edit's `files` are pairs of a path and a file, and its `route` says what kind they are. */
  constructor(edit) {
    this.#edit = edit;
  }

  get progress() {
    return { done: this.#done, all: this.#edit.files.length };
  }

  get isDone() {
    return this.#done === this.#edit.files.length;
  }

  /** The edit as the server takes it, with each accepted file's path and digest. */
  get edit() {
    return { ...this.#edit, value: JSON.stringify(this.#accepted) };
  }

  async sendNext() {
    const [name, file] = this.#edit.files[this.#done];
    // A file that has gone from the disk is sent empty, and is then refused by its name.
    const bytes = await file.arrayBuffer().catch(() => "");
    try {
      this.#accepted.push([name, (await upload(this.#edit.route, bytes, { name })).digest]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.sentences.push(...(error.sentences.length ? error.sentences : [name]));
    }
    this.#done += 1;
  }
}
