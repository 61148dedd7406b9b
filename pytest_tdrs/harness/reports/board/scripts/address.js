// The address holds the whole view, as in #packs?arm=reader&outcome=wrong.

function readAddress() {
  const [, view, query] = location.hash.match(/^#?([^?]*)\??(.*)$/);
  return { view, choices: Object.fromEntries(new URLSearchParams(query)) };
}

function address(view, choices) {
  const query = new URLSearchParams(Object.entries(choices).filter(([, value]) => value));
  return `#${view}?${query}`.replace(/\?$/, "");
}

const chosenArm = (choices) => named(arms, choices.arm) ?? arms[0];
