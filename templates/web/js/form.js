// Shows the form that the server made, and sends each answer as its control's name and value.
import { morph } from "./morph.js";

const answers = document.getElementById("answers");
const controls = document.getElementById("controls");
const isTextBox = (element) => element.matches("textarea, input[type=text]");

export function showForm(view) {
  morph(answers, view.answers);
  morph(controls, view.controls);
  for (const fold of answers.querySelectorAll("details:has(.notice.error)")) fold.open = true;
}

export function showFirstProblem() {
  const notice = answers.querySelector(".notice.error");
  notice?.closest("details")?.setAttribute("open", "");
  notice?.scrollIntoView({ block: "center" });
  notice?.focus();
}

export function listenToForm(session) {
  let isPressing = false;

  async function press(button) {
    // A second press would count from a list that the first has changed.
    if (isPressing) return;
    isPressing = true;
    const [next, around] = [button.dataset.thenFocus, button.closest("fieldset, .card, .step")];
    await session.edit(button.name, button.value);
    isPressing = false;
    if (next) document.getElementsByName(next)[0]?.select();
    else if (!button.isConnected) refocus(around);
  }

  for (const part of [answers, controls]) {
    part.addEventListener("input", ({ target }) => {
      if (target.type === "file") return;
      const value = target.type === "checkbox" && !target.checked ? "" : target.value;
      session.edit(target.name, value, { typed: isTextBox(target) });
    });
    part.addEventListener("click", ({ target }) => {
      const button = target.closest("button[name]");
      if (button) press(button);
    });
  }
}

/** The pressed button is gone, and the keyboard should go on from near where it was. */
function refocus(around) {
  const control = around.querySelector("input:checked") ?? around.querySelector("input, textarea, select");
  control?.focus({ preventScroll: true });
}
