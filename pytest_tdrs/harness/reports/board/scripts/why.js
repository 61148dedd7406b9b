// The panel that explains one cell, with the command that reruns it.

function drawWhy(view) {
  const { pack, arm, rival, field, details } = view;
  const outcome = outcomeOf(arm, pack, field);
  const sides = [...new Set([arm, rival])].filter(Boolean);
  const command = details.readings[arm.index]?.rerun;
  const said = (side) => [
    element("dt", {}, `${side.name}: ${outcomeOf(side, pack, field).name}`),
    element("dd", {}, unbroken(answerOf(view, side, field))),
  ];
  return element(
    "aside.why",
    {},
    element("p.cells", {}, fields.map((each) => otherCell(view, each))),
    element("h2", {}, sign(outcome), element("span", {}, field.name)),
    element("p.quiet", {}, field.question),
    element(
      "dl",
      {},
      element("dt", {}, field.role === "unkeyed" ? "One right answer" : "The key"),
      element("dd", {}, unbroken(details.expected[field.index])),
      sides.map(said),
    ),
    sides.map((side) => whyAmiss(view, side)),
    command && [
      element("h3", {}, "Run this cell again"),
      element("pre.command", {}, unbroken(`${command} --tdrs-field=${field.name}`)),
    ],
  );
}

function answerOf({ pack, details }, side, field) {
  if (letterOf(side, pack, field) === UNMEASURED) return OUTCOMES[UNMEASURED].name;
  return details.readings[side.index]?.values[field.index] ?? "answer not recorded";
}

const sign = (outcome) =>
  element(`span.cell.${outcome.style}`, { "aria-hidden": true }, outcome.sign);

function otherCell({ pack, arm, field, opens }, other) {
  const outcome = outcomeOf(arm, pack, other);
  const label = `${other.name}: ${outcome.name}`;
  const attributes = { title: label, "aria-label": label, "aria-current": other === field };
  return element(`a.cell.${outcome.style}`, { href: opens(arm, other), ...attributes }, outcome.sign);
}

/** A cell that follows from another links to it, and gives its reasons too. */
function whyAmiss({ pack, field, details, opens }, side) {
  const reading = details.readings[side.index];
  if (!reading || !"wu".includes(letterOf(side, pack, field))) return null;
  const root = named(fields, reading.roots[field.name]);
  const sentences = (of) => reading.reasons[of.name].map((reason) => element("p", {}, unbroken(reason)));
  return [
    element("h3", {}, `Why ${side.name} is ${outcomeOf(side, pack, field).name}`),
    root !== field && element("p", {}, link(opens(side, root), reading.reasons[field.name][0])),
    sentences(root),
  ];
}
