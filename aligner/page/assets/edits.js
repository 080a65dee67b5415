// What the reviewer has changed: in the browser's store, in a saved copy of the page, and undone step by step.

const data = JSON.parse(byId("data").textContent);
const blankPage = document.documentElement.cloneNode(true);

/**
 * Values by name. The store goes by the page's content, and each saved copy of a page has its own, so edits never
 * cross to another text or to another reviewer's copy. Two tabs of one page show each other's edits.
 */
class Edits {
  /** `show` is called with the names whose values have changed. */
  constructor(show) {
    const { copy, edits } = JSON.parse(byId("saved").textContent);
    this.key = `interlin ${data.fingerprint} ${copy}`;
    this.show = show;
    this.all = new Map(edits);
    this.done = [];
    this.undone = [];
    this.inStorage(() => this.load());
    addEventListener("storage", ({ key }) => key === this.key && this.catchUp());
    addEventListener("beforeunload", (event) => {
      // A text box keeps its text as it is left.
      document.activeElement?.blur();
      if (this.isAtRisk) event.preventDefault();
    });
    byId("undo").addEventListener("click", () => this.undo());
    byId("redo").addEventListener("click", () => this.redo());
    byId("save-page").addEventListener("click", () => this.savePage());
    document.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/.test(letterOf(event)) || isTyping(event)) return;
      event.preventDefault();
      if (event.shiftKey || letterOf(event) === "y") this.redo();
      else this.undo();
    });
    this.showButtons();
  }

  get(name) { return this.all.get(name); }

  /** One step. Each change is [name, value], and no value takes an edit back. Steps with one `run` merge, as typing does. */
  set(changes, run) {
    const before = this.apply(changes);
    if (!run || run !== this.run || !this.done.length) this.done.push(before);
    this.run = run;
    this.undone = [];
    this.showButtons();
  }

  undo() { this.replay(this.done, this.undone); }
  redo() { this.replay(this.undone, this.done); }

  replay(from, to) {
    this.catchUp();
    if (from.length) to.push(this.apply(from.pop()));
    this.run = undefined;
    this.showButtons();
  }

  /** Returns the changes that would undo these. */
  apply(changes) {
    this.catchUp();
    const before = changes.map(([name]) => [name, this.all.get(name)]);
    for (const [name, value] of changes) {
      if (value) this.all.set(name, value);
      else this.all.delete(name);
    }
    this.isAtRisk = !this.inStorage(() => localStorage.setItem(this.key, (this.stored = JSON.stringify([...this.all]))));
    this.show(changes.map(([name]) => name), true);
    return before;
  }

  /** Takes in what another tab has stored. Undoing an earlier step could then lose text, so the steps are forgotten. */
  catchUp() {
    const before = this.all;
    if (!byId("unsaved").hidden || !this.inStorage(() => this.load()) || this.all === before) return;
    this.done.length = this.undone.length = 0;
    this.showButtons();
    this.show([...new Set([...before.keys(), ...this.all.keys()])], false);
  }

  load() {
    const stored = localStorage.getItem(this.key);
    if (stored !== null && stored !== this.stored) this.all = new Map(JSON.parse((this.stored = stored)));
  }

  inStorage(act) {
    try {
      act();
      return true;
    } catch {
      byId("unsaved").hidden = false;
      return false;
    }
  }

  showButtons() {
    byId("undo").disabled = !this.done.length;
    byId("redo").disabled = !this.undone.length;
  }

  savePage() {
    const saved = { copy: crypto.getRandomValues(new Uint32Array(2)).join(""), edits: [...this.all] };
    blankPage.querySelector("#saved").textContent = JSON.stringify(saved).replaceAll("<", "\\u003c");
    const name = decodeURIComponent(location.pathname.split("/").at(-1)).replace(/(-reviewed)?\.html?$/i, "");
    download(`${name || "page"}-reviewed.html`, `<!DOCTYPE html>\n${blankPage.outerHTML}\n`);
    this.isAtRisk = false;
  }
}
