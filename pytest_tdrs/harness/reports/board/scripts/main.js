// Shows the view that the address names.

const views = [...document.querySelectorAll(".view")];
let current = {};

async function show() {
  const { view: name, choices } = readAddress();
  const view = views.find((each) => each.id === name) ?? views[0];
  const left = current;
  current = { view, choices };

  if (view.id === "packs") drawGrid(choices);
  if (view.id === "pack") await drawPack(choices);
  if (current.choices !== choices) return; // The address moved on while the packs were unpacked.

  for (const each of views) each.hidden = each !== view;
  const tab = `#${view.id === "pack" ? "packs" : view.id}`;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === tab ? "page" : null;
  }
  if (view.id === "packs" && left.view === view) return;
  scrollTo(0, 0);
  if (left.view) view.focus({ preventScroll: true });
  if (view.id === "packs" && left.view?.id === "pack") focusCell(left.choices);
}

addEventListener("hashchange", show);
show();
