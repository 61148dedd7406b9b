// The address holds the whole view, as in #packs?arm=reader&outcome=wrong.

const namesOf = (list) => list.map((each) => each.name);
const CHOICES = {
  id: ["pack", namesOf(packs)],
  arm: ["arm", namesOf(arms)],
  against: ["arm", [BASELINE, ...namesOf(arms)]],
  field: ["field", namesOf(fields)],
  cell: ["field", namesOf(fields)],
  case: ["case", packs.map((pack) => pack.kind)],
  family: ["family", packs.flatMap((pack) => pack.families)],
  outcome: ["outcome", [...find("[name=outcome]").options].map((option) => option.value)],
};

function readAddress(hash = location.hash) {
  const [, view, query] = hash.match(/^#?([^?]*)\??(.*)$/);
  const choices = { arm: arms[0].name, ...Object.fromEntries(new URLSearchParams(query)) };
  return { view: view || "verdict", choices };
}

function address(view, choices) {
  const query = new URLSearchParams(Object.entries(choices).filter(([, value]) => value));
  query.sort();
  return `#${view}?${query}`;
}

/** The first thing that the address names and this run lacks, as its kind and its name. */
function unknownIn(choices) {
  for (const [key, [kind, known]] of Object.entries(CHOICES)) {
    const isGiven = choices[key] || key === "arm";
    if (isGiven && !known.includes(choices[key])) return [kind, choices[key]];
  }
}
