// The page's data, the address, and what the reader has changed.

const pairAt = new Map(data.pairs.map((pair) => [pair.position, pair]));
/** A side as it was written. */
const writtenOf = (pair, side) => pair.pieces[side].join("");
const directions = [0, 1].map((side) => directionAmong(data.pairs.map((pair) => writtenOf(pair, side))));
/** Edits go by their text, so they also hold in another page of the same bitext. */
const edits = new Edits((names, isOwn) => isTypingTerm || showEdits(names, isOwn));
let isTypingTerm = false;
const nameOf = (pair) => (pair.id ? `Record ${pair.id}` : `Pair ${count(pair.position + 1)}`);

/** The address is `#view?name=value&…`. */
function readAddress() {
  const [view, query] = location.hash.slice(1).split("?");
  return { view: view || "pairs", ...Object.fromEntries(new URLSearchParams(query)) };
}

function addressOf({ view, ...rest }) {
  const query = String(new URLSearchParams(Object.entries(rest).filter(([, value]) => value)));
  return `#${view}${query && "?"}${query}`;
}

/** Back returns to the state before, unless this one `replaces` it. */
function go(state, replaces = false) {
  history[replaces ? "replaceState" : "pushState"](null, "", addressOf(state));
  render();
}

/** Typing makes one step in the history. */
function goWhileTyping(input, stateFor) {
  input.addEventListener("input", () => go(stateFor(input.value), Boolean(readAddress().q)));
}
