// One pack: why a cell is as it is, the text, and every arm's reading.

function drawPack({ id, cell, ...choices }, pack, details) {
  const [arm, rival] = [named(arms, choices.arm), rivalOf(choices)];
  const field = named(fields, cell) ?? firstOfNote(cellsOf(pack, arm, rival));
  const opens = (by, at) => {
    const against = by.name === choices.against ? arm.name : choices.against;
    return address("pack", { ...choices, id, arm: by.name, against, cell: at.name });
  };
  const view = { pack, arm, rival, field, details, opens };
  const reading = details?.readings[arm.index];
  fill(
    "#pack",
    steps(pack, field, choices),
    element("h1", {}, pack.name),
    element(
      "p.quiet",
      {},
      details?.asked && unbroken(`Asks for ${details.asked}. `),
      pack.kind && `Case: ${pack.kind.replaceAll("_", " ")}.`,
    ),
    details
      ? [
          element("div.beside", {}, drawWhy(view), drawSheet(details.text, marksOf(view))),
          element("h2", {}, "Every reading, side by side"),
          sideBySide(view),
          reading && working(arm, reading),
        ]
      : notice("This pack was not measured in this run."),
  );
}

function firstOfNote(cells) {
  const isAmiss = ({ outcome }) => [OUTCOMES.w, OUTCOMES.u].includes(outcome);
  return (cells.find((cell) => cell.change) ?? cells.find(isAmiss) ?? cells[0]).field;
}

function steps(pack, field, choices) {
  const listed = listedPacks(choices);
  const step = (words, to) =>
    to && link(address("pack", { ...choices, id: to.name, cell: field.name }), words);
  return element(
    "p.steps",
    {},
    link(address("packs", choices), "← All packs"),
    step("Previous", listed.findLast((each) => each.index < pack.index)),
    step("Next", listed.find((each) => each.index > pack.index)),
  );
}

/** Where the key, the arm and its rival each place the open field. */
function marksOf({ pack, arm, rival, field, details }) {
  const mark = (place, by, style) => ({ ...place, style, label: `${by}: ${place.label}` });
  const keyed = details.places[field.index];
  const ofSide = (side) => {
    const letter = side && letterOf(side, pack, field);
    const places = letter !== UNMEASURED && details.readings[side?.index]?.places[field.index];
    const agrees = ({ line, label }) =>
      letter === "r" || keyed.some((place) => place.line === line && place.label === label);
    return (places || []).map((at) => mark(at, side.name, agrees(at) ? "agreed" : "mistaken"));
  };
  return [
    ...keyed.map((place) => mark(place, "The key", "expected")),
    ...[arm, rival].flatMap(ofSide),
    ...details.setAside.map((place) => ({ ...place, style: "set-aside" })),
  ];
}

function sideBySide(view) {
  const { pack, arm, rival, field, details, opens } = view;
  const shown = arms.filter((each) => each.alwaysShown || each === arm || each === rival);
  const answer = (by, at) => {
    const [outcome, said] = [outcomeOf(by, pack, at), answerOf(view, by, at)];
    const attributes = {
      href: opens(by, at),
      "aria-label": `${outcome.name}: ${said}`,
      "aria-current": by === arm && at === field,
    };
    return element("a.answer", attributes, sign(outcome), element("span", {}, unbroken(said)));
  };
  const row = (at) => [at.name, unbroken(details.expected[at.index]), ...shown.map((by) => answer(by, at))];
  return table("readings", ["Field", "The key", ...namesOf(shown)], fields.map(row));
}

function listing(title, lines, list = "ul") {
  const items = lines.map((line) => element("li", {}, line));
  return lines.length && [element("h3", {}, title), element(list, {}, items)];
}

function working(arm, reading) {
  const folded = (title, ...texts) =>
    texts[0] &&
    element("details", {}, element("summary", {}, title), texts.map((text) => element("pre", {}, text)));
  const ownPart =
    reading.prompts.length > 1
      ? `The ${reading.prompts.length} prompts that it may send: their parts for this pack`
      : "The prompt: the part for this pack";
  const parts = present([
    listing("What it must not have said", reading.capHits),
    listing("Warnings", reading.warnings),
    listing("Trail: who settled what", reading.trail, "ol"),
    reading.coverNote && [element("h3", {}, "Its cover note"), element("p", {}, reading.coverNote)],
    folded("The prompt: the part that is the same for every pack", arm.stablePrompt),
    folded(ownPart, ...reading.prompts),
    folded("The reply, as it came", reading.raw),
  ]);
  return element(
    "div.working",
    {},
    element("h2", {}, `How ${arm.name} got there`),
    parts.length ? parts : element("p.quiet", {}, "It left no trail, prompt or reply."),
  );
}
