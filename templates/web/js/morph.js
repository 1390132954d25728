// Makes an element's content like the given HTML by changing only what differs, so that focus and scrolling stay.

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

const keyOf = (node) => `${node.nodeName} ${node.id ?? ""} ${node.getAttribute?.("name") ?? ""}`;

function morphChildren(parent, model) {
  const unused = [...parent.childNodes];
  const pairs = [...model.childNodes].map((wanted) => {
    const index = unused.findIndex((node) => keyOf(node) === keyOf(wanted));
    return [index < 0 ? null : unused.splice(index, 1)[0], wanted];
  });
  for (const node of unused) node.remove();
  let next = parent.firstChild;
  for (const [node, wanted] of pairs) {
    if (node) morphNode(node, wanted);
    // To move an element is to take the focus from it, so one that has it stays, and the others move around it.
    if (node && (node === next || node.contains(document.activeElement))) next = node.nextSibling;
    else parent.insertBefore(node ?? wanted, next);
  }
}

function morphNode(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return;
  }
  const { value, checked } = wanted;
  const isTyped = node.matches("textarea, input[type=text]");
  // What is being typed stays as typed, also where the server would tidy it.
  const isBeingTyped = isTyped && node === document.activeElement;
  const typed = node.value;
  morphAttributes(node, wanted);
  morphChildren(node, wanted);
  if (isBeingTyped) {
    if (node.value !== typed) node.value = typed;
  } else if (isTyped || node.matches("select")) node.value = value;
  else if (node.matches("input")) node.checked = checked;
}

function morphAttributes(node, wanted) {
  for (const name of node.getAttributeNames()) {
    // It is the reader who opens and closes a fold.
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}
