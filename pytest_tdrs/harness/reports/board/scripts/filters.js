// Which packs the grid lists, and the form that chooses them.

const form = find("#filters");
const OF_A_COMPARISON = ["better", "worse", "won", "lost"];

/** What the arm is compared with, if anything. A baseline has outcomes, but no readings. */
function rivalOf({ arm, against }) {
  if (against !== BASELINE) return named(arms, against);
  const { baseline, answers } = named(arms, arm);
  return baseline && { name: BASELINE, cells: baseline, answers };
}

function cellsOf(pack, arm, rival) {
  return fields.map((field) => {
    const [now, was] = [letterOf(arm, pack, field), rival && letterOf(rival, pack, field)];
    return { field, outcome: OUTCOMES[now], was: OUTCOMES[was], change: run.changes[was + now] };
  });
}

/** "won" or "lost" if the pack is whole on one side alone, on the fields that both answer. */
function contest(pack, arm, rival) {
  if (!rival) return null;
  const shared = fields.filter(({ index }) => arm.answers[index] && rival.answers[index]);
  const sides = [arm, rival].map((side) => shared.map((field) => letterOf(side, pack, field)));
  const [ours, theirs] = sides.map((letters) => letters.every((letter) => letter === "r"));
  if (ours === theirs || sides.flat().includes(UNMEASURED)) return null;
  return ours ? "won" : "lost";
}

function listedPacks(choices) {
  const [arm, rival] = [named(arms, choices.arm), rivalOf(choices)];
  const search = (choices.search ?? "").trim().toLowerCase();
  const wanted = (cell, result) =>
    (!choices.field || cell.field.name === choices.field) &&
    (!choices.outcome || [cell.outcome.name, cell.change, result].includes(choices.outcome));
  return packs.filter((pack) => {
    const result = contest(pack, arm, rival);
    return (
      pack.name.toLowerCase().includes(search) &&
      (!choices.case || pack.kind === choices.case) &&
      (!choices.family || pack.families.includes(choices.family)) &&
      cellsOf(pack, arm, rival).some((cell) => wanted(cell, result))
    );
  });
}

/** Sets the form, and returns what it took. */
function showChoices(choices) {
  for (const control of form.elements) {
    const value = choices[control.name] ?? "";
    if (control.value !== value) control.value = value;
  }
  for (const option of form.elements.outcome.options) {
    option.disabled = OF_A_COMPARISON.includes(option.value) && !choices.against;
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
