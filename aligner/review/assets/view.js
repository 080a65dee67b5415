// The header, the tabs, and the pictures of the model.

const tabs = [...document.querySelectorAll("[role=tab]")];
const viewOf = (tab) => tab.getAttribute("aria-controls");
/** Where the reader left each view. */
const lastStates = new Map();

/** Makes the page show what its address says. */
function render() {
  const state = readAddress();
  if (!tabs.some((tab) => viewOf(tab) === state.view)) state.view = "pairs";
  lastStates.set(state.view, state);
  for (const tab of tabs) {
    const isChosen = viewOf(tab) === state.view;
    fill(tab, { "aria-selected": isChosen, tabindex: isChosen ? 0 : -1 });
    byId(viewOf(tab)).hidden = !isChosen;
  }
  ({ pairs: showPairs, terms: showTerms, dictionary: showDictionary })[state.view]?.(state);
  countTicks();
}

function setUpHeader() {
  document.title = `${data.title} \u2013 Interlin`;
  byId("title").append(data.title);
  const names = data.languages.map((tag) => tag && languageName(tag));
  for (const node of document.querySelectorAll("[data-side]")) node.textContent = names[node.dataset.side] || node.textContent;
  if (names.every(Boolean)) byId("selection").append(`${names[0]} to ${names[1]}. `);
  const pairs = data.worst ? `The ${count(data.selected.length)} pairs with the lowest scores`
    : `Pairs ${count(data.selected[0] + 1)} to ${count(data.selected.at(-1) + 1)}`;
  byId("selection").append(
    `${pairs} of ${count(data.pairCount)}; ${count(terms.length)} of ${count(data.termCount)} terms; ` +
    `${count(dictionary.length)} of ${count(data.entryCount)} dictionary entries.`);
  if (!data.gold) return;
  const { sentences, precision, recall, errorRate } = data.gold;
  byId("accuracy").hidden = false;
  byId("accuracy").append(
    `Against the gold links of ${count(sentences)} pairs: precision ${percent(precision, 2)}, ` +
    `recall ${percent(recall, 2)}, AER ${percent(errorRate, 2)}.`);
}

function setUpTabs() {
  const select = (tab) => go(lastStates.get(viewOf(tab)) ?? { view: viewOf(tab) });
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
  addEventListener("hashchange", render);
}

function setUpModel() {
  const { lexicon, jumps } = data;
  for (const direction of ["forward", "reverse"]) {
    byId(`${direction}-lexicon`).append(heatMap(lexicon.source, lexicon.target, lexicon[direction]));
    if (jumps) byId(`${direction}-jumps`).append(jumpBars(jumps[direction]));
    else byId(`${direction}-jumps`).remove();
  }
  if (!jumps) byId("about-jumps").textContent = "This model takes no account of word order.";
}

setUpHeader();
setUpTabs();
setUpPairs();
setUpTerms();
setUpModel();
render();
