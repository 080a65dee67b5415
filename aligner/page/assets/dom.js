// Making elements. Users' text only ever enters the page as text nodes and attribute values.

function fill(node, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const SVG = "http://www.w3.org/2000/svg";
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);
const byId = (id) => document.getElementById(id);
const isolated = (text) => html("bdi", {}, text);
const count = (number) => number.toLocaleString("en");
const percent = (share, digits = 0) => (100 * share).toFixed(digits);

function button(label, act) {
  const node = html("button", {}, label);
  node.addEventListener("click", act);
  return node;
}

const arrowStep = (event) => (event.altKey ? undefined : { ArrowLeft: -1, ArrowRight: 1 }[event.key]);

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** Gives the direction of any text of one side. A sentence in Hebrew may be mostly Latin, so the side's `texts` decide. */
function directionAmong(texts) {
  const sample = texts.filter((text) => /\p{L}/u.test(text)).slice(0, 2000);
  const isRightToLeft = 3 * sample.filter((text) => RIGHT_TO_LEFT.test(text)).length > sample.length;
  return (text) => (!RIGHT_TO_LEFT.test(text) ? "ltr" : isRightToLeft ? "rtl" : "auto");
}

/** Its name in English, or the tag itself. */
function languageName(tag) {
  try {
    return new Intl.DisplayNames(["en"], { type: "language" }).of(tag);
  } catch {
    return tag;
  }
}

/** On a keyboard of another script, the key's place counts. */
const letterOf = ({ key, code }) => (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
const isTyping = (event) => event.target.matches("textarea, select, input:not([type=checkbox])");
