// Searching text as a reader expects.

// Unicode does not take these letters apart.
const BARE_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ŧ: "t", ı: "i", ß: "ss", æ: "ae", œ: "oe", ς: "σ", "’": "'" };
const folded = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
/** What a search compares: no case, accents or spaces. */
const plain = (text) => folded(text).normalize("NFD").replace(/(?=\p{Mn})\p{Diacritic}|[\u0653-\u0655]/gu, "")
  .replace(/[øłđðħŧıßæœς’]/g, (letter) => BARE_LETTERS[letter]);

const IN_A_WORD = /[\p{L}\p{N}\p{M}]/u;
const WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Where `text` has the plain `query` from the start of a word on: [start, end, whether a word ends there too]. */
function hitsIn(text, query) {
  let key = "";
  const extents = [];
  for (const { 0: letter, index } of text.matchAll(/\P{M}\p{M}*/gu)) {
    key += letter < "\x7F" && letter.length === 1 ? letter.trim().toLowerCase() : plain(letter);
    while (extents.length < key.length) extents.push([index, index + letter.length]);
  }
  const isEdge = (at) => ![text[at - 1], text[at]].every((each) => each && IN_A_WORD.test(each) && !WITHOUT_SPACES.test(each));
  const hits = [];
  for (let at = key.indexOf(query); query && at >= 0; at = key.indexOf(query, at + 1)) {
    const [start, end] = [extents[at][0], extents[at + query.length - 1][1]];
    if (isEdge(start) && start >= (hits.at(-1)?.[1] ?? 0)) hits.push([start, end, isEdge(end)]);
  }
  return hits;
}

/** The nodes for the part of a text from `start` to `end`, with its hits marked. */
function withHits(text, hits, start = 0, end = text.length) {
  const nodes = [];
  for (const [first, last] of hits.filter(([first, last]) => first < end && last > start)) {
    nodes.push(text.slice(start, Math.max(start, first)), html("mark", {}, text.slice(Math.max(start, first), Math.min(last, end))));
    start = Math.min(last, end);
  }
  return [...nodes, text.slice(start, end)];
}
