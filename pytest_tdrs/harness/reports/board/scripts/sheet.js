// A pack's text, with the cited passages, the quote and what is set aside marked in place.

function drawSheet(view) {
  const { details } = view;
  if (!details.lines) {
    return element("p.notice", {}, "This run is confidential, so the pack's text is withheld.");
  }
  const parts = [];
  let next = 1;
  const take = (last) => {
    const lines = details.lines.slice(next - 1, last);
    next = last + 1;
    return `${lines.join("\n")}\n`;
  };
  for (const passage of passages(view)) {
    if (passage.first > next) parts.push(element("pre", {}, take(passage.first - 1)));
    const tags = passage.tags.map(([style, words]) => element(`span.tag.${style}`, {}, words));
    const text = element("pre", {}, withQuote(take(passage.last), passage.quote));
    if (text.querySelector("mark")) tags.push(element("span.tag", {}, "Its quote is in bold"));
    const block = element("div.passage", {}, element("p", {}, tags), text);
    block.classList.add(...passage.tags.map(([style]) => style));
    parts.push(block);
  }
  parts.push(element("pre", {}, take(details.lines.length)));
  return element("div.sheet", {}, parts);
}

/** The runs of lines that carry a mark, in printed order. */
function passages({ details, arm, field, reading }) {
  const [expected, chosen] = [details.cited[field.index], reading?.cited[field.index] ?? []];
  const setAside = new Map(details.setAside.map(([id, , reason]) => [id, reason]));

  const sections = details.setAside.map(([, line, reason]) => ({
    first: line,
    last: line,
    tags: [["set-aside", `${run.tags.setAside}: ${reason}`]],
  }));
  const marked = details.passages.map(([id, source, first, last]) => ({
    first,
    last,
    quote: chosen.includes(id) && reading.quote,
    tags: [
      expected.includes(id) && ["expected", run.tags.expected],
      chosen.includes(id) && [expected.includes(id) ? "agreed" : "mistaken", `Chosen by ${arm.name}`],
      setAside.has(source) && ["set-aside", `${run.tags.setAside}: ${source} is ${setAside.get(source)}`],
    ].filter(Boolean),
  }));
  return [...sections, ...marked].filter((passage) => passage.tags.length);
}

/** A quote is on one line, and the pack wraps, so any run of spaces matches any other. */
function withQuote(text, quote) {
  if (!quote || quote.length > text.length) return text;
  const words = quote.normalize().trim().split(/\s+/);
  const pattern = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("\\s+");
  const printed = text.normalize();
  const found = printed.match(pattern);
  if (!found) return text;
  return [
    printed.slice(0, found.index),
    element("mark", {}, found[0]),
    printed.slice(found.index + found[0].length),
  ];
}
