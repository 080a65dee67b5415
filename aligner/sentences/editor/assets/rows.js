// The pairs, and what a reviewer does to them.
//
// Each pair that the command found has a slot. A slot holds any number of rows, so an edit only ever replaces the rows
// of a slot or two, and no number shifts. A place is a slot and the index of a row in it.

const DOUBT = 0.9;

const found = data.rows.map(([document, source, target, probability, reason, links]) =>
  ({ document, row: { sides: [source, target], probability, reason, links } }));
const edits = new Edits((names, isOwn) => showEdits(names, isOwn));

const rowsIn = (slot) => edits.get(String(slot)) ?? [found[slot].row];
const rowAt = ({ slot, index }) => rowsIn(slot)[index];
const textOf = (row, side) => row.sides[side].join("");
const hasBothSides = (row) => row.sides.every((sentences) => sentences.length);
/** What the command left out stays so, until the reviewer confirms or edits it. */
const isKept = (row) => hasBothSides(row) && (row.state ? row.state !== "dropped" : !row.reason);
const isDoubtful = (row) => (hasBothSides(row) ? !row.state && row.probability < DOUBT : (row.state ?? "edited") === "edited");

function* allRows() {
  for (let slot = 0; slot < found.length; ++slot) {
    for (const row of rowsIn(slot)) yield { row, document: data.documents[found[slot].document] };
  }
}

/** The place before or after this one, or nothing at the end. */
function beside({ slot, index }, step) {
  if (rowsIn(slot)[index + step]) return { slot, index: index + step };
  for (slot += step; found[slot]; slot += step) {
    if (rowsIn(slot).length) return { slot, index: step > 0 ? 0 : rowsIn(slot).length - 1 };
  }
  return undefined;
}

function neighbourOf(place, step) {
  const next = beside(place, step);
  return next && found[next.slot].document === found[place.slot].document ? next : undefined;
}

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u30FF\uFF00-\uFF60]`;
const SHARED_MARKS = "[\u2014-\u2026]{0,4}";
const TOUCHING = new RegExp(String.raw`(?!\p{L})${UNSPACED}${SHARED_MARKS}\n|${UNSPACED}${SHARED_MARKS}\n${SHARED_MARKS}${UNSPACED}`, "u");

/** Whether the command writes no space between two sentences. */
const touch = (left, right) => TOUCHING.test(`${left.slice(-6)}\n${right.slice(0, 6)}`);

/** The rows that the reviewer makes of these sentences: one, or none if there is no text. */
function rowsOf(...sides) {
  const spaced = (sentences) => sentences.map((each) => each.trim()).filter(Boolean)
    .map((each, index, all) => (index === 0 || touch(all[index - 1], each) ? each : ` ${each}`));
  const row = { sides: sides.map(spaced), probability: "1.0000", state: "edited" };
  return row.sides.some((sentences) => sentences.length) ? [row] : [];
}

/** One step, in which each [place, rows] takes the place of a row. */
function replace(...changes) {
  const slots = new Map(changes.map(([{ slot }]) => [slot, rowsIn(slot).map((row) => [row])]));
  for (const [{ slot, index }, rows] of changes) slots.get(slot)[index] = rows;
  edits.set([...slots].map(([slot, rows]) => [String(slot), rows.flat()]));
}

/** Any change would bring a dropped pair's text back into the memory. */
const anyDropped = (...places) => places.some((place) => place && rowAt(place).state === "dropped");
const DROPPED = "That would change a dropped pair. Take it back first, with Drop.";

// Each of these returns why it cannot be done, or nothing.

function join(place) {
  const next = neighbourOf(place, 1);
  if (!next) return "This is the last pair of its document.";
  if (anyDropped(place, next)) return DROPPED;
  const joined = rowAt(place).sides.map((sentences, side) => [...sentences, ...rowAt(next).sides[side]]);
  return replace([place, rowsOf(...joined)], [next, []]);
}

/** After the first sentence of each side. A pair of two sentences becomes two that have no translation. */
function split(place) {
  const [source, target] = rowAt(place).sides;
  if (anyDropped(place)) return DROPPED;
  if (source.length + target.length === 1) return "To split a sentence, edit it and start a new line in it.";
  const stay = source.length > 1 || target.length > 1 ? 1 : 0;
  return replace([place, [...rowsOf(source.slice(0, 1), target.slice(0, stay)), ...rowsOf(source.slice(1), target.slice(stay))]]);
}

/** Gives a side's last sentence to the next pair, or its first to the one before. At an end, it gets a row of its own. */
function move(place, side, step) {
  const sides = rowAt(place).sides.map((sentences) => [...sentences]);
  if (!sides[side].length) return "This side has no sentence to move.";
  const sentence = step > 0 ? sides[side].pop() : sides[side].shift();
  const next = neighbourOf(place, step);
  if (anyDropped(place, next)) return DROPPED;
  const others = (next ? rowAt(next).sides : [[], []]).map((sentences) => [...sentences]);
  others[side][step > 0 ? "unshift" : "push"](sentence);
  if (next) return replace([place, rowsOf(...sides)], [next, rowsOf(...others)]);
  return replace([place, (step > 0 ? [sides, others] : [others, sides]).flatMap((each) => rowsOf(...each))]);
}

/** Each line of `text` is a sentence. */
function rewrite(place, side, text) {
  const rows = rowsOf(...rowAt(place).sides.with(side, text.split("\n")));
  return rows.length ? replace([place, rows]) : "A row cannot be empty. Drop it instead.";
}

/** Gives a row the state "confirmed" or "dropped", or takes that back. */
function toggle(place, state) {
  const { links, state: old, beforeDrop, ...row } = rowAt(place);
  const plain = "reason" in row ? undefined : "edited";
  const changed = old === state ? { state: beforeDrop ?? plain } : { state, beforeDrop: state === "dropped" ? old : undefined };
  return replace([place, [{ ...row, ...changed }]]);
}
