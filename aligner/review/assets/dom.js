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

function download(name, text) {
  const link = html("a", { download: name });
  link.setAttribute("href", URL.createObjectURL(new Blob([text], { type: "text/plain" })));
  link.click();
}
