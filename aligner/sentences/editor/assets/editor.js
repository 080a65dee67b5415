// The two columns, the cursor in them, and the keys.

const CHUNK = 50;

const directions = [0, 1].map((side) => directionAmong(found.map(({ row }) => textOf(row, side))));
const slotNodes = [];
let cursor = { slot: 0, index: 0, side: 0 };

function stateOf(row) {
  if (row.state === "dropped") return "dropped";
  if (!hasBothSides(row)) return `left out: ${row.reason || "without a translation"}${row.state === "confirmed" ? ", confirmed" : ""}`;
  if (row.state) return row.state;
  if (row.reason) return `left out: ${row.reason}`;
  return isDoubtful(row) ? `doubtful: ${Math.floor(100 * row.probability)}% sure` : "";
}

function rowNode(row, slot, index) {
  const cell = (sentences, side) => html("div", { class: "cell", tabindex: -1, dir: directions[side](sentences.join("")), lang: data.languages[side] },
    ...sentences.map((sentence) => html("p", {}, sentence.trimStart())));
  const kinds = ["row", isDoubtful(row) ? "doubtful" : row.state, !isKept(row) && "left-out"];
  return html("div", { class: kinds.filter(Boolean).join(" "), "data-slot": slot, "data-index": index },
    html("div", { class: "number" }, `${slot + 1}${index ? `.${index}` : ""}`), ...row.sides.map(cell), html("div", { class: "state" }, stateOf(row)));
}

const drawSlot = (slot) => slotNodes[slot].replaceChildren(...rowsIn(slot).map((row, index) => rowNode(row, slot, index)));
const cellAt = ({ slot, index, side }) => slotNodes[slot].children[index].querySelectorAll(".cell")[side];
const placeOf = (node) => ({ slot: Number(node.dataset.slot), index: Number(node.dataset.index) });
const tell = (problem) => { byId("notice").textContent = problem ?? ""; };

/** If the place is gone, the cursor goes to the nearest row. */
function choose(place, scroll = "nearest") {
  const index = Math.min(place.index, rowsIn(place.slot).length - 1);
  const nearest = index >= 0 ? { slot: place.slot, index } : beside({ ...place, index }, 1) ?? beside({ ...place, index }, -1);
  document.querySelector(".chosen")?.classList.remove("chosen");
  cursor = { side: place.side ?? cursor.side, ...nearest };
  cellAt(cursor).classList.add("chosen");
  if (!scroll) return;
  cellAt(cursor).focus({ preventScroll: true });
  const reveal = () => cellAt(cursor).scrollIntoView({ block: scroll });
  reveal();
  // Chunks take their true height only once they are in sight.
  requestAnimationFrame(() => requestAnimationFrame(reveal));
}

function showSummary() {
  const rows = [...allRows()].map(({ row }) => row);
  const kept = rows.filter(isKept).length;
  byId("summary").textContent = `Pairs for the memory: ${count(kept)}. Left out: ${count(rows.length - kept)}. To check: ${count(rows.filter(isDoubtful).length)}.`;
  byId("save-tmx").disabled = byId("save-csv").disabled = kept === 0;
  byId("languages").querySelectorAll("label").forEach((label, side) => {
    label.firstChild.textContent = languageName(languageAt(side)) || ["Source", "Target"][side];
    if (label.control !== document.activeElement) label.control.value = languageAt(side);
  });
}

function showEdits(names, isOwn) {
  const slots = names.map(Number).filter((slot) => slot >= 0);
  slots.forEach(drawSlot);
  showSummary();
  if (slots.length) choose(!isOwn || slots.includes(cursor.slot) ? cursor : { slot: slots[0], index: 0 }, isOwn && "nearest");
}

/** The chosen side becomes a text box, with a sentence on each line. Leaving it keeps the text. */
function editText() {
  const place = cursor;
  const row = rowAt(place);
  if (anyDropped(place)) return DROPPED;
  const before = row.sides[place.side].map((sentence) => sentence.trim()).join("\n");
  const box = html("textarea", { "aria-label": "The text, with a sentence on each line", rows: 1 }, before);
  const fit = () => { box.style.height = `${box.scrollHeight}px`; };
  const onBlur = () => {
    const hasLeftWindow = document.activeElement === box;
    keep();
    if (hasLeftWindow) resumeLater(place, box);
  };
  const keep = () => {
    box.removeEventListener("blur", onBlur);
    removeEventListener("pagehide", keep);
    const isSameRow = JSON.stringify(rowAt(place)) === JSON.stringify(row);
    const problem = box.value !== before && isSameRow ? rewrite(place, place.side, box.value) : undefined;
    tell(problem);
    if (!box.isConnected) return;
    drawSlot(place.slot);
    choose(cursor, false);
  };
  box.addEventListener("input", fit);
  box.addEventListener("blur", onBlur);
  addEventListener("pagehide", keep);
  box.addEventListener("keydown", (event) => {
    if (event.isComposing || !(event.key === "Escape" || (event.key === "Enter" && !event.shiftKey))) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") box.value = before;
    keep();
    choose(cursor);
  });
  cellAt(place).replaceChildren(box);
  fit();
  box.focus();
  box.setSelectionRange(before.length, before.length);
  return "Enter keeps the text, Escape gives it up, and Shift+Enter starts a new sentence.";
}

/** Whoever comes back from another window goes on typing, so the box opens again as it was left. */
function resumeLater(place, { value, selectionStart, selectionEnd }) {
  const left = JSON.stringify(rowAt(place));
  addEventListener("focus", () => {
    tell(editText());
    const box = document.querySelector("textarea");
    if (!box || JSON.stringify(rowAt(cursor)) !== left) return;
    box.value = value;
    box.setSelectionRange(selectionStart, selectionEnd);
  }, { once: true });
}

function goToDoubtful() {
  const first = { slot: 0, index: -1 };
  for (const start of [cursor, first]) {
    for (let place = beside(start, 1); place; place = beside(place, 1)) {
      if (isDoubtful(rowAt(place))) return choose(place, "center");
    }
  }
  return "No doubtful pair is left.";
}

/** A label, a key, a hint, and what it does. That returns a notice, or nothing. */
const ACTIONS = [
  ["Next doubtful", "n", "Go to the next pair that needs a look", goToDoubtful],
  ["Confirm", "c", "This row is right as it is", () => toggle(cursor, "confirmed")],
  ["Drop", "x", "Leave this pair out of the memory, or take it back", () => toggle(cursor, "dropped")],
  ["Join", "j", "Join this pair with the next", () => join(cursor)],
  ["Split", "s", "Split this pair after its first sentences", () => split(cursor)],
  ["Move up", "u", "Move this side's first sentence to the pair above", () => move(cursor, cursor.side, -1)],
  ["Move down", "d", "Move this side's last sentence to the next pair", () => move(cursor, cursor.side, 1)],
  ["Edit", "e", "Change this side's text", editText],
];

function onKey(event) {
  if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = (by) => () => choose(beside(cursor, by) ?? cursor);
  const turn = (side) => () => choose({ ...cursor, side });
  const act = { ArrowUp: step(-1), ArrowDown: step(1), ArrowLeft: turn(0), ArrowRight: turn(1) }[event.key] ??
    ACTIONS.find(([, key]) => key === letterOf(event))?.[3];
  if (!act) return;
  event.preventDefault();
  tell(act());
}

function drawDocuments() {
  let chunk;
  found.forEach(({ document }, slot) => {
    const isFirst = document !== found[slot - 1]?.document;
    if (isFirst && data.documents.length > 1) byId("rows").append(html("h2", { dir: "auto" }, data.documents[document]));
    if (isFirst || slot % CHUNK === 0) chunk = byId("rows").appendChild(html("div", { class: "chunk" }));
    slotNodes.push(chunk.appendChild(html("div")));
    drawSlot(slot);
  });
}

function setUpPointer() {
  const pointable = new WeakSet();
  byId("rows").addEventListener("pointerover", ({ target }) => {
    const node = target.closest(".row");
    if (!node || pointable.has(node)) return;
    pointable.add(node);
    makePointable(node, rowAt(placeOf(node)), placeOf(node).slot);
  });
  byId("rows").addEventListener("pointerdown", ({ target }) => {
    const node = target.closest(".row");
    if (!node || target.matches("textarea")) return;
    const place = { ...placeOf(node), side: Number(target.closest(".cell") === node.children[2]) };
    document.querySelector("textarea")?.blur();
    tell();
    choose(place, false);
  });
  byId("rows").addEventListener("dblclick", ({ target }) => target.closest(".cell") && !target.matches("textarea") && tell(editText()));
}

function setUpHeader() {
  const title = data.documents.length === 1 ? data.documents[0] || "Sentence pairs" : `${count(data.documents.length)} documents`;
  const name = data.documents.length === 1 && data.documents[0] ? title.replace(/\.\w+$/, "") : "memory";
  document.title = `${title} \u2013 Interlin`;
  byId("title").append(title);
  const notRead = [[data.unreadParts, "pictures and other parts without text"], [data.furnitureLines, "running heads, page numbers and lines of contents"]]
    .filter(([number]) => number).map(([number, what]) => `${what}: ${count(number)}`);
  byId("not-read").hidden = notRead.length === 0;
  byId("not-read").append(`Not read: ${notRead.join("; ")}.`);
  byId("languages").querySelectorAll("input").forEach((input, side) =>
    input.addEventListener("input", () => edits.set([[`language ${side}`, input.value || " "]], input)));
  byId("save-csv").addEventListener("click", () => download(`${name}.csv`, pairsAsCsv()));
  byId("save-tmx").addEventListener("click", () => {
    const file = tmxFile();
    tell(file ? "" : "A TMX file needs the codes of two languages, such as en and de-AT. Type them above the columns.");
    if (file) download(`${name}.tmx`, file);
  });
}

setUpHeader();
drawDocuments();
showSummary();
if (found.length) {
  byId("actions").append(...ACTIONS.map(([label, key, title, act]) =>
    fill(button(label, () => tell(act())), { title, "aria-keyshortcuts": key }, [html("kbd", {}, key.toUpperCase())])),
  byId("undo"), byId("redo"));
  document.addEventListener("keydown", onKey);
  setUpPointer();
  choose(cursor, false);
}
