// The four views, and moving among them.

const MOST_ROWS = 200;
const MOST_EXAMPLES = 4;

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const pairAt = new Map(data.pairs.map((pair) => [pair.position, pair]));
const count = (number) => number.toLocaleString("en");
const folded = (text) => text.normalize("NFC").toLowerCase();
const plain = (text) => folded(text).normalize("NFD").replace(/[\u0300-\u036F]/g, "");
const nameOf = (pair) => (pair.id ? `Record ${pair.id}` : `Pair ${count(pair.position + 1)}`);

function setUpHeader() {
  document.title = `${data.title} \u2013 Interlin`;
  byId("title").append(data.title);
  byId("selection").append(
    `Showing pairs ${count(data.first + 1)} to ${count(data.end)} of ${count(data.pairCount)}, and the ` +
    `first ${count(data.entries.length)} of ${count(data.entryCount)} dictionary entries, commonest words first.`);
  if (!data.gold) return;
  const { sentences, precision, recall, errorRate } = data.gold;
  byId("accuracy").hidden = false;
  byId("accuracy").append(
    `Against the gold links of ${count(sentences)} pairs: precision ${percent(precision, 2)}, ` +
    `recall ${percent(recall, 2)}, AER ${percent(errorRate, 2)}.`);
}

const arrowStep = (event) => (event.altKey ? undefined : { ArrowLeft: -1, ArrowRight: 1 }[event.key]);

function setUpTabs() {
  const tabs = [...document.querySelectorAll("[role=tab]")];
  const panelOf = (tab) => byId(tab.getAttribute("aria-controls"));
  const select = (chosen) => {
    for (const tab of tabs) {
      fill(tab, { "aria-selected": tab === chosen, tabindex: tab === chosen ? 0 : -1 }, []);
      panelOf(tab).hidden = tab !== chosen;
    }
  };
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", (event) => {
      if (!arrowStep(event)) return;
      event.stopPropagation();
      const next = tabs.at((index + arrowStep(event)) % tabs.length);
      select(next);
      next.focus();
    });
  });
  select(tabs.find((tab) => `#${panelOf(tab).id}` === location.hash) ?? tabs[0]);
}

function setUpPairs() {
  let position;
  const show = (wanted) => {
    position = Math.min(Math.max(wanted, data.first), data.end - 1);
    const pair = pairAt.get(position);
    byId("position").value = position + 1;
    const frames = pair.gold ? "; gold links are framed, solid if sure" : "";
    byId("pair").replaceChildren(
      pair.id ? html("p", { class: "quiet" }, isolated(nameOf(pair))) : "",
      ...(pair.source.length && pair.target.length ? [] : [html("p", {}, "This pair has an empty side.")]),
      linkedWords(pair), legend(pair),
      html("figure", {}, html("figcaption", {}, `Probability of each link, in percent${frames}`),
        heatMap(pair.source, pair.target, pair.cells, pair.gold)));
  };
  fill(byId("position"), { min: data.first + 1, max: data.end }, []);
  byId("position").addEventListener("change", (event) => show(Math.round(event.target.value) - 1));
  byId("previous").addEventListener("click", () => show(position - 1));
  byId("next").addEventListener("click", () => show(position + 1));
  document.addEventListener("keydown", (event) => {
    if (arrowStep(event) && !byId("pairs").hidden && event.target.tagName !== "INPUT") {
      show(position + arrowStep(event));
    }
  });
  show(data.first);
}

/** An entry's own example and then others, among the pairs that the page holds. */
function examplesOf(source, target, example) {
  const joins = (pair) => (i, j) => folded(pair.source[i]) === folded(source) && folded(pair.target[j]) === folded(target);
  const others = data.pairs.filter((pair) => pair.position !== example && pair.links.some(([i, j]) => joins(pair)(i, j)));
  others.sort((a, b) => a.source.length - b.source.length);
  const found = [pairAt.get(example), ...others].filter(Boolean);
  if (found.length === 0) return [html("div", { class: "quiet" }, "No pair on this page has it.")];
  return found.slice(0, MOST_EXAMPLES).flatMap((pair) =>
    [html("div", { class: "quiet" }, isolated(nameOf(pair))), linkedWords(pair, joins(pair))]);
}

function entryRow([source, target, probability, links, confidence, example]) {
  const button = html("button", { "aria-expanded": false, title: "Show examples" }, isolated(source));
  const cells = [button, isolated(target), probability.toFixed(2), count(links), confidence.toFixed(2)];
  const row = html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
  row.addEventListener("click", () => {
    const wasOpen = button.getAttribute("aria-expanded") === "true";
    button.setAttribute("aria-expanded", !wasOpen);
    if (wasOpen) row.nextSibling.remove();
    else row.after(html("tr", {}, html("td", { colspan: cells.length }, ...examplesOf(source, target, example))));
  });
  return row;
}

function setUpDictionary() {
  const keyed = data.entries.map((entry) => ({ entry, keys: entry.slice(0, 2).map(plain) }));
  const search = () => {
    const query = plain(byId("search").value.trim());
    const found = keyed.filter(({ keys }) => keys.some((key) => key.includes(query)));
    found.sort((a, b) => b.keys.includes(query) - a.keys.includes(query));
    byId("entries").replaceChildren(...found.slice(0, MOST_ROWS).map(({ entry }) => entryRow(entry)));
    const listed = found.length > MOST_ROWS ? `, of which the first ${MOST_ROWS} are listed` : "";
    byId("matches").textContent = found.length
      ? `Entries: ${count(found.length)}${listed}. Choose a word to see its examples.`
      : `Not among the ${count(keyed.length)} entries on this page.`;
  };
  byId("search").addEventListener("input", search);
  search();
}

function setUpModel() {
  const { lexicon, jumps } = data;
  for (const direction of ["forward", "reverse"]) {
    byId(`${direction}-lexicon`).append(heatMap(lexicon.source, lexicon.target, lexicon[direction]));
    if (jumps) byId(`${direction}-jumps`).append(jumpBars(jumps[direction]));
    else byId(`${direction}-jumps`).remove();
  }
  if (!jumps) byId("about-jumps").textContent = "IBM Model 1 takes no account of word order.";
}

setUpHeader();
setUpTabs();
setUpPairs();
setUpDictionary();
setUpModel();
