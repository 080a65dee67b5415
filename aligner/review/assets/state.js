// The page's data, the address, and what the reader has changed.

const data = JSON.parse(byId("data").textContent);
const pairAt = new Map(data.pairs.map((pair) => [pair.position, pair]));
const nameOf = (pair) => (pair.id ? `Record ${pair.id}` : `Pair ${count(pair.position + 1)}`);

// Unicode does not take these letters apart.
const BARE_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ŧ: "t", ı: "i", ß: "ss", æ: "ae", œ: "oe", ς: "σ", "’": "'" };
const folded = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
/** What a search compares: no case, accents or spaces. */
const plain = (text) => folded(text).normalize("NFD").replace(/(?=\p{Mn})\p{Diacritic}|[\u0653-\u0655]/gu, "")
  .replace(/[øłđðħŧıßæœς’]/g, (letter) => BARE_LETTERS[letter]);

/** The address is `#view?name=value&…`. */
function readAddress() {
  const [view, query] = location.hash.slice(1).split("?");
  return { view: view || "pairs", ...Object.fromEntries(new URLSearchParams(query)) };
}

function addressOf({ view, ...rest }) {
  const query = String(new URLSearchParams(Object.entries(rest).filter(([, value]) => value)));
  return `#${view}${query && "?"}${query}`;
}

/** Back returns to the state before, unless this one `replaces` it. */
function go(state, replaces = false) {
  history[replaces ? "replaceState" : "pushState"](null, "", addressOf(state));
  render();
}

/** Typing makes one step in the history. */
function goWhileTyping(input, stateFor) {
  input.addEventListener("input", () => go(stateFor(input.value), Boolean(readAddress().q)));
}

/** Changes that the browser keeps. They go by their text, so they outlast a page that is made again. */
class Edits {
  constructor(kind) {
    this.key = `interlin ${kind} ${data.title}`;
    this.all = new Map();
    this.inStorage(() => this.load());
  }

  get(name) { return this.all.get(name); }

  /** Takes [name, value] each; no value undoes an edit. Another tab's edits are kept. */
  set(...changes) {
    if (byId("unsaved").hidden) this.inStorage(() => this.load());
    for (const [name, value] of changes) {
      if (value) this.all.set(name, value);
      else this.all.delete(name);
    }
    this.inStorage(() => localStorage.setItem(this.key, JSON.stringify([...this.all])));
  }

  load() { this.all = new Map(JSON.parse(localStorage.getItem(this.key))); }

  inStorage(act) {
    try {
      act();
    } catch {
      byId("unsaved").hidden = false;
    }
  }
}
