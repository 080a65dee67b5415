// The pictures. Users' text only ever enters the page as text nodes.

const SVG = "http://www.w3.org/2000/svg";
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
const MOST_GRID_CELLS = 40000;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);
const isolated = (text) => html("bdi", {}, text);
const percent = (share, digits = 0) => (100 * share).toFixed(digits);

function directionOf(tokens) {
  const words = tokens.filter((token) => /\p{L}/u.test(token));
  return 2 * words.filter((word) => RIGHT_TO_LEFT.test(word)).length > words.length ? "rtl" : "ltr";
}

/** The links to draw: the model's, and the sure gold links that it lacks. */
function strokesOf(pair) {
  const inGold = new Set(pair.gold?.map(([i, j]) => `${i}-${j}`));
  const proposed = new Set(pair.links.map(([i, j]) => `${i}-${j}`));
  const strokes = pair.links.map(([i, j, probability, attached]) => {
    const wrong = pair.gold && !inGold.has(`${i}-${j}`);
    return { i, j, probability, kind: `${attached ? "attached" : ""} ${wrong ? "wrong" : ""}` };
  });
  for (const [i, j, sure] of pair.gold ?? []) {
    if (sure && !proposed.has(`${i}-${j}`)) strokes.push({ i, j, probability: 1, kind: "missed" });
  }
  return strokes;
}

/** Two sentences with lines between their words. The links that `isMarked` accepts stand out. */
function linkedWords(pair, isMarked = () => false) {
  const wordsOf = (tokens) => tokens.map((token) => html("bdi", { class: "word unlinked", tabindex: 0 }, token));
  const [above, below] = [wordsOf(pair.source), wordsOf(pair.target)];
  const canvas = svg("svg", { "aria-hidden": true });

  const lines = strokesOf(pair).map(({ i, j, probability, kind }) => {
    const line = svg("line", { class: kind, y1: 0, y2: "100%", opacity: Math.max(probability, 0.35) });
    const ends = [above[i], below[j]];
    const light = (on) => [line, ...ends].forEach((node) => node.classList.toggle("lit", on));
    ends.forEach((word, end) => {
      for (const event of ["focus", "pointerenter"]) word.addEventListener(event, () => light(true));
      for (const event of ["blur", "pointerleave"]) word.addEventListener(event, () => light(false));
      if (kind === "missed") return;
      word.classList.remove("unlinked");
      word.title += `${ends[1 - end].textContent} (${percent(probability)}%) `;
      if (isMarked(i, j)) word.classList.add("marked");
    });
    canvas.append(line);
    return { line, ends };
  });

  // Words have places only once the picture is on show.
  new ResizeObserver(() => {
    const left = canvas.getBoundingClientRect().left;
    const centre = (word) => word.getBoundingClientRect().left + word.offsetWidth / 2 - left;
    const centres = lines.map(({ ends }) => ends.map(centre));
    lines.forEach(({ line }, index) => fill(line, { x1: centres[index][0], x2: centres[index][1] }, []));
  }).observe(canvas);

  const sentence = (words, tokens) => html("div", { class: "sentence", dir: directionOf(tokens) }, ...words);
  return html("div", { class: "linked" },
    html("div", {}, sentence(above, pair.source), canvas, sentence(below, pair.target)));
}

function legend(pair) {
  const kinds = [["", "link, darker if surer"], ["attached", "follows its neighbour"]];
  if (pair.gold) kinds.push(["wrong", "not in the gold"], ["missed", "sure gold link, missed"]);
  const sample = (kind) => svg("svg", {}, svg("line", { class: kind, x1: 0, x2: 26, y1: 4, y2: 4 }));
  return html("p", { class: "legend" }, ...kinds.map(([kind, meaning]) => html("span", {}, sample(kind), meaning)));
}

/** A table of [row, column, probability] cells, with frames around [row, column, sure] gold cells. */
function heatMap(rows, columns, cells, gold = []) {
  if (rows.length * columns.length > MOST_GRID_CELLS) {
    return html("p", { class: "quiet" }, `Too long for a grid: over ${MOST_GRID_CELLS} cells.`);
  }
  const body = rows.map(() => columns.map(() => html("td")));
  for (const [row, column, probability] of cells) {
    const cell = body[row][column];
    cell.style.setProperty("--heat", `${percent(probability)}%`);
    cell.classList.toggle("hot", probability > 0.6);
    cell.title = `${rows[row]} \u2013 ${columns[column]}: ${percent(probability, 1)}%`;
    if (probability >= 0.01) cell.append(percent(probability));
  }
  for (const [row, column, sure] of gold) body[row][column].classList.add(sure ? "sure" : "possible");
  const heading = (scope) => (word) => html("th", { scope }, isolated(word));
  return html("table", { class: "grid" },
    html("thead", {}, html("tr", {}, html("th"), ...columns.map(heading("col")))),
    html("tbody", {}, ...rows.map((word, row) => html("tr", {}, heading("row")(word), ...body[row]))));
}

/** The outermost two of the `buckets` hold all farther jumps too. */
function jumpBars(buckets) {
  const total = buckets.reduce((sum, share) => sum + share);
  const reach = (buckets.length - 1) / 2;
  return html("div", { class: "bars" }, ...buckets.map((share, index) => {
    const width = index - reach;
    const bound = width === -reach ? "\u2264" : width === reach ? "\u2265" : "";
    const bar = html("div", { class: "bar", style: `--share: ${share / Math.max(...buckets)}` });
    const label = `${bound}${width > 0 ? "+" : ""}${width}`.replace("-", "\u2212");
    return html("div", {}, html("span", { class: "quiet" }, percent(share / total, 1)), bar, label);
  }));
}
