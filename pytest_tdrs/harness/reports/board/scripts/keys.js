// The grid is one tab stop, and arrow keys move inside it. Escape leaves a pack.

const gridBody = find("#grid tbody");
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const nearest = (list, index) => list[Math.max(0, Math.min(list.length - 1, index))];

gridBody.addEventListener("keydown", (event) => {
  const move = MOVES[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const cell = event.target.closest("td, th");
  const row = nearest(gridBody.rows, cell.parentElement.sectionRowIndex + move[0]);
  nearest(row.cells, cell.cellIndex + move[1])
    .querySelector("a")
    .focus();
});

gridBody.addEventListener("focusin", (event) => {
  gridBody.querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
  event.target.setAttribute("tabindex", 0);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") find(".view:not(.away) .steps a")?.click();
});

/** Back from a pack, the focus returns to its cell. The page moves only if that is out of sight. */
function focusCell({ id, cell }) {
  const row = [...gridBody.rows].find((each) => each.querySelector("a").textContent === id);
  const target = row?.cells[(named(fields, cell)?.index ?? -1) + 1].querySelector("a");
  const box = target?.getBoundingClientRect();
  target?.focus({ preventScroll: box.bottom > 0 && box.top < innerHeight });
}
