"""interlin-hmm: published results, the options of training, and awkward input."""

import json
import math
import subprocess
import unicodedata

from harness import DATA, ROOT, ProgramTest, needs_data, release_only

EXAMPLES = ROOT / "docs" / "examples"
WEATHER, WALK, MARKET = (EXAMPLES / f"{name}.json" for name in ("weather", "walk", "market"))
TABLES = ("initial", "transition", "emission")


def flat(table):
    return [x for row in table for x in flat(row)] if isinstance(table, list) else [table]


def text_of(sequences):
    return "".join(" ".join(map(str, sequence)) + "\n" for sequence in sequences)


class HmmTest(ProgramTest):
    program = "interlin-hmm"

    def model(self, base=WEATHER, **changes):
        return self.write("model.json", json.dumps(json.loads(base.read_text()) | changes))

    def train(self, text, *options):
        return json.loads(self.output("train", "-", *options, stdin=text))

    def rows(self, *arguments, stdin):
        """The rows of a tab-separated result, without its header."""
        return [line.split("\t") for line in self.output(*arguments, stdin=stdin).splitlines()[1:]]

    def assert_close(self, found, expected, delta=1e-12):
        for a, b in zip(flat(found), flat(expected), strict=True):
            self.assertAlmostEqual(float(a), b, delta=delta)


@needs_data
class PublishedResults(HmmTest):
    def test_agrees_with_hmmlearn(self):
        for case in json.loads((DATA / "hmm" / "reference.json").read_text()):
            states, symbols = (
                list(range(len(row))) for row in (case["initial"], case["emission"][0])
            )
            model = self.write("m.json", json.dumps(case | {"states": states, "symbols": symbols}))
            text = text_of(case["sequences"])

            scores = self.output("score", "-m", model, stdin=text).split()
            for found, expected in zip(scores, case["log_likelihood"], strict=True):
                self.assertAlmostEqual(float(found) / expected, 1, delta=1e-9)

            # Paths may tie, so ours is judged by its probability.
            paths = self.output("decode", "-m", model, stdin=text).splitlines()
            labelled = text_of(
                map("{}/{}".format, sequence, path.split())
                for sequence, path in zip(case["sequences"], paths, strict=True)
            )
            weights = self.output("score", "-m", model, stdin=labelled).split()
            self.assert_close(weights, case["viterbi_log_probability"], 1e-7)

            gamma = self.rows("tables", "-m", model, "--table", "gamma", stdin=text.split("\n")[0])
            self.assert_close([row[4:] for row in gamma], case["first_sequence_posteriors"], 1e-7)

            trained = self.train(text, "-m", model, "--iterations", 5)
            for table in TABLES:
                self.assert_close(
                    trained[table], case["after_5_baum_welch_iterations"][table], 1e-7
                )

    def test_counting_gives_the_tables_of_banchs(self):
        model = self.train((DATA / "hmm" / "arc-walk.txt").read_text(), "--arcs")
        self.assertEqual((model["states"], model["symbols"]), (["S1", "S2", "S3"], ["A", "B"]))
        self.assertEqual(model["initial"], [1, 0, 0])
        transition = [[0.2, 0.8, 0], [0, 0.5623, 0.4377], [0.5191, 0.1913, 0.2896]]
        self.assert_close(model["transition"], transition, 5e-5)
        emits_a = [1, 0.4271, 0.5, 0.5, 1, 0.5231, 0.5053, 0.3714, 1]
        self.assert_close(model["arc_emission"], [[p, 1 - p] for p in emits_a], 5e-5)


class Training(HmmTest):
    def sample(self, *options):
        return self.output("sample", "-m", WEATHER, "--length", 200, "--count", 50, *options)

    def test_pseudo_counts_and_rows_never_seen(self):
        plain = self.train("a/X a/X b/Y\n")
        self.assertEqual(plain["transition"], [[0.5, 0.5], [0.5, 0.5]])
        self.assertEqual(plain["emission"], [[1, 0], [0, 1]])
        smooth = self.train("a/X a/X b/Y\n", "--pseudo-count", 1)
        self.assert_close(smooth["initial"], [2 / 3, 1 / 3])
        self.assert_close(smooth["emission"], [[3 / 4, 1 / 4], [1 / 3, 2 / 3]])

    def test_without_labels_or_states_it_counts_a_chain(self):
        chain = self.train("a a b a\n\nb a\n")
        self.assertEqual(
            (chain["initial"], chain["transition"]), ([0.5, 0.5], [[0.5, 0.5], [1, 0]])
        )
        self.assertNotIn("emission", chain)

    def test_zeros_and_fixed_tables_stay(self):
        start = json.loads(WEATHER.read_text())
        options = ["--fix", "initial,transition", "--pseudo-count", 1, "--restarts", 3]
        trained = self.train(self.sample(), "-m", WEATHER, *options)
        self.assertEqual([trained[table] == start[table] for table in TABLES], [True, True, False])
        self.assertEqual(trained["emission"][1][0], 0)

    def test_a_few_labels_name_the_states(self):
        tokens = self.sample("--labels").split()
        text = " ".join(t if n % 20 == 0 else t.split("/")[0] for n, t in enumerate(tokens))
        trained = self.train(text)
        wet, bus = trained["states"].index("wet"), trained["symbols"].index("bus")
        self.assertAlmostEqual(trained["emission"][wet][bus], 0.75, delta=0.05)

    def test_restarts_keep_the_best_whatever_the_threads(self):
        arguments = ["train", "-", "--states", 3, "--iterations", 5, "--restarts", 6]
        model, notes = self.call(*arguments, "--threads", 1, stdin=self.sample())
        runs = [float(line.split()[3]) for line in notes.splitlines() if line.startswith("Run")]
        self.assertEqual(len(set(runs)), 6)
        fit = self.output(
            "evaluate", "-m", self.write("m.json", model), stdin=self.sample()
        ).split()
        self.assertEqual(float(fit[1]), max(runs))
        self.assert_close(
            fit[7::2], [28 - 2 * max(runs), 14 * math.log(10000) - 2 * max(runs)], 1e-9
        )
        self.assertEqual(self.output(*arguments, "--threads", 5, stdin=self.sample()), model)
        self.assertNotEqual(self.output(*arguments, "--seed", 2, stdin=self.sample()), model)

    def test_wrong_requests(self):
        data = self.write("data.txt", "tick\n\ntock/yard tick/hall\n")
        self.assert_refused(
            ["train", data, "-m", WALK, "-o", "m"], "line 3", "'tick/hall' at step 2"
        )
        self.assert_refused(["train", data, "--states", 1], "name 2 states")
        self.assert_refused(["train", data, "-m", WALK, "--states", 2], "--states", status=2)
        self.assert_refused(["train", data, "--fix", "initial"], "--model", status=2)
        self.assert_refused(["train", data, "-m", WEATHER, "--fix", "means"], "'means'", status=2)
        self.assert_refused(["train", "-"], "--arcs", stdin="/a x/b\n")
        self.assert_refused(["train", "-", "--states", 2], "no sequences", stdin="\n")


class Inference(HmmTest):
    def test_an_impossible_sequence(self):
        text = "tick\ntock tick tick\ntock/yard tock/yard\n"
        self.assertEqual(self.output("score", "-m", WALK, stdin=text).split()[2], "-inf")
        for command in ("decode", "next", "tables"):
            self.assert_refused([command, "-m", WALK, "-o", "out"], "line 3", "step 2", stdin=text)

    def test_posterior_decoding_says_when_its_path_is_impossible(self):
        model = self.model(
            states=["a", "b", "c"],
            symbols=["x"],
            initial=[0.4, 0.3, 0.3],
            transition=[[1, 0, 0], [0, 1, 0], [0, 1, 0]],
            emission=[[1], [1], [1]],
        )
        paths, notes = self.call("decode", "-m", model, "--method", "posterior", stdin="x\nx x\n")
        self.assertEqual(paths, "a\na b\n")
        self.assertEqual(notes.count("impossible"), 1)
        self.assertIn("line 2", notes)

    @release_only
    def test_ten_million_steps_in_bounded_memory(self):
        steps = 10_000_000
        model = self.model(symbols=["x", "y"], emission=[[0.25, 0.75], [0.25, 0.75]])
        data = self.write("long.txt", "x\t" * steps)
        score = float(self.output("score", "-m", model, data))
        self.assertAlmostEqual(score / (steps * math.log(0.25)), 1, delta=1e-9)
        path, peak = self.measured("decode", "-m", model, data)
        self.assertEqual(path.count("dry"), steps)
        self.assertLess(peak, 200 * steps)

    def test_tables_go_below_the_range_of_a_double(self):
        model = self.model(symbols=["x", "y"], emission=[[0.1, 0.9], [0.1, 0.9]])
        beta = self.rows("tables", "-m", model, "--table", "beta", stdin="y y " + "x " * 1000)
        self.assertEqual(beta[0][4:], ["9e-1001", "9e-1001"])

    def test_a_pipe_is_answered_line_by_line(self):
        command = self.command("decode", "-q", "-m", WEATHER)
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            for question, answer in [(b"cycle\n", b"dry\n"), (b"bus bus\n", b"wet wet\n")] * 3:
                process.stdin.write(question)
                process.stdin.flush()
                self.assertEqual(process.stdout.readline(), answer)


class Files(HmmTest):
    def test_how_a_file_was_saved_changes_nothing(self):
        model = self.model(symbols=["vélo", "and/or", "bus"])
        text = "vélo and/or bus/wet\n\nbus and/or/dry\n"
        clean = self.output("decode", "-m", model, stdin=text)
        self.assertEqual(clean, "dry dry wet\n\ndry dry\n")
        for variant in (
            text.replace("\n", "\r\n").encode("utf-16"),
            text.replace(" ", " \t").rstrip(),
            unicodedata.normalize("NFD", text),
        ):
            self.assertEqual(self.output("decode", "-m", model, stdin=variant), clean)

    def test_a_model_is_written_exactly(self):
        first = self.output("train", "-", "--states", 3, "--iterations", 2, stdin='a "b\\ c a')
        again = self.train("a", "-m", self.write("m.json", first), "--iterations", 0)
        self.assertEqual(again, json.loads(first))

    def test_bad_models_are_refused_by_name(self):
        for changes, phrase in [
            (
                {"transition": [[0.5, 0.5], [0.5, 0.4]]},
                "'transition' row of state 'wet' sums to 0.9",
            ),
            ({"emission": [[1, 0, 0], [1, 0]]}, "row 2 of 'emission' has the wrong shape"),
            ({"initial": [-0.5, 1.5]}, "'initial' holds -0.5"),
            ({"initial": ["1", 0]}, "'initial' holds string"),
            ({"initial": {"dry": 1}}, "'initial' holds an object"),
            ({"initial": [math.nan, 1]}, "not a model in JSON"),
            ({"initial": None}, "'initial' is missing"),
            ({"states": ["dry", "dry"]}, "'dry' twice"),
            ({"states": ["very dry", "wet"]}, "no spaces"),
            ({"states": list(range(4097))}, "limit is 4096"),
            ({"emission": None}, "no 'emission'"),
            ({"arc_emission": []}, "keep one"),
            ({"version": 3}, "upgrade"),
            ({"notes": json.loads("[" * 20 + "]" * 20)}, "nested deeper"),
        ]:
            with self.subTest(phrase):
                self.assert_refused(["show", "-m", self.model(**changes)], "model.json: ", phrase)

    def test_bad_sequences_are_refused_by_line(self):
        for model, line, phrase in [
            (WEATHER, "bus tram", "unknown symbol 'tram' at step 2"),
            (WEATHER, "bus/damp", "unknown state 'damp'"),
            (WEATHER, "x" * 4097, "limit of 4096 bytes"),
            (WALK, "tick /hall", "start of a line"),
            (MARKET, "bull/bull", "no labels"),
        ]:
            with self.subTest(phrase):
                self.assert_refused(["score", "-m", model], "line 2", phrase, stdin="\n" + line)

    def test_names_stay_text_in_a_diagram(self):
        dot = self.output("show", "-m", self.model(states=['a"];', "&lt;\\N"]), "--format", "dot")
        self.assertIn(r'[label="a\"];\ncycle', dot)
        self.assertIn(r'[label="&amp;lt;\\N\nbus', dot)
