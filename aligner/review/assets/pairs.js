// The view of sentence pairs: finding them, and correcting their links.

const LISTED_PAIRS = 50;

const selectedPairs = data.selected.map((position) => pairAt.get(position));
const sidesOf = (pair) => pair.raw ?? [writtenOf(pair, 0), writtenOf(pair, 1)];
const keyOf = (kind, pair) => `${kind} ${(pair.key ??= JSON.stringify(sidesOf(pair)))}`;
const correctionOf = (pair) => edits.get(keyOf(`links ${data.cut}`, pair));
const verdictOf = (pair) => edits.get(keyOf("verdict", pair));
const linksOf = (pair) => correctionOf(pair) ?? pair.links;
const errorsOf = (pair) =>
  (pair.gold ? strokesOf(linksOf(pair), pair.gold).filter(({ kind }) => kind === "wrong" || kind === "missed").length : -1);

const ORDERS = {
  position: (a, b) => a.position - b.position,
  score: (a, b) => a.score - b.score,
  errors: (a, b) => (b.errors ??= errorsOf(b)) - (a.errors ??= errorsOf(a)),
};

let lastSearch = { q: "", hits: new Map() };

/** Each pair that has the query, with each side's hits. Whole words are preferred, and an id must be given whole. */
function search(q) {
  if (q === lastSearch.q) return lastSearch.hits;
  const query = plain(q);
  const mayHave = (pair) => (pair.plain ??= plain(`${writtenOf(pair, 0)}\0${writtenOf(pair, 1)}`)).includes(query);
  const all = selectedPairs.filter(mayHave).map((pair) => [pair, [0, 1].map((side) => hitsIn(writtenOf(pair, side), query))]);
  const hasWhole = all.some(([, sides]) => sides.flat().some((hit) => hit[2]));
  const hits = new Map(all.map(([pair, sides]) => [pair, sides.map((own) => own.filter((hit) => hit[2] || !hasWhole))])
    .filter(([, sides]) => sides.flat().length));
  for (const pair of selectedPairs.filter(({ id }) => id && id === q.trim())) hits.set(pair, hits.get(pair) ?? [[], []]);
  lastSearch = { q, hits };
  return hits;
}

/** The pairs that the address lists, and the one that it shows, which may be an entry's example. */
function pairsAt({ q = "", sort, pair }) {
  const order = Object.hasOwn(ORDERS, sort) ? sort : data.worst ? "score" : "position";
  const hits = plain(q) ? search(q) : undefined;
  const listed = [...(hits?.keys() ?? selectedPairs)].sort(ORDERS[order]);
  return { order, listed, hits, shown: pair ? pairAt.get(pair - 1) : listed[0] };
}

/** The start of its source, or else the text around its first hit. */
function excerptOf(pair, hits = [[], []]) {
  const side = Number(!hits[0].length && hits[1].length > 0);
  const text = writtenOf(pair, side);
  const start = hits[side][0]?.[0] > 20 ? text.slice(0, hits[side][0][0] - 8).search(/\S{0,8}$/u) : 0;
  return html("div", { dir: directions[side](text) }, start ? "\u2026" : "", ...withHits(text, hits[side], start, start + 200));
}

function listItem(pair, state, isShown, hits) {
  const figures = [count(pair.position + 1), `score ${pair.score.toFixed(2)}${pair.gold ? `, errors: ${errorsOf(pair)}` : ""}`,
    verdictOf(pair) && `${verdictOf(pair)}ed`, correctionOf(pair) && "\u2713"];
  const isFlawed = verdictOf(pair) ? verdictOf(pair) === "reject" : pair.flaw;
  return html("li", {}, html("a", { href: addressOf({ ...state, pair: pair.position + 1 }), "aria-current": isShown },
    html("span", { class: isFlawed ? "flawed" : "quiet" }, figures.filter(Boolean).join(" \u00B7 ")), excerptOf(pair, hits)));
}

/** Draws the grid again where it was scrolled to. */
function correct(pair, links) {
  const { scrollLeft, scrollTop } = byId("pair").querySelector(".scroller") ?? {};
  edits.set([[keyOf(`links ${data.cut}`, pair), links]]);
  byId("pair").querySelector(".scroller")?.scrollTo(scrollLeft, scrollTop);
}

/** Giving the same verdict again takes it back. */
const judge = (pair, verdict) => edits.set([[keyOf("verdict", pair), verdictOf(pair) === verdict ? undefined : verdict]]);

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

/** A finger cannot point, so its first tap on a cell only tells what that is. */
function makeCellsChoosable(pair, grid) {
  let isTouch = false;
  grid.addEventListener("pointerdown", ({ pointerType }) => { isTouch = pointerType === "touch"; });
  grid.addEventListener("click", ({ target }) => {
    if (target.tagName !== "TD") return;
    const [i, j] = [target.parentNode.sectionRowIndex, target.cellIndex - 1];
    const isLinked = linksOf(pair).some((link) => link[0] === i && link[1] === j);
    const changes = !isTouch || target.matches(".inspected");
    grid.querySelector(".inspected")?.classList.remove("inspected");
    if (changes) toggleLink(pair, i, j);
    else target.classList.add("inspected");
    const outcome = changes ? `The link is ${isLinked ? "removed" : "added"}.` : `Tap again to ${isLinked ? "remove" : "add"} the link.`;
    byId("cell").replaceChildren(isolated(pair.source[i]), " \u2013 ", isolated(pair.target[j]), `: ${target.textContent || 0}%. ${outcome}`);
  });
}

function pairDetail(pair, hits) {
  const verdictButton = (verdict, label) => fill(button(label, () => judge(pair, verdict)),
    { id: verdict, title: `Key: ${label[0]}`, "aria-pressed": verdictOf(pair) === verdict });
  const heading = html("div", { class: "controls" },
    html("span", {}, html("b", {}, isolated(nameOf(pair))), ` \u00B7 score ${pair.score.toFixed(2)} `,
      pair.flaw ? html("span", { class: "flawed" }, `(${pair.flaw})`) : ""),
    verdictButton("accept", "Accept"), verdictButton("reject", "Reject"));
  const strokes = strokesOf(linksOf(pair), pair.gold);
  const { picture, words } = linkedWords(pair, strokes, hits);
  if (!pair.source.length || !pair.target.length) return [heading, html("p", {}, "This pair has an empty side."), picture];
  makeChoosable(pair, words);
  const grid = heatMap(pair.source, pair.target, pair.cells, strokes);
  makeCellsChoosable(pair, grid);
  const [label, links] = correctionOf(pair) ? ["Restore the model's links"] : ["These links are right", pair.links];
  return [heading, picture, legend(pair.gold),
    html("div", { class: "controls" }, fill(button(label, () => correct(pair, links)), { id: "confirm" }),
      html("span", { class: "quiet" }, "Point at a word to see its links. To add or remove one, choose a word on each side, or their cell.")),
    html("figure", {}, html("figcaption", {}, "How likely each two words are to translate each other, in percent. Links are framed."),
      html("p", { id: "cell", role: "status" }), grid)];
}

/** The pairs of this page that have an edit, once each. */
const pairsWith = (editOf) => (edits.all.size ? [...new Map(data.pairs.filter(editOf).map((pair) => [pair.key, pair])).values()] : []);

function correctionsFile() {
  const line = (pair) => JSON.stringify({
    cut: data.cut, source: writtenOf(pair, 0), target: writtenOf(pair, 1), source_tokens: pair.source, target_tokens: pair.target,
    links: linksOf(pair).map(([i, j]) => [i, j]).sort((a, b) => a[0] - b[0] || a[1] - b[1]),
  });
  return pairsWith(correctionOf).map((pair) => `${line(pair)}\n`).join("");
}

const verdictsFile = () =>
  csvFile([["source", "target", "verdict"], ...pairsWith(verdictOf).map((pair) => [...sidesOf(pair), verdictOf(pair)])]);

function showDownload(id, what, number) {
  byId(id).hidden = number === 0;
  byId(id).textContent = `Download ${what} (${count(number)})`;
}

function showPairs(state) {
  const { order, listed, hits, shown } = pairsAt(state);
  const focused = document.activeElement;
  const wasInList = byId("pair-list").contains(focused);
  const index = listed.indexOf(shown);
  const first = Math.max(0, Math.min(index - LISTED_PAIRS / 2, listed.length - LISTED_PAIRS));
  const list = byId("pair-list");
  list.replaceChildren(...listed.slice(first, first + LISTED_PAIRS).map((pair) => listItem(pair, state, pair === shown, hits?.get(pair))));
  list.scrollTop = (list.children[index - first]?.offsetTop ?? 0) - list.clientHeight / 3;
  byId("pair-search").value = state.q ?? "";
  byId("sort").value = order;
  byId("position").value = shown ? shown.position + 1 : state.pair ?? "";
  byId("previous").disabled = index <= 0;
  byId("next").disabled = index + 1 === listed.length;
  byId("pair-matches").textContent = index < 0 ? `${count(listed.length)} listed` : `${count(index + 1)} of ${count(listed.length)}`;
  const lack = state.pair ? `This page does not hold pair ${state.pair}.` : "No pair on this page has that text.";
  byId("pair").replaceChildren(...(shown ? pairDetail(shown, hits?.get(shown)) : [html("p", { class: "flawed", role: "status" }, lack)]));
  showDownload("save-links", "corrections", pairsWith(correctionOf).length);
  showDownload("save-verdicts", "verdicts", pairsWith(verdictOf).length);
  if (!focused.isConnected) (wasInList ? list.querySelector("[aria-current=true]") : byId(focused.id))?.focus({ preventScroll: true });
}

/** Undo may change a pair that is out of sight, which is then opened. */
function showEdits(names, isOwn) {
  const isChanged = (pair) => pair?.key && names.some((name) => name.endsWith(` ${pair.key}`));
  const changed = isOwn && !isChanged(pairsAt(readAddress()).shown) && data.pairs.find(isChanged);
  if (changed) go({ ...lastStates.get("pairs"), view: "pairs", pair: changed.position + 1 });
  else render();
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
    if (byId("pairs").hidden || isTyping(event) || event.ctrlKey || event.metaKey) return;
    if (arrowStep(event)) turn(arrowStep(event));
    else if (!event.altKey) byId({ a: "accept", r: "reject" }[letterOf(event)])?.click();
  });
  byId("position").addEventListener("input", ({ target }) => target.value && go({ ...readAddress(), pair: target.value }, true));
  byId("sort").addEventListener("change", ({ target }) => go({ ...readAddress(), sort: target.value, pair: "" }));
  goWhileTyping(byId("pair-search"), (q) => ({ ...readAddress(), q, pair: "" }));
  byId("save-links").addEventListener("click", () => download("corrections.jsonl", correctionsFile()));
  byId("save-verdicts").addEventListener("click", () => download("verdicts.csv", verdictsFile()));
}
