// Pointing at a word marks its translation.

const lettersOf = (row) => [0, 1].map((side) => [...textOf(row, side)]);

function* linksIn(places) {
  for (let at = 0; at < places.length; at += 4) yield [places.slice(at, at + 2), places.slice(at + 2, at + 4)];
}

let knownPairs;
/** For each source word, the target words that it is linked to anywhere. */
function lexicon() {
  if (knownPairs) return knownPairs;
  knownPairs = new Map();
  for (const { row } of found) {
    const letters = lettersOf(row);
    for (const link of linksIn(row.links)) {
      const [source, target] = link.map((place, side) => letters[side].slice(...place).join("").toLowerCase());
      knownPairs.set(source, (knownPairs.get(source) ?? new Set()).add(target));
    }
  }
  return knownPairs;
}

/** Each link is where its two words start and end, in characters. A row that the reviewer made has the lexicon's. */
function linksOf(row, slot) {
  if ("reason" in row) return [...linksIn(found[slot].row.links)];
  const [sources, targets] = [0, 1].map((side) => {
    let at = 0;
    return [...new Intl.Segmenter("und", { granularity: "word" }).segment(textOf(row, side))]
      .map(({ segment, isWordLike }) => ({ word: isWordLike && segment.toLowerCase(), place: [at, (at += [...segment].length)] }))
      .filter(({ word }) => word);
  });
  return sources.flatMap((source) => targets.filter(({ word }) => word === source.word || lexicon().get(source.word)?.has(word))
    .map((target) => [source.place, target.place]));
}

/** Cuts a row's sentences into words, which is too slow to do for a whole book at once. */
function makePointable(node, row, slot) {
  const links = linksOf(row, slot);
  const words = [new Map(), new Map()];
  lettersOf(row).forEach((letters, side) => {
    const ends = new Map(links.map((link) => link[side]));
    let at = 0;
    node.querySelectorAll(".cell")[side].querySelectorAll("p").forEach((sentence, index) => {
      const end = at + [...row.sides[side][index]].length;
      sentence.replaceChildren();
      for (at += letters[at] === " " ? 1 : 0; at < end;) {
        const text = letters.slice(at, Math.min(ends.get(at) ?? at + 1, end));
        sentence.append(ends.has(at) ? words[side].set(at, html("span", {}, text.join(""))).get(at) : text[0]);
        at += text.length;
      }
      sentence.normalize();
    });
  });
  for (const link of links) {
    const ends = link.map(([start], side) => words[side].get(start)).filter(Boolean);
    for (const [event, isOn] of [["pointerenter", true], ["pointerleave", false]]) {
      for (const word of ends) word.addEventListener(event, () => ends.forEach((each) => each.classList.toggle("lit", isOn)));
    }
  }
}
