// Makes an element's content like the given HTML by changing only what differs, so that focus and scrolling stay.

export const TYPED = "textarea, input:is([type=text], [type=search], [type=color])";

/** The `kept` box keeps its text. */
export function morph(element, html, kept) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content, kept);
}

const keyOf = (node) => `${node.nodeName} ${node.id ?? ""} ${node.getAttribute?.("name") ?? ""}`;

function morphChildren(parent, model, kept) {
  const unused = [...parent.childNodes];
  const pairs = [...model.childNodes].map((wanted) => {
    const index = unused.findIndex((node) => keyOf(node) === keyOf(wanted));
    return [index < 0 ? null : unused.splice(index, 1)[0], wanted];
  });
  for (const node of unused) node.remove();
  let next = parent.firstChild;
  for (const [node, wanted] of pairs) {
    if (node) morphNode(node, wanted, kept);
    // To move an element is to take the focus from it, so one that has it stays, and the others move around it.
    if (node && (node === next || node.contains(document.activeElement))) next = node.nextSibling;
    else parent.insertBefore(node ?? wanted, next);
  }
}

function morphNode(node, wanted, kept) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return;
  }
  if (node.hasAttribute("data-scripted")) return;
  const { checked } = wanted;
  const { value } = node === kept ? node : wanted;
  morphAttributes(node, wanted);
  morphChildren(node, wanted, kept);
  if (node.matches(`${TYPED}, select`)) {
    if (node.value !== value) node.value = value;
  } else if (node.matches("input")) node.checked = checked;
}

function morphAttributes(node, wanted) {
  // It is the reader who opens and closes a fold.
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value && name !== "open") node.setAttribute(name, value);
  }
}
