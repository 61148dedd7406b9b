// The run, as data.py packed it.

const run = JSON.parse(find("#grid-data").textContent);
const fields = run.fields.map(([name, question, role], index) => ({ name, question, role, index }));
const packs = run.packs.map(([name, kind, families], index) => ({ name, kind, families, index }));
const arms = run.arms.map((arm, index) => ({ ...arm, versus: new Map(arm.versus), index }));

const BASELINE = "its baseline";
const UNMEASURED = "-";
const OUTCOMES = {
  r: { name: "right", style: "right", sign: "✓" },
  w: { name: "wrong", style: "wrong", sign: "✕" },
  u: { name: "undetermined", style: "undetermined", sign: "?" },
  [UNMEASURED]: { name: "not measured", style: "unmeasured", sign: "–" },
};

const named = (list, name) => list.find((each) => each.name === name);
const letterOf = (arm, pack, field) => arm.cells[pack.index][field.index];
const outcomeOf = (arm, pack, field) => OUTCOMES[letterOf(arm, pack, field)];

let unpacked;

/** A pack's text and readings, or null if it was not measured. */
async function detailsOf(pack) {
  if (!unpacked) {
    const bytes = Uint8Array.from(atob(find("#pack-data").textContent), (c) => c.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked = new Response(stream).json();
  }
  return (await unpacked)[pack.index];
}
