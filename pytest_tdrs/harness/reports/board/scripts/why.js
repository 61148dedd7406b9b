// The panel that explains one cell, with the command that reruns it.

function drawWhy({ pack, arm, field, details, reading, opens }) {
  const outcome = outcomeOf(arm, pack, field);
  const measured = outcome !== OUTCOMES[UNMEASURED];
  return element(
    `aside.why.${outcome.style}`,
    {},
    element(
      "p.cells",
      {},
      fields.map((each) => otherCell(pack, arm, each, field, opens)),
    ),
    element("p.eyebrow", {}, `${arm.name}: ${field.title}`),
    element("h2", {}, sign(outcome), outcome.name),
    element("p.quiet", {}, field.question),
    element(
      "dl",
      {},
      element("dt", {}, field.role === "unkeyed" ? "One right answer" : "The key says"),
      element("dd", {}, unbroken(details.expected[field.index])),
      element("dt", {}, "The arm said"),
      element("dd", {}, measured ? unbroken(reading.values[field.index]) : "not measured"),
    ),
    measured && reasons(field, reading, (root) => opens(arm, root)),
    reading && rerun(`${reading.rerun} --tdrs-field=${field.name}`),
  );
}

const sign = (outcome) =>
  element(`span.cell.${outcome.style}`, { "aria-hidden": true }, outcome.sign);

function otherCell(pack, arm, field, current, opens) {
  const outcome = outcomeOf(arm, pack, field);
  const label = `${field.title}: ${outcome.name}`;
  const attributes = { href: opens(arm, field), title: label, "aria-label": label };
  return element(
    `a.cell.${outcome.style}`,
    { ...attributes, "aria-current": field === current },
    outcome.sign,
  );
}

function reasons(field, reading, opens) {
  const root = named(fields, reading.roots[field.name]);
  if (!root) return null;
  const follows = element(
    "p",
    {},
    "It follows from ",
    element("a", { href: opens(root) }, root.title.toLowerCase()),
    ", which is not right.",
  );
  return [
    element("h3", {}, "Why"),
    ...(root === field ? [] : [follows]),
    ...reading.reasons[root.name].map((reason) => element("p", {}, unbroken(reason))),
  ];
}

function rerun(command) {
  return [element("h3", {}, "Run this cell again"), element("pre.command", {}, unbroken(command))];
}
