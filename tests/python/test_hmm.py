"""The HMMs in Python, and what all long calls share."""

import contextlib
import io
import json
import pickle
import signal
import threading

import interlin
import numpy as np
from harness import DATA, ROOT, ProgramTest, needs_data
from interlin import hmm
from numpy.testing import assert_allclose, assert_array_equal

EXAMPLES = ROOT / "docs" / "examples"
TABLES = {"initial": "startprob_", "transition": "transmat_", "emission": "emissionprob_"}


class Hmm(ProgramTest):
    program = "interlin-hmm"

    @needs_data
    def test_agrees_with_hmmlearn(self):
        for case in json.loads((DATA / "hmm" / "reference.json").read_text()):
            model = hmm.CategoricalHMM(n_iter=5)
            for key, name in TABLES.items():
                setattr(model, name, case[key])
            sequences = case["sequences"]
            X, lengths = np.concatenate(sequences)[:, None], list(map(len, sequences))
            assert_allclose(model.score(X, lengths), sum(case["log_likelihood"]), rtol=1e-9)
            assert_allclose(model.decode(X, lengths)[0], sum(case["viterbi_log_probability"]))
            assert_allclose(
                model.predict_proba(X, lengths)[: lengths[0]], case["first_sequence_posteriors"]
            )
            model.fit(X, lengths)
            for key, name in TABLES.items():
                assert_allclose(
                    getattr(model, name), case["after_5_baum_welch_iterations"][key], atol=1e-7
                )

    def test_every_kind_agrees_with_the_program(self):
        for name in ("market", "weather", "walk"):
            path = EXAMPLES / f"{name}.json"
            model = pickle.loads(pickle.dumps(hmm.load(path)))
            X, _ = model.sample(200, random_state=7)
            text = self.output("sample", "-m", path, "--length", 200, "--seed", 7)
            self.assertEqual([model.symbols[symbol] for symbol in X[:, 0]], text.split())
            self.assertEqual(model.score(X), float(self.output("score", "-m", path, stdin=text)))
            states = self.output("decode", "-m", path, stdin=text).split()
            self.assertEqual([model.states[state] for state in model.predict(X)], states)
            assert_array_equal(model.best_paths(X, 2)[0][1], model.predict(X))
            following = self.output("next", "-m", path, stdin=text).splitlines()[1].split()
            assert_allclose(model.predict_next(X)[0], list(map(float, following)))
            model.fit(X).save(self.folder / "m.json")
            self.assertEqual(self.read("m.json"), self.output("train", "-", "-m", path, stdin=text))

    def test_labels_on_arcs(self):
        model = hmm.ArcHMM().fit([0, 1, 1], lengths=[2, 1], labels=[0, 0, 1, 1, 0])
        assert_array_equal(model.transmat_, [[0.5, 0.5], [1, 0]])
        assert_array_equal(model.emissionprob_[0], [[1, 0], [0, 1]])
        assert_array_equal(model.transitions_after(2), [[0.75, 0.25], [0.5, 0.5]])

    def test_only_some_tables_are_given(self):
        model = hmm.CategoricalHMM(2, params="se", n_iter=3)
        model.transmat_ = [[0.9, 0.1], [0.1, 0.9]]
        model.fit([0, 0, 0, 1, 1, 2])
        assert_array_equal(model.transmat_, [[0.9, 0.1], [0.1, 0.9]])
        self.assertNotEqual(*model.emissionprob_.tolist())
        self.assertEqual(len(model.history_), 3)

    def test_mistakes(self):
        model = hmm.load(EXAMPLES / "weather.json")
        for arguments, phrase in [
            (([0, 3],), "unknown symbol 3"),
            (([0.5],), "integers"),
            (([-1],), "integers"),
            (([[0, 1]],), "one column"),
            (([0, 1], [3]), "sums to 3"),
        ]:
            self.assertRaisesRegex(interlin.Error, phrase, model.score, *arguments)
        model.transmat_[0] = [0.5, np.nan]
        self.assertRaisesRegex(interlin.Error, "'transition' row of state 'dry'", model.score, [0])
        model.transmat_ = [0.5, 0.5]
        self.assertRaisesRegex(interlin.Error, "transmat_ has the shape", model.score, [0])
        self.assertRaisesRegex(interlin.Error, "call fit", hmm.CategoricalHMM(2).score, [0])

    def test_a_long_call_shows_progress_lets_threads_run_and_stops_on_ctrl_c(self):
        class Terminal(io.StringIO):
            def write(self, text):
                shown.set()
                return super().write(text)

        def press_ctrl_c():
            shown.wait(60)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

        shown = threading.Event()
        self.addCleanup(
            signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler)
        )
        with (
            contextlib.redirect_stderr(Terminal()) as terminal,
            self.assertRaises(KeyboardInterrupt),
        ):
            threading.Thread(target=press_ctrl_c).start()
            hmm.CategoricalHMM(2, n_iter=10**12, tol=-np.inf, n_init=1, threads=1).fit(
                [0, 1, 1] * 10_000
            )
        self.assertIn("Baum-Welch", terminal.getvalue())
