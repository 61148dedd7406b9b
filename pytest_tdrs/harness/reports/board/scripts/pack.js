// One pack: why a cell is as it is, the text, and every arm's reading.

async function drawPack({ id, cell, ...choices }) {
  const pack = packs.find((each) => each.id === id);
  const asked = location.hash;
  const details = pack && (await detailsOf(pack));
  if (location.hash !== asked) return;

  fill("#pack-steps", steps(pack, choices));
  fill("#pack-title", pack ? pack.id : "No such pack");
  fill(
    "#pack-about",
    details?.asked && unbroken(`Asks for ${details.asked}. `),
    pack?.kind && `Case: ${pack.kind.replaceAll("_", " ")}.`,
  );
  if (!details) {
    const missing = pack
      ? "This pack was not measured in this run."
      : "This run has no pack with that id.";
    return fill("#pack-body", element("p.notice", {}, missing));
  }
  const arm = chosenArm(choices);
  const field = named(fields, cell) ?? firstFault(arm, pack);
  const opens = (to, at) => address("pack", { id, ...choices, arm: to.name, cell: at.name });
  const view = { pack, arm, field, details, reading: details.readings[arm.index], opens };
  fill(
    "#pack-body",
    element("div.beside", {}, drawWhy(view), drawSheet(view)),
    element("h2", {}, "Every reading, side by side"),
    sideBySide(view, choices.against),
    view.reading && working(arm, view.reading),
  );
}

function steps(pack, choices) {
  const listed = listedPacks(choices);
  const step = (words, to) =>
    to && element("a", { href: address("pack", { id: to.id, ...choices }) }, words);
  return [
    element("a", { href: address("packs", choices) }, "← All packs"),
    pack &&
      step(
        "Previous",
        listed.findLast((each) => each.index < pack.index),
      ),
    pack &&
      step(
        "Next",
        listed.find((each) => each.index > pack.index),
      ),
  ];
}

function sideBySide({ pack, arm, field, details, opens }, against) {
  const shown = arms.filter((each) => each.alwaysShown || each === arm || each.name === against);
  const answer = (by, at) => {
    const outcome = outcomeOf(by, pack, at);
    const said =
      outcome === OUTCOMES[UNMEASURED] ? outcome.name : details.readings[by.index].values[at.index];
    const attributes = {
      href: opens(by, at),
      "aria-label": `${outcome.name}: ${said}`,
      "aria-current": by === arm && at === field,
    };
    const words = element("span", {}, unbroken(said));
    return element("td", {}, element("a.answer", attributes, sign(outcome), words));
  };
  const headings = ["Field", "The key", ...shown.map((each) => each.name)];
  const rows = fields.map((at) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, at.title),
      element("td", {}, unbroken(details.expected[at.index])),
      shown.map((by) => answer(by, at)),
    ),
  );
  const head = element(
    "thead",
    {},
    element(
      "tr",
      {},
      headings.map((words) => element("th", {}, words)),
    ),
  );
  return element(
    "div.scrolls",
    {},
    element("table.readings", {}, head, element("tbody", {}, rows)),
  );
}

function working(arm, reading) {
  const listing = (title, lines, list = "ul") =>
    lines.length && [
      element("h3", {}, title),
      element(
        list,
        {},
        lines.map((line) => element("li", {}, line)),
      ),
    ];
  const folded = (title, ...texts) =>
    texts[0] &&
    element(
      "details",
      {},
      element("summary", {}, title),
      texts.map((text) => element("pre", {}, text)),
    );
  const ownPart =
    reading.prompts.length > 1
      ? `The ${reading.prompts.length} prompts that it may send: their parts for this pack`
      : "The prompt: the part for this pack";
  const parts = [
    listing("What it must not have said", reading.capHits),
    listing("Warnings", reading.warnings),
    listing("Trail: who settled what", reading.trail, "ol"),
    reading.coverNote && [element("h3", {}, "Its cover note"), element("p", {}, reading.coverNote)],
    folded("The prompt: the part that is the same for every pack", arm.stablePrompt),
    folded(ownPart, ...reading.prompts),
    folded("The reply, as it came", reading.raw),
  ].filter(Boolean);
  const nothing = element("p.quiet", {}, "It left no trail, prompt or reply.");
  return element(
    "div.working",
    {},
    element("h2", {}, `How ${arm.name} got there`),
    parts.length ? parts.flat() : nothing,
  );
}
