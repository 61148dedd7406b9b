// Which packs the grid lists, and the form that chooses them.

const form = find("#filters");

/** The cells that the arm is compared with: null for no comparison, undefined for no baseline. */
function rivalCells(choices) {
  if (choices.against === BASELINE) return chosenArm(choices).baseline ?? undefined;
  return named(arms, choices.against)?.cells ?? null;
}

function cellsOf(pack, arm, rival) {
  return fields.map((field) => {
    const now = arm.cells[pack.index][field.index];
    const was = rival?.[pack.index][field.index];
    return { field, outcome: OUTCOMES[now], was: OUTCOMES[was], change: run.changes[was + now] };
  });
}

function listedPacks(choices) {
  const [arm, rival] = [chosenArm(choices), rivalCells(choices)];
  const search = (choices.search ?? "").trim().toLowerCase();
  const wanted = (cell) =>
    (!choices.field || cell.field.name === choices.field) &&
    (!choices.outcome || [cell.outcome.name, cell.change].includes(choices.outcome));
  return packs.filter(
    (pack) =>
      pack.id.toLowerCase().includes(search) &&
      (!choices.case || pack.kind === choices.case) &&
      (!choices.family || pack.families.includes(choices.family)) &&
      cellsOf(pack, arm, rival).some(wanted),
  );
}

/** Sets the form, and returns what it took: a stale address cannot filter by what is not shown. */
function showChoices(choices) {
  for (const control of form.elements) {
    const value = choices[control.name] ?? "";
    if (control.value !== value) control.value = value;
    if (control.selectedIndex < 0) control.selectedIndex = 0;
  }
  for (const option of form.elements.outcome.options) {
    option.disabled = ["better", "worse"].includes(option.value) && !form.elements.against.value;
    if (option.disabled) option.selected = false;
  }
  return Object.fromEntries(new FormData(form));
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const choices = showChoices(Object.fromEntries(new FormData(form)));
  history.replaceState(null, "", address("packs", choices));
  drawGrid(choices);
});
