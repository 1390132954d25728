// The frame that chooses which part of a photo is printed. `data-crop` has its left, top, right and bottom, in percent.

const STEP = 2;
const SMALLEST = 8;
const ARROWS = { ArrowLeft: [-STEP, 0], ArrowRight: [STEP, 0], ArrowUp: [0, -STEP], ArrowDown: [0, STEP] };
const between = (least, value, most) => Math.min(Math.max(value, least), most);
const tool = () => document.getElementById("crop");
const edges = () => tool().dataset.crop.split(" ").map(Number);
let drag = null;

export function placeCropFrame(crop = drag?.crop) {
  if (!tool()) return;
  if (crop) tool().dataset.crop = crop.map((edge) => Number(edge.toFixed(1))).join(" ");
  const [left, top, right, bottom] = edges();
  tool().querySelector(".frame").style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
}

function moved([left, top, right, bottom], [x, y]) {
  [x, y] = [between(-left, x, 100 - right), between(-top, y, 100 - bottom)];
  return [left + x, top + y, right + x, bottom + y];
}

/** `corner` names its two sides, as in "left top". */
function resized([left, top, right, bottom], [x, y], corner) {
  if (corner.includes("left")) left = between(0, left + x, right - SMALLEST);
  else right = between(left + SMALLEST, right + x, 100);
  if (corner.includes("top")) top = between(0, top + y, bottom - SMALLEST);
  else bottom = between(top + SMALLEST, bottom + y, 100);
  return [left, top, right, bottom];
}

export function listenToCrop(edit) {
  const send = (typed) => edit(tool().dataset.field, tool().dataset.crop, { typed });
  const pointer = ({ clientX, clientY }) => {
    const { left, top, width, height } = tool().getBoundingClientRect();
    return [((clientX - left) / width) * 100, ((clientY - top) / height) * 100];
  };
  // A frame around the whole photo has nowhere to go, so it first takes the card's shape.
  const movable = () => (tool().dataset.crop === "0 0 100 100" ? tool().dataset.square.split(" ").map(Number) : edges());

  addEventListener("pointerdown", (event) => {
    if (!event.target.closest("#crop") || event.button) return;
    const { corner } = event.target.dataset;
    drag = { corner, from: pointer(event), start: corner ? edges() : movable() };
    tool().setPointerCapture(event.pointerId);
  });
  addEventListener("pointermove", (event) => {
    if (!drag || !tool()) return;
    const way = pointer(event).map((to, axis) => to - drag.from[axis]);
    drag.crop = drag.corner ? resized(drag.start, way, drag.corner) : moved(drag.start, way);
    placeCropFrame();
  });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, () => {
      if (drag?.crop && tool()) send(false);
      drag = null;
    });
  }
  addEventListener("keydown", (event) => {
    const way = ARROWS[event.key];
    if (!way || !event.target.matches(".frame")) return;
    event.preventDefault();
    placeCropFrame(event.shiftKey ? resized(edges(), way, "right bottom") : moved(movable(), way));
    send(true);
  });
}
