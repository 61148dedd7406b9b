// Builds elements. A string is only ever added as text.

const find = (selector) => document.querySelector(selector);
const present = (children) => children.flat(Infinity).filter(Boolean);

/** `element("p.quiet", {title}, ...children)`. Empty children are left out. */
function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...present(children));
  return made;
}

const fill = (selector, ...children) => find(selector).replaceChildren(...present(children));
const link = (href, words) => element("a", { href }, words);
const notice = (words) => element("p.notice", {}, words);

/** The same text, but a line cannot break at the hyphen of an id or an option. */
const unbroken = (text) =>
  text.split(/(\s+)/).map((word) => (word.includes("-") ? element("span.word", {}, word) : word));

/** Each row is its heading, then what each cell holds. */
function table(kind, headings, rows) {
  const row = ([heading, ...cells]) => [
    element("th", { scope: "row" }, heading),
    cells.map((cell) => element("td", {}, cell)),
  ];
  const made = element(
    `table.${kind}`,
    {},
    element("thead", {}, element("tr", {}, headings.map((words) => element("th", {}, words)))),
    element("tbody", {}, rows.map((each) => element("tr", {}, row(each)))),
  );
  labelCells(made);
  return element("div.scrolls", {}, made);
}

/** On a narrow screen a row is stacked, and each cell names its own column. */
function labelCells({ tHead, tBodies }) {
  for (const cell of tBodies[0].querySelectorAll("td:not([colspan])")) {
    cell.dataset.label = tHead.rows[0].cells[cell.cellIndex].textContent;
  }
}
