// The pictures.

const MOST_GRID_CELLS = 40000;

/** What both the lines and the grid show: the `links`, and the sure gold links that those lack. */
function strokesOf(links, gold) {
  const inGold = new Set(gold?.map(([i, j]) => `${i}-${j}`));
  const proposed = new Set(links.map(([i, j]) => `${i}-${j}`));
  const strokes = links.map(([i, j, probability, attached]) => {
    const wrong = gold && !inGold.has(`${i}-${j}`);
    return { i, j, probability, kind: wrong ? "wrong" : attached ? "attached" : "link" };
  });
  for (const [i, j, sure] of gold ?? []) {
    if (sure && !proposed.has(`${i}-${j}`)) strokes.push({ i, j, probability: 1, kind: "missed" });
  }
  return strokes;
}

/** One side as it was written, so that the browser orders and wraps it. Every second piece is a word. */
function sentence(pair, side, hits) {
  const text = writtenOf(pair, side);
  let at = 0;
  const pieces = pair.pieces[side].map((piece, index) =>
    html("span", index % 2 ? { class: "word unlinked", tabindex: 0 } : { class: "gap" }, ...withHits(text, hits, at, (at += piece.length))));
  return html("div", { class: "sentence", dir: directions[side](text), lang: data.languages[side] }, ...pieces);
}

/** Two sentences with lines between their words. Returns the picture, and each side's words in it. */
function linkedWords(pair, strokes, hits = [[], []]) {
  const sentences = [0, 1].map((side) => sentence(pair, side, hits[side]));
  const words = sentences.map((node) => [...node.querySelectorAll(".word")]);
  const canvas = svg("svg", { "aria-hidden": true });
  const picture = html("div", { class: "linked" }, canvas, ...sentences);

  const lines = strokes.map(({ i, j, probability, kind }) => {
    const line = svg("line", { class: kind, opacity: Math.max(probability ?? 1, 0.35) });
    const ends = [words[0][i], words[1][j]];
    const light = (on) => [line, ...ends].forEach((node) => node.classList.toggle("lit", on));
    ends.forEach((word, end) => {
      for (const event of ["focus", "pointerenter"]) word.addEventListener(event, () => light(true));
      for (const event of ["blur", "pointerleave"]) word.addEventListener(event, () => light(false));
      if (kind === "missed") return;
      word.classList.remove("unlinked");
      word.title += `${ends[1 - end].textContent} (${probability ? `${percent(probability)}%` : "added by you"}) `;
    });
    canvas.append(line);
    return { line, ends };
  });

  // Words have places only once the picture is on show.
  const layOut = () => {
    picture.classList.toggle("wrapped", sentences.some((node) => node.offsetHeight > 1.5 * parseFloat(getComputedStyle(node).lineHeight)));
    const frame = picture.getBoundingClientRect();
    const boxes = lines.map(({ ends }) => ends.map((word) => word.getBoundingClientRect()));
    const middle = (box) => box.left + box.width / 2 - frame.left;
    boxes.forEach(([from, to], index) =>
      fill(lines[index].line, { x1: middle(from), y1: from.bottom - frame.top, x2: middle(to), y2: to.top - frame.top }));
  };
  new ResizeObserver(layOut).observe(sentences[0]);
  return { picture, words };
}

function legend(hasGold) {
  const kinds = [["link", "link, darker if surer"], ["attached", "a small word that goes with its neighbour"]];
  if (hasGold) kinds.push(["wrong", "not in the gold"], ["missed", "sure gold link, missed"]);
  const sample = (kind) => svg("svg", {}, svg("line", { class: kind, x1: 0, x2: 26, y1: 4, y2: 4 }));
  return html("p", { class: "legend" }, ...kinds.map(([kind, meaning]) => html("span", {}, sample(kind), meaning)));
}

/** A table of [row, column, probability] cells, with a frame for each stroke. */
function heatMap(rows, columns, cells, strokes = []) {
  if (rows.length * columns.length > MOST_GRID_CELLS) {
    return html("p", { class: "quiet" }, `Too long for a grid: over ${count(MOST_GRID_CELLS)} cells.`);
  }
  const body = rows.map(() => columns.map(() => html("td")));
  for (const [row, column, probability] of cells) {
    const cell = body[row][column];
    cell.style.setProperty("--heat", `${percent(0.55 * probability)}%`);
    cell.title = `${rows[row]} \u2013 ${columns[column]}: ${percent(probability, 1)}%`;
    if (probability >= 0.01) cell.append(percent(probability));
  }
  for (const { i, j, kind } of strokes) body[i][j].classList.add(kind);
  const heading = (scope) => (word) => html("th", { scope, title: word }, isolated(word));
  return html("div", { class: "scroller" }, html("table", { class: "grid" },
    html("thead", {}, html("tr", {}, html("th"), ...columns.map(heading("col")))),
    html("tbody", {}, ...rows.map((word, row) => html("tr", {}, heading("row")(word), ...body[row])))));
}

/** The outermost two of the `buckets` hold all farther jumps too. */
function jumpBars(buckets) {
  const total = buckets.reduce((sum, share) => sum + share);
  const reach = (buckets.length - 1) / 2;
  return html("div", { class: "bars" }, ...buckets.map((share, index) => {
    const width = index - reach;
    const bound = width === -reach ? "\u2264" : width === reach ? "\u2265" : "";
    const bar = html("div", { class: "bar", style: `--share: ${share / total}` });
    const label = `${bound}${width > 0 ? "+" : ""}${width}`.replace("-", "\u2212");
    return html("div", {}, html("span", { class: "quiet" }, percent(share / total, 1)), bar, label);
  }));
}
