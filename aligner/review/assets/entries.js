// The views of the dictionary and of the terms, which the reader can tick and edit.

const MORE_ROWS = 100;
const MOST_EXAMPLES = 4;

const entryOf = ([source, target, probability, links, confidence, sourceForms, targetForms, example]) =>
  ({ source, target, probability, links, confidence, example, forms: [[source, ...sourceForms], [target, ...targetForms]] });
const dictionary = data.entries.map(entryOf);
const terms = data.terms.map(entryOf);

/** The positions of the tokens that spell one of the folded `forms`, for each place where some do. */
function runsOf(tokens, forms) {
  const runs = [];
  tokens.forEach((_, first) => {
    for (let last = first, text = ""; last < tokens.length; ++last) {
      text += folded(tokens[last]);
      if (forms.includes(text)) runs.push(Array.from({ length: last - first + 1 }, (_, step) => first + step));
      if (!forms.some((form) => form.startsWith(text))) break;
    }
  });
  return runs;
}

/** Both sides' positions of an entry in a pair where they are linked, or nothing. */
function placeOf(pair, forms) {
  if (!forms[0].some((form) => (pair.joined ??= folded(pair.source.join(""))).includes(form))) return undefined;
  const targets = runsOf(pair.target, forms[1]);
  return runsOf(pair.source, forms[0]).flatMap((source) => targets.map((target) => [source, target]))
    .find(([source, target]) => pair.links.some(([i, j]) => source.includes(i) && target.includes(j)));
}

const foldedForms = (entry) => entry.forms.map((side) => side.map(folded));
const hasExample = (entry) => {
  const forms = foldedForms(entry);
  return (entry.hasExample ??= data.pairs.some((pair) => placeOf(pair, forms)));
};

/** An entry's own example and then others, among the pairs that the page holds. */
function examplesOf(entry) {
  const forms = foldedForms(entry);
  const rank = (pair) => (pair.position === entry.example ? 0 : pair.source.length);
  const nodes = [];
  for (const pair of data.pairs.toSorted((a, b) => rank(a) - rank(b))) {
    const place = placeOf(pair, forms);
    if (!place) continue;
    const { picture, words } = linkedWords(pair, strokesOf(linksOf(pair)));
    place.forEach((run, side) => run.forEach((position) => words[side][position].classList.add("marked")));
    const link = html("a", { href: addressOf({ view: "pairs", pair: pair.position + 1 }) }, isolated(nameOf(pair)));
    if (nodes.push(html("div", {}, link, picture)) === MOST_EXAMPLES) break;
  }
  return nodes;
}

/** A row whose last cell opens the entry's examples beneath it. The address says which is open. */
function rowsOf(entry, cells, state) {
  const isOpen = state.open === entry.source + "=" + entry.target;
  const opener = button(isOpen ? "Close" : "Examples", () => {
    go({ ...state, open: isOpen ? "" : entry.source + "=" + entry.target }, true);
    byId(`${state.view}-rows`).querySelector("[aria-expanded=true]")?.focus({ preventScroll: true });
    byId(`${state.view}-rows`).querySelector(".marked")?.scrollIntoView({ block: "nearest" });
  });
  const row = html("tr", {}, ...cells, html("td", {}, hasExample(entry) ? fill(opener, { "aria-expanded": isOpen }) : ""));
  return isOpen ? [row, html("tr", { class: "examples" }, html("td", {}, ...examplesOf(entry)))] : [row];
}

const figure = (text, kind = "") => html("td", { class: `figure ${kind}` }, text);

const dictionaryCells = ({ source, target, probability, links, confidence }) => [
  html("td", {}, isolated(source)), html("td", {}, isolated(target)),
  figure(`${percent(probability)}%`), figure(count(links), "wide"), figure(confidence.toFixed(2), "wide")];

/** A term as the reader has it. */
const draftOf = (term) => edits.get(`term ${term.source}`) ?? { source: term.source, target: term.target, ticked: false };
const withChange = (term, changed) => [`term ${term.source}`, { ...draftOf(term), ...changed }];
const tickedTerms = () => terms.map(draftOf).filter(({ ticked, source, target }) => ticked && source.trim() && target.trim());

const countTicks = () => showDownload("save-terms", "the ticked terms", tickedTerms().length);

function termCells(term) {
  const tick = html("input", { type: "checkbox", "aria-label": `Keep ${term.source}` });
  /** The row is not drawn again, which would take the caret out of it. */
  const change = (changed, run) => {
    isTypingTerm = true;
    edits.set([withChange(term, changed)], run);
    isTypingTerm = false;
    tick.checked = draftOf(term).ticked;
    countTicks();
  };
  tick.checked = draftOf(term).ticked;
  tick.addEventListener("change", () => change({ ticked: tick.checked }));
  const field = (side, forms) => {
    const input = html("input", { dir: "auto", value: draftOf(term)[side], "aria-label": side, title: [...new Set(forms)].join(", ") });
    const restore = button("Restore", () => {
      change({ [side]: (input.value = term[side]) });
      restore.hidden = true;
      input.focus();
    });
    restore.hidden = input.value === term[side];
    input.addEventListener("input", () => {
      change({ [side]: input.value, ticked: true }, input);
      restore.hidden = input.value === term[side];
    });
    return html("td", { class: "field" }, input, fill(restore, { title: term[side] }));
  };
  return [html("td", {}, tick), field("source", term.forms[0]), field("target", term.forms[1]),
    figure(`${percent(term.probability)}%`, "wide"), figure(count(term.links), "wide")];
}

const glossaryFile = () => csvFile([["source", "target"], ...tickedTerms().map(({ source, target }) => [source.trim(), target.trim()])]);

/** Sets up the view of a searchable table, and returns what draws it. */
function entryView(view, entries, cellsOf) {
  let listed = [];
  const keysOf = (entry) => {
    const { source, target } = view === "terms" ? draftOf(entry) : entry;
    return [...(entry.keys ??= entry.forms.flat().map(plain)), ...(source + target === entry.source + entry.target ? [] : [plain(source), plain(target)])];
  };
  goWhileTyping(byId(`${view}-search`), (q) => ({ view, q }));
  byId(`${view}-more`).addEventListener("click", () => go({ ...readAddress(), rows: listed.length + MORE_ROWS }, true));
  return (state) => {
    const query = plain(state.q ?? "");
    const found = query ? entries.filter((entry) => keysOf(entry).some((key) => key.includes(query))) : entries;
    const isExact = (entry) => keysOf(entry).includes(query);
    listed = (query ? found.toSorted((a, b) => isExact(b) - isExact(a)) : found).slice(0, Number(state.rows) || MORE_ROWS);
    byId(`${view}-search`).value = state.q ?? "";
    byId(`${view}-rows`).replaceChildren(...listed.flatMap((entry) => rowsOf(entry, cellsOf(entry), state)));
    byId(`${view}-more`).hidden = listed.length === found.length;
    byId(`${view}-matches`).textContent = found.length
      ? `${count(listed.length)} of ${count(found.length)}` : `Not among the ${count(entries.length)} on this page.`;
    return listed;
  };
}

const showDictionary = entryView("dictionary", dictionary, dictionaryCells);
const showTerms = entryView("terms", terms, termCells);

function setUpTerms() {
  byId("tick-all").addEventListener("click", () => edits.set(showTerms(readAddress()).map((term) => withChange(term, { ticked: true }))));
  byId("save-terms").addEventListener("click", () => download("glossary.csv", glossaryFile()));
}
