// Draws the grid of packs by fields.

const ROWS_AT_FIRST = 100;
const CHANGE_SIGNS = { better: "▲", worse: "▼" };

function drawGrid(asked) {
  const choices = { ...showChoices(asked), rows: asked.rows };
  const listed = listedPacks(choices);
  const shown = choices.rows === "all" ? listed : listed.slice(0, ROWS_AT_FIRST);
  const [arm, rival] = [chosenArm(choices), rivalCells(choices)];

  find("#packs").classList.toggle("compared", Boolean(rival));
  fill("#grid-status", gridStatus(listed, arm, rival, choices));
  fill(
    "#grid tbody",
    shown.map((pack) => gridRow(pack, arm, rival, choices)),
  );
  find("#grid tbody a")?.setAttribute("tabindex", 0);
  const everyRow = address("packs", { ...choices, rows: "all" });
  fill(
    "#grid-more",
    shown.length < listed.length &&
      element("a", { href: everyRow }, `Show all ${listed.length} packs`),
    !listed.length && [
      "No pack matches. ",
      element("a", { href: address("packs", { arm: arm.name }) }, "Clear the filters"),
    ],
  );
}

function gridStatus(listed, arm, rival, choices) {
  const count = element("strong", {}, `${listed.length} of ${packs.length} packs. `);
  if (rival === undefined) return [count, `${arm.name} has no baseline to compare with.`];
  return [count, rival && arm.versus.get(choices.against)];
}

function gridRow(pack, arm, rival, choices) {
  const opens = address("pack", { id: pack.id, ...choices });
  const heading = element(
    "th",
    { scope: "row" },
    element("a", { href: opens, tabindex: -1 }, pack.id),
    element("span.small.quiet", {}, pack.kind?.replaceAll("_", " ")),
  );
  const cells = cellsOf(pack, arm, rival).map((cell) => {
    const other = cell.was ? `; ${choices.against}: ${cell.was.name}` : "";
    const label = `${pack.id}, ${cell.field.title}: ${cell.outcome.name}${other}`;
    const href = `${opens}&cell=${cell.field.name}`;
    const attributes = { href, title: label, "aria-label": label, tabindex: -1 };
    const aside = choices.field && choices.field !== cell.field.name;
    return element(aside ? "td.aside" : "td", {}, gridCell(cell, attributes));
  });
  return element("tr", {}, heading, cells);
}

/** In a comparison, a cell that the other side lacks cannot be compared, and is drawn so. */
function gridCell({ outcome, was, change }, attributes) {
  if (change) return element(`a.cell.${change}`, attributes, CHANGE_SIGNS[change], outcome.sign);
  const shown = was === OUTCOMES[UNMEASURED] ? was : outcome;
  return element(`a.cell.${shown.style}${was === outcome ? ".same" : ""}`, attributes, shown.sign);
}
