"""Runs a script in a page, in a headless browser, as a reader would use it."""

import json
import re
import shutil
import subprocess
from urllib.parse import quote, unquote

from aligner_harness import AlignerTest

CHROMIUM = shutil.which("chromium")
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")

MARKUP = (
    "</script><script>document.title='ran'</script> <img/src=x/onerror=document.title='ran'> <!--"
)

# The steps leave what they saw in `seen`, and so does each download.
VISIT = """<script>addEventListener("load", async () => {
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const kinds = (selector) => all(selector).map((node) => node.getAttribute("class"));
const press = (key, more = {}, node = document.activeElement) =>
  node.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true, ...more}));
const point = (node, event, pointerType = "mouse") =>
  node.dispatchEvent(new PointerEvent(event, {bubbles: true, pointerType}));
const type = (node, text, event = "input") => {
  node.value = text;
  node.dispatchEvent(new Event(event));
};
const moved = (act) => new Promise((done) => { addEventListener("hashchange", done); act(); });
const seen = {};
download = (name, text) => { seen[name] = text; };
try {
  STEPS
} catch (error) {
  seen.error = `${error} ${error.stack}`;
}
seen.storage = {...localStorage};
// Firefox logs to the same pipe, which keeps only a short write in one piece.
const report = encodeURIComponent(JSON.stringify(seen)).match(/.{1,500}/g)
  .map((piece) => `[[seen ${piece}]]`);
document.body.replaceChildren(html("pre", {}, report.join("")));
if (window.dump) {
  for (const piece of report) dump(`${piece}\\n`);
  window.close();
}
})</script>"""

# A browser that is closed at once may not have written its storage to the disk.
RESTORE = """<script>
localStorage.clear();
Object.assign(localStorage, JSON.parse(decodeURIComponent("STORAGE")));
document.currentScript.remove();
</script>"""

FIREFOX_PREFERENCES = {
    "browser.dom.window.dump.enabled": True,
    "dom.allow_scripts_to_close_windows": True,
    "dom.disable_beforeunload": True,
    "browser.shell.checkDefaultBrowser": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.aboutwelcome.enabled": False,
    "termsofuse.bypassNotification": True,
    # It would otherwise call home.
    "network.dns.disabled": True,
}


class BrowserTest(AlignerTest):
    """All the visits of a test share one profile."""

    in_firefox = False
    storage = "{}"

    def visit(self, page, steps, address="", width=1200):
        restore = RESTORE.replace("STORAGE", quote(self.storage))
        page = page.replace("<script", restore + "<script", 1)
        self.write("page.html", page + VISIT.replace("STEPS", steps))
        profile = self.folder / "profile"
        profile.mkdir(exist_ok=True)
        if self.in_firefox:
            lines = (f'user_pref("{k}", {json.dumps(v)});' for k, v in FIREFOX_PREFERENCES.items())
            self.write("profile/user.js", "\n".join(lines))
            browser = [FIREFOX, "--headless", "--no-remote", "--profile", profile]
            browser += ["--width", str(width), "--height", "800"]
        else:
            browser = [CHROMIUM, "--headless", "--no-sandbox", f"--user-data-dir={profile}"]
            browser += ["--disable-background-networking", f"--window-size={width},800"]
            browser += ["--virtual-time-budget=9000", "--dump-dom"]
        uri = (self.folder / "page.html").as_uri() + address
        output = subprocess.run([*browser, uri], capture_output=True, timeout=120).stdout.decode()
        seen = json.loads(unquote("".join(re.findall(r"\[\[seen (.*?)]]", output))))
        self.assertNotIn("error", seen)
        self.storage = json.dumps(seen.pop("storage"))
        return seen
