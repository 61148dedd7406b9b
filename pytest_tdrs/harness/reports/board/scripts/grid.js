// Draws the grid of packs by fields.

const ROWS_AT_FIRST = 100;
const CHANGE_SIGNS = { better: "▲", worse: "▼" };

function drawGrid(asked) {
  const choices = { ...showChoices(asked), rows: asked.rows };
  const listed = listedPacks(choices);
  const shown = choices.rows === "all" ? listed : listed.slice(0, ROWS_AT_FIRST);
  const [arm, rival] = [named(arms, choices.arm), rivalOf(choices)];

  find("#packs").classList.toggle("compared", Boolean(rival));
  fill("#grid-status", `${listed.length} of ${packs.length} packs.`);
  fill("#comparison", choices.against && comparison(arm, rival, choices.against));
  fill("#grid tbody", shown.map((pack) => gridRow(pack, arm, rival, choices)));
  find("#grid tbody a")?.setAttribute("tabindex", 0);
  const everyRow = address("packs", { ...choices, rows: "all" });
  const unfiltered = address("packs", { arm: arm.name });
  fill(
    "#grid-more",
    shown.length < listed.length && link(everyRow, `Show all ${listed.length} packs`),
    !listed.length && ["No pack matches. ", link(unfiltered, "Clear the filters")],
  );
}

/** The test counts whole packs and the grid shows cells, so each count says which it is. */
function comparison(arm, rival, against) {
  if (!rival) return element("p", {}, `${arm.name} has no baseline to compare with.`);
  const results = packs.map((pack) => contest(pack, arm, rival));
  const changes = packs.flatMap((pack) => cellsOf(pack, arm, rival).map((cell) => cell.change));
  const counted = (list, outcome, noun) => {
    const count = list.filter((each) => each === outcome).length;
    const words = `${count} ${noun}${count === 1 ? "" : "s"} ${outcome}`;
    return link(address("packs", { arm: arm.name, against, outcome }), words);
  };
  const test = arm.versus.get(against) ?? "none was measured in full on both sides";
  return [
    element("p", {}, element("strong", {}, "Whole packs: "), `${test}.`),
    element(
      "p.counts",
      {},
      ["won", "lost"].map((outcome) => counted(results, outcome, "pack")),
      ["better", "worse"].map((outcome) => counted(changes, outcome, "cell")),
    ),
    element("p.small.quiet", {}, `A pack is won if it is whole for ${arm.name} and not for ${against}.`),
  ];
}

function gridRow(pack, arm, rival, choices) {
  const opens = (cell) => address("pack", { ...choices, id: pack.name, cell });
  const result = contest(pack, arm, rival);
  const heading = element(
    "th",
    { scope: "row" },
    element("a", { href: opens(choices.field), tabindex: -1 }, pack.name),
    result && element(`span.contest.${result}`, {}, result),
    element("span.small.quiet", {}, pack.kind?.replaceAll("_", " ")),
  );
  const cells = cellsOf(pack, arm, rival).map((cell) => {
    const other = cell.was ? `; ${rival.name}: ${cell.was.name}` : "";
    const label = `${pack.name}, ${cell.field.name}: ${cell.outcome.name}${other}`;
    const href = opens(cell.field.name);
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
