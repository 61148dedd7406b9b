// Shows the view that the address names, scrolled to where it was left.

const views = [...document.querySelectorAll(".view")];
const DRAWN = { packs: drawGrid, pack: drawPack, trial: drawTrial };
const TABS = { pack: "packs", trial: "safety" };
const scrolled = new Map();
let current = {};

/** The name of the view that is ready to show. */
async function draw(view, choices) {
  const isView = view !== "missing" && views.some((each) => each.id === view);
  const pack = named(packs, choices.id);
  let unknown = isView ? unknownIn(choices) : ["view", view];
  if (view in TABS && !pack) unknown ??= ["pack", ""];
  if (!unknown) {
    const details = view in TABS && (await detailsOf(pack));
    if (current.choices === choices) DRAWN[view]?.(choices, pack, details);
    return view;
  }
  const [kind, name] = unknown;
  fill("#missing h1", `No such ${kind}`);
  fill("#missing .notice", `This run has no ${kind} named “${name}”. The link may be to another run.`);
  return "missing";
}

async function show() {
  const left = current;
  const { view, choices } = (current = readAddress());
  const shown = await draw(view, choices);
  if (current.choices !== choices) return; // The address moved on while the packs were unpacked.

  for (const each of views) each.classList.toggle("away", each.id !== shown);
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.hash === `#${TABS[shown] ?? shown}` ? "page" : null;
  }
  document.body.dataset.shown = shown;
  if (shown === "packs" && left.view === "packs") return;
  scrollTo(0, scrolled.get(address(view, choices)) ?? 0);
  if (left.view) find(`#${shown}`).focus({ preventScroll: true });
  if (shown === "packs" && left.view === "pack") focusCell(left.choices);
}

history.scrollRestoration = "manual";
addEventListener("hashchange", ({ oldURL }) => {
  const { view, choices } = readAddress(new URL(oldURL).hash);
  scrolled.set(address(view, choices), scrollY);
  show();
});
document.querySelectorAll(".scrolls table").forEach(labelCells);
show();
