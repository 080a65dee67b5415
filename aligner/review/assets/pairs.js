// The view of sentence pairs: finding them, and correcting their links.

const LISTED_PAIRS = 50;

const corrections = new Edits("links");
const selectedPairs = data.selected.map((position) => pairAt.get(position));
const textOf = (pair) => `${pair.source.join(" ")} ||| ${pair.target.join(" ")}`;
const linksOf = (pair) => corrections.get(textOf(pair)) ?? pair.links;

function errorsOf(pair) {
  const isError = ({ kind }) => kind === "wrong" || kind === "missed";
  return (pair.errors ??= pair.gold ? strokesOf(pair.links, pair.gold).filter(isError).length : -1);
}

const ORDERS = {
  position: (a, b) => a.position - b.position,
  score: (a, b) => a.score - b.score,
  errors: (a, b) => errorsOf(b) - errorsOf(a),
};

/** The pairs that the address lists, and the one that it shows, which may be an entry's example. */
function pairsAt({ q = "", sort, pair }) {
  const order = Object.hasOwn(ORDERS, sort) ? sort : data.worst ? "score" : "position";
  const query = plain(q);
  const matches = (each) => (each.key ??= plain(`${textOf(each)}|${each.id}`)).includes(query);
  const listed = (query ? selectedPairs.filter(matches) : [...selectedPairs]).sort(ORDERS[order]);
  return { order, listed, shown: pairAt.get(pair - 1) ?? listed[0] };
}

function startOf(pair) {
  const gapBefore = new Map(pair.gaps[0]);
  return [...pair.source.slice(0, 20), ""].map((token, index) => `${gapBefore.get(index) ?? ""} ${token}`).join(" ");
}

function listItem(pair, state, isShown) {
  const figures = `score ${pair.score.toFixed(2)}${pair.gold ? `, errors: ${errorsOf(pair)}` : ""}`;
  const link = html("a", { href: addressOf({ ...state, pair: pair.position + 1 }), "aria-current": isShown },
    html("span", { class: pair.flaw ? "flawed" : "quiet" },
      `${count(pair.position + 1)} \u00B7 ${figures}${corrections.get(textOf(pair)) ? " \u2713" : ""}`),
    html("div", { dir: "auto" }, startOf(pair)));
  return html("li", {}, link);
}

/** Draws the pair again where it was scrolled to. */
function correct(pair, links) {
  corrections.set([textOf(pair), links?.map(([i, j]) => [i, j])]);
  const scrollers = () => [...byId("pair").querySelectorAll(".linked, .scroller")];
  const places = scrollers().map((node) => [node.scrollLeft, node.scrollTop]);
  render();
  scrollers().forEach((node, index) => node.scrollTo(...places[index]));
}

function toggleLink(pair, i, j) {
  const others = linksOf(pair).filter((link) => link[0] !== i || link[1] !== j);
  correct(pair, others.length < linksOf(pair).length ? others : [...others, [i, j]]);
}

/** Choosing a word on each side adds their link, or takes it away. */
function makeChoosable(pair, words) {
  const chosen = [-1, -1];
  words.forEach((own, side) => own.forEach((word, index) => {
    const choose = () => {
      chosen[side] = chosen[side] === index ? -1 : index;
      own.forEach((each, at) => each.classList.toggle("chosen", at === chosen[side]));
      if (chosen.includes(-1)) return;
      toggleLink(pair, ...chosen);
      byId("pair").querySelectorAll(".sentence")[side].querySelectorAll(".word")[index].focus();
    };
    word.addEventListener("click", choose);
    word.addEventListener("keydown", (event) => event.key === "Enter" && choose());
  }));
}

function pairDetail(pair) {
  const isCorrected = Boolean(corrections.get(textOf(pair)));
  const heading = html("p", {}, html("b", {}, isolated(nameOf(pair))), ` \u00B7 score ${pair.score.toFixed(2)} `,
    pair.flaw ? html("span", { class: "flawed" }, `(${pair.flaw})`) : "");
  const strokes = strokesOf(linksOf(pair), pair.gold);
  const { picture, words } = linkedWords(pair, strokes);
  if (!pair.source.length || !pair.target.length) return [heading, html("p", {}, "This pair has an empty side."), picture];
  makeChoosable(pair, words);
  const grid = heatMap(pair.source, pair.target, pair.cells, strokes);
  grid.addEventListener("click", ({ target }) => {
    if (target.tagName === "TD") toggleLink(pair, target.parentNode.sectionRowIndex, target.cellIndex - 1);
  });
  return [heading, picture, legend(pair.gold),
    html("div", { class: "controls" },
      isCorrected ? button("Undo my changes", () => correct(pair)) : button("These links are right", () => correct(pair, pair.links)),
      html("span", { class: "quiet" }, "To add or remove a link, choose a word on each side, or their cell.")),
    html("figure", {}, html("figcaption", {}, "How likely each two words are to translate each other, in percent. Links are framed."), grid)];
}

const correctedTexts = () => {
  const texts = corrections.all.size ? data.pairs.map((pair) => (pair.text ??= textOf(pair))) : [];
  return [...new Set(texts.filter((text) => corrections.get(text)))];
};

function correctionsFile() {
  const written = (links) => links.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]).map(([i, j]) => `${i}-${j}`).join(" ");
  return correctedTexts().map((text) => `${text} ||| ${written(corrections.get(text))}\n`).join("");
}

function showPairs(state) {
  const { order, listed, shown } = pairsAt(state);
  const index = listed.indexOf(shown);
  const first = Math.max(0, Math.min(index - LISTED_PAIRS / 2, listed.length - LISTED_PAIRS));
  const list = byId("pair-list");
  list.replaceChildren(...listed.slice(first, first + LISTED_PAIRS).map((pair) => listItem(pair, state, pair === shown)));
  list.scrollTop = (list.children[index - first]?.offsetTop ?? 0) - list.clientHeight / 3;
  byId("pair-search").value = state.q ?? "";
  byId("sort").value = order;
  byId("position").value = shown ? shown.position + 1 : "";
  byId("previous").disabled = index <= 0;
  byId("next").disabled = index + 1 === listed.length;
  byId("pair-matches").textContent = index < 0 ? `${count(listed.length)} listed` : `${count(index + 1)} of ${count(listed.length)}`;
  byId("pair").replaceChildren(...(shown ? pairDetail(shown) : ["No pair on this page has that text."]));
  const corrected = correctedTexts().length;
  byId("save-links").disabled = corrected === 0;
  byId("save-links").textContent = `Download corrections (${count(corrected)})`;
}

function setUpPairs() {
  const turn = (step) => {
    const { listed, shown } = pairsAt(readAddress());
    const next = listed[listed.indexOf(shown) + step];
    if (next) go({ ...readAddress(), pair: next.position + 1 });
  };
  if (!data.gold) byId("sort").querySelector("[value=errors]").remove();
  byId("previous").addEventListener("click", () => turn(-1));
  byId("next").addEventListener("click", () => turn(1));
  document.addEventListener("keydown", (event) => {
    if (arrowStep(event) && !byId("pairs").hidden && !event.target.matches("input, select")) turn(arrowStep(event));
  });
  byId("position").addEventListener("change", ({ target }) => {
    const wanted = Math.round(target.value) - 1;
    const nearest = pairAt.has(wanted) ? wanted : data.selected.find((each) => each >= wanted) ?? data.selected.at(-1);
    go({ ...readAddress(), pair: nearest + 1 });
  });
  byId("sort").addEventListener("change", ({ target }) => go({ ...readAddress(), sort: target.value, pair: "" }));
  goWhileTyping(byId("pair-search"), (q) => ({ ...readAddress(), q, pair: "" }));
  byId("save-links").addEventListener("click", () => download("corrections.txt", correctionsFile()));
}
