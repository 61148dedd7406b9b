// Builds elements. A string is only ever added as text.

const find = (selector) => document.querySelector(selector);

/** `element("p.quiet", {title}, ...children)`. Empty children are left out. */
function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flat().filter(Boolean));
  return made;
}

/** The same text, but a line cannot break at the hyphen of an id or an option. */
const unbroken = (text) =>
  text.split(/(\s+)/).map((word) => (word.includes("-") ? element("span.word", {}, word) : word));

function fill(selector, ...children) {
  find(selector).replaceChildren(...children.flat().filter(Boolean));
}
