"""`fetch` and `--language`, against a server of the test's own."""

import hashlib
import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from inflected import treebank
from tagger_harness import TaggerTest

FILES = {"xx_one-ud-train-a.conllu": treebank(60, 1), "xx_one-ud-train-b.conllu": treebank(60, 2)}


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.requests.append(self.path)

    def do_GET(self):
        """Has the next of the server's mishaps: a status, and the seconds to wait."""
        self.server.agent = self.headers["User-Agent"]
        if not self.server.mishaps:
            return super().do_GET()
        status, seconds = self.server.mishaps.pop(0)
        self.send_response(status)
        self.send_header("Retry-After", seconds)
        self.send_header("Content-Length", 100)
        self.end_headers()
        self.wfile.write(b"# cut short")


def git_hash(text):
    return hashlib.sha1(f"blob {len(text.encode())}\0{text}".encode()).hexdigest()


class Fetch(TaggerTest):
    def setUp(self):
        super().setUp()
        (self.folder / "UD_Invented-One" / "r1").mkdir(parents=True)
        for name, text in FILES.items():
            self.write(f"UD_Invented-One/r1/{name}", text)
        files = " ".join(f"{name}:{git_hash(text)}" for name, text in FILES.items())
        self.write("table.tsv", f"xx\tUD_Invented-One\tr1\tCC0 1.0\tThis test\t{files}\n")
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=self.folder))
        self.server.requests = []
        self.server.mishaps = []
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)
        self.address = f"http://127.0.0.1:{self.server.server_port}"
        self.source = ["--table=table.tsv", "--from", self.address]
        self.env = {
            name: value for name, value in os.environ.items() if "proxy" not in name.lower()
        }
        self.env["XDG_CACHE_HOME"] = str(self.folder / "cache")

    def test_a_fetched_model_then_works_offline(self):
        _, messages = self.call("fetch", "xx", *self.source, env=self.env)
        for phrase in ("CC0 1.0", "This test", "Trained on 600 words", "--language xx"):
            self.assertIn(phrase, messages)
        self.assertEqual(self.server.requests, [f"/UD_Invented-One/r1/{name}" for name in FILES])
        for name in ("xx", "UD_Invented-One", "invented-one"):
            tagged = self.output(
                "tag", "--language", name, stdin="Bluga fuit per blugam.", env=self.env
            )
            self.assertIn("fuit\tesse\tVERB", tagged)
        self.assertEqual(len(self.server.requests), len(FILES))

    def test_only_the_files_of_a_commit_need_no_hash(self):
        commit = "c" * 40
        (self.folder / "UD_Invented-One" / "r1").rename(self.folder / "UD_Invented-One" / commit)
        row = "xx\tUD_Invented-One\t{}\tCC0 1.0\tThis test\t" + " ".join(FILES)
        self.write("table.tsv", row.format("r1"))
        self.assert_refused(["fetch", "xx", *self.source], "hash-object", env=self.env)
        self.write("table.tsv", row.format(commit))
        self.assertIn("600 words", self.call("fetch", "xx", *self.source, env=self.env)[1])

    def test_a_treebank_can_be_named(self):
        self.call("fetch", "xx-BR", *self.source, env=self.env)
        self.call("fetch", "Invented-One", *self.source, env=self.env)
        self.call("tag", "--language", "xx", stdin="Bluga fuit.", env=self.env)

    def test_a_code_means_its_first_treebank_once_that_is_fetched(self):
        (self.folder / "UD_Invented-Two").symlink_to("UD_Invented-One")
        row = self.read("table.tsv")
        self.write("table.tsv", row + row.replace("One", "Two").partition(" xx_one")[0] + "\n")
        meant = []
        for name in "Invented-Two", "Invented-One", "Invented-Two":
            self.call("fetch", name, *self.source, env=self.env)
            meant += [link.resolve().name for link in self.folder.glob("cache/**/xx.*")]
        self.assertEqual(["one" in name.lower() for name in meant], [False, True, True])

    def test_a_failed_download_leaves_nothing(self):
        second = self.folder / "UD_Invented-One" / "r1" / "xx_one-ud-train-b.conllu"
        arguments = ["fetch", "xx", *self.source]
        second.write_text(treebank(59, 2))
        self.assert_refused(arguments, "checksum", "interlin-tag train", env=self.env)
        second.unlink()
        self.assert_refused(arguments, "404", "interlin-tag train " + " ".join(FILES), env=self.env)
        self.assert_refused(["fetch", "yy", *self.source], "--list", status=2, env=self.env)

    def test_a_busy_server_and_a_cut_transfer_are_tried_again(self):
        self.server.mishaps = [(429, 1), (200, 1), (503, 1)]
        _, messages = self.call("fetch", "xx", *self.source, env=self.env)
        self.assertRegex(messages, r"(?s)again in 1 s.*again in [12] s.*again in 1 s")
        self.assertEqual(self.server.agent, "interlin")
        self.server.mishaps = [(429, 3600)]
        self.assert_refused(["fetch", "xx", *self.source], "429", "3600 s", env=self.env)

    def test_a_proxy_is_used(self):
        self.call(
            "fetch", "xx", *self.source, env=self.env | {"http_proxy": self.address}, status=1
        )
        self.assertTrue(self.server.requests[-1].startswith(self.address))

    def test_a_missing_model_names_its_command(self):
        self.assert_refused(["tag", "--language=de"], "interlin-tag fetch de", env=self.env)
        self.assert_refused(["tag", "--language=nb"], "interlin-tag fetch nb", env=self.env)

    def test_the_list(self):
        rows = [line.split() for line in self.output("fetch", "--list").splitlines()]
        self.assertGreaterEqual(len({row[0] for row in rows}), 40)
        self.assertIn(["de", "UD_German-GSD", "r2.16", "CC", "BY-SA", "4.0"], rows)
