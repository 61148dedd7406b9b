// A pack's text, with its marks in place. A long one is folded, except around them.

const longFrom = () => (innerWidth < 700 ? 30 : 100); // In lines.
const [LINES_BEFORE, LINES_AFTER] = [5, 1];

/** A mark has a `label`, a `style`, a `line` and a `last_line`, and may have `words` to embolden. */
function drawSheet(text, marks) {
  if (!text) return notice("This run is confidential, so the pack's text is withheld.");
  const letters = [...text];
  const bold = marks.flatMap((mark) => mark.words ?? []);
  const sheet = element("div.sheet");
  let fold;
  for (const lines of runsOfLines(text.split("\n"), marks)) {
    const block = drawLines(lines, letters, bold);
    if (lines.isShown) {
      fold = null;
      sheet.append(block);
      continue;
    }
    if (!fold) sheet.append((fold = element("details", { "data-from": lines.first }, element("summary"))));
    fold.firstChild.textContent = `Lines ${fold.dataset.from} to ${lines.last}`;
    fold.append(block);
  }
  return sheet;
}

/** Neighbouring lines that have the same marks, and are all shown or all folded. */
function runsOfLines(lines, marks) {
  const cited = marks.filter((mark) => mark.style !== "set-aside");
  const isFolding = lines.length > longFrom() && cited.length > 0;
  const runs = [];
  let [offset, isShown] = [0, !isFolding];
  for (const [index, line] of lines.entries()) {
    const number = index + 1;
    const near = (before, after) => (mark) =>
      mark.line - before <= number && number <= mark.last_line + after;
    // An indented line goes with the line that heads it.
    if (isFolding && /^\S/.test(line)) isShown = cited.some(near(LINES_BEFORE, LINES_AFTER));
    isShown ||= cited.some(near(0, 0));
    const on = marks.filter(near(0, 0));
    const key = `${isShown} ${on.map((mark) => marks.indexOf(mark))}`;
    if (runs.at(-1)?.key !== key) runs.push({ key, isShown, marks: on, first: number, start: offset });
    offset += [...line].length + 1;
    Object.assign(runs.at(-1), { last: number, end: offset });
  }
  return runs;
}

function drawLines({ marks, start, end }, letters, bold) {
  const inside = bold.flat().filter((cut) => start < cut && cut < end);
  const cuts = [...new Set([start, ...inside, end])].sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((to, index) => {
    const words = letters.slice(cuts[index], to).join("");
    const isBold = bold.some(([from, until]) => from <= cuts[index] && to <= until);
    return isBold ? element("mark", {}, words) : words;
  });
  const text = element("pre", {}, pieces);
  if (!marks.length) return text;
  const styles = new Map(marks.map((mark) => [mark.label, mark.style]));
  const tags = [...styles].map(([label, style]) => element(`span.tag.${style}`, {}, label));
  return element(["div.passage", ...styles.values()].join("."), {}, element("p", {}, tags), text);
}
