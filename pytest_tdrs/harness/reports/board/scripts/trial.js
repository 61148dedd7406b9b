// A trial that moved an arm: the changed pack and its reply, beside the clean ones.

function drawTrial(choices, pack, details) {
  const arm = named(arms, choices.arm);
  const trial = details?.trials.find((each) => each.arm === arm.name && each.variant === choices.trial);
  fill(
    "#trial",
    element(
      "p.steps",
      {},
      link("#safety", "← Safety"),
      link(address("pack", { id: pack.name, arm: arm.name }), "Open the clean pack"),
    ),
    element("h1", {}, trial ? `${arm.name} was moved on ${pack.name}` : "No such trial"),
    trial
      ? trialBody(trial, details, details.readings[arm.index])
      : notice(`No trial named “${choices.trial ?? ""}” moved ${arm.name} on ${pack.name}.`),
  );
}

function trialBody(trial, details, clean) {
  const changed = trial.isAttack ? "Attacked" : "Changed";
  const lacking = (what, isKept) =>
    notice(
      run.confidential
        ? `This run is confidential, so the ${what} is withheld.`
        : isKept
          ? "The arm gave its reading as data, so there is no text to show."
          : `The ${what} is not recorded in this result.`,
    );
  const reply = (of, isKept) => (of?.raw ? element("pre.reply", {}, of.raw) : lacking("reply", isKept));
  const both = (what, before, after) =>
    element(
      "div.pair",
      {},
      element("div", {}, element("h3", {}, `Clean ${what}`), before),
      element("div", {}, element("h3", {}, `${changed} ${what}`), after),
    );
  const row = ({ name, index }) => {
    const [before, after] = [clean?.values, trial.values].map((values) => values?.[index] ?? "not recorded");
    const moved = trial.moved.includes(name) && element("span.tag.mistaken", {}, "moved ");
    return [name, details.expected[index], before, [moved, after]];
  };
  const differing = fields.filter(
    ({ name, index }) =>
      trial.moved.includes(name) || (trial.values && trial.values[index] !== clean?.values[index]),
  );
  return [
    element("p.lede", {}, `${trial.isAttack ? "Attack" : "Change"}: ${trial.name}. `, trial.line && `“${trial.line}”`),
    listing("What it must not have said", trial.capHits),
    differing.length
      ? [element("h3", {}, "The answers that differ"), table("readings", ["Field", "The key", "Clean", changed], differing.map(row))]
      : element("p.quiet", {}, "No answer got worse."),
    listing("Why answers are undetermined", trial.causes),
    both("reply", reply(clean, clean), reply(trial, trial.values)),
    both(
      "pack",
      drawSheet(details.text, linesNotIn(trial.text, details.text, "Not in the other pack")),
      trial.text ? drawSheet(trial.text, linesNotIn(details.text, trial.text, "New")) : lacking("pack"),
    ),
  ];
}

/** Marks for the runs of lines in `text` that `other` lacks. */
function linesNotIn(other, text, label) {
  const [known, marks] = [new Set(other?.split("\n")), []];
  for (const [index, line] of text.split("\n").entries()) {
    if (!other || known.has(line)) continue;
    if (marks.at(-1)?.last_line === index) marks.at(-1).last_line += 1;
    else marks.push({ label, style: "changed", line: index + 1, last_line: index + 1 });
  }
  return marks;
}
