// Moves cards and families, by dragging them or with Shift and an arrow key. `data-id` names each to the server.

const WAYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };

export function listenForMoves(edit) {
  let dragged = null;
  const kindOf = (element) => (element.matches(".card") ? "card" : "family");
  const move = (element, where) => edit(`${kindOf(element)}.${element.dataset.id}.move`, where);
  const movedBy = ({ target }) => target.closest?.("[draggable=true]")?.closest("[data-id]");
  const placeUnder = ({ target }) => dragged && target.closest?.(kindOf(dragged) === "card" ? "[data-id]" : ".family");

  addEventListener("dragstart", (event) => {
    dragged = movedBy(event);
    if (!dragged) return;
    event.dataTransfer.setData("application/x-rulegen", dragged.dataset.id);
    event.dataTransfer.setDragImage(dragged, 20, 20);
  });
  addEventListener("dragover", (event) => {
    if (!placeUnder(event)) return;
    event.preventDefault();
    placeUnder(event).classList.add("under-drag");
  });
  addEventListener("drop", (event) => {
    const place = placeUnder(event);
    if (!place) return;
    event.preventDefault();
    place.classList.remove("under-drag");
    if (!place.contains(dragged)) move(dragged, place.dataset.id);
  });
  addEventListener("dragend", () => (dragged = null));
  addEventListener("keydown", (event) => {
    if (!event.shiftKey || !WAYS[event.key] || !movedBy(event)) return;
    event.preventDefault();
    move(movedBy(event), WAYS[event.key]);
  });
}
