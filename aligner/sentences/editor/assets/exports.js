// The memory, as the command would write it.

const languageAt = (side) => (edits.get(`language ${side}`) ?? data.languages[side]).trim();

function keptPairs() {
  return [...allRows()].filter(({ row }) => isKept(row)).map(({ row, document }) =>
    [textOf(row, 0), textOf(row, 1), document, row.state === "confirmed" ? "1.0000" : row.probability]);
}

function escaped(text) {
  const references = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;" };
  return text.toWellFormed().replace(/[&<>\r]/g, (each) => references[each])
    .replace(/[\0-\x08\v\f\x0E-\x1F\uFFFE\uFFFF]/g, "\uFFFD");
}

/** Nothing, unless there are two languages. */
function tmxFile() {
  const tags = [0, 1].map((side) => languageAt(side).replaceAll("_", "-"));
  const isTag = (tag) => /^[a-z]{1,3}(-[a-z0-9]{1,8})*$/i.test(tag);
  if (!tags.every(isTag) || tags[0].toLowerCase() === tags[1].toLowerCase()) return undefined;
  const unit = ([source, target, document, probability]) => `
<tu>
  <prop type="x-document">${escaped(document)}</prop>
  <prop type="x-probability">${probability}</prop>
  <tuv xml:lang="${tags[0]}"><seg>${escaped(source)}</seg></tuv>
  <tuv xml:lang="${tags[1]}"><seg>${escaped(target)}</seg></tuv>
</tu>`;
  return `${data.tmxStart.replace("x-source", tags[0])}${keptPairs().map(unit).join("")}\n</body>\n</tmx>\n`;
}

const pairsAsCsv = () => csvFile([["source", "target", "document", "probability"], ...keptPairs()]);
