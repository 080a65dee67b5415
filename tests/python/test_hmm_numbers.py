"""The HMMs over numbers, and the habits that come from hmmlearn."""

import itertools
import json
import pickle

import interlin
import numpy as np
from harness import DATA, ROOT, ProgramTest, needs_data
from interlin import hmm
from numpy.testing import assert_allclose, assert_array_equal

COVARIANCES = "diag", "full", "tied", "spherical"


def two_levels(rows=400, columns=2, seed=0):
    levels = np.repeat(np.arange(rows // 20) % 2, 20)
    return np.random.default_rng(seed).normal(5 * levels[:, None], 1, (rows, columns))


def normal_models(**options):
    for covariance in COVARIANCES:
        yield hmm.GaussianHMM(2, covariance, random_state=1, **options)
        yield hmm.GMMHMM(2, 2, covariance_type=covariance, random_state=1, **options)


class Numbers(ProgramTest):
    program = "interlin-hmm"

    @needs_data
    def test_agrees_with_hmmlearn(self):
        for case in json.loads((DATA / "hmm" / "numeric-reference.json").read_text()):
            model = getattr(hmm, case["model"])(3, n_iter=5, init_params="", **case["options"])
            for name, table in case["parameters"].items():
                setattr(model, name, table)
            data = case["X"], case["lengths"]
            likelihood, posteriors = model.score_samples(*data)
            assert_allclose(likelihood, case["log_likelihood"], rtol=0, atol=1e-8)
            assert_allclose(posteriors, case["posteriors"], rtol=0, atol=1e-8)
            assert_array_equal(model.predict(*data), case["path"])
            if after := case.get("log_likelihood_after_five_updates"):
                assert_allclose(model.fit(*data).score(*data), after, rtol=0, atol=1e-6)

    def test_awkward_data_give_numbers(self):
        outlier, constant, twins = two_levels(), two_levels(), two_levels()
        outlier[7], constant[:, 1], twins[:, 1] = 1000, 3, twins[:, 0]
        for X in outlier, constant, twins, np.repeat([[0.0, 1], [1, 0]], 30, 0), np.ones((40, 2)):
            for model in normal_models(n_iter=20):
                likelihood, posteriors = model.fit(X).score_samples(X)
                self.assertTrue(np.isfinite([likelihood, model.score(X + 1e4)]).all())
                assert_allclose(posteriors.sum(axis=1), 1)

    def test_any_unit_trains_alike(self):
        X = two_levels()
        for model in normal_models(n_iter=12):
            likelihood, means = model.fit(X).score(X), model.means_
            for unit in 1e-9, 1e9:
                scaled = model.fit(X * unit).score(X * unit) + X.size * np.log(unit)
                assert_allclose(scaled, likelihood, rtol=1e-7)
                assert_allclose(model.means_ / unit, means, atol=1e-5)

    def test_a_mask_is_a_gap(self):
        X = two_levels()
        mask = np.random.default_rng(1).random(X.shape) < 0.2
        model = hmm.GaussianHMM(2, "full").fit(np.ma.array(X + 99 * mask, mask=mask))
        assert_allclose(np.sort(model.means_, axis=0), [[0, 0], [5, 5]], atol=0.3)
        self.assertEqual(
            model.score(np.ma.array(X, mask=mask)), model.score(np.where(mask, np.nan, X))
        )

    def test_a_missing_symbol_is_summed_over(self):
        for name in ("market", "weather", "walk"):
            model = hmm.load(ROOT / "docs" / "examples" / f"{name}.json")
            filled = itertools.product(range(model.n_features), repeat=2)
            total = np.logaddexp.reduce([model.score([a, 1, b, 0]) for a, b in filled])
            assert_allclose(model.score([np.nan, 1, np.nan, 0]), total)
            assert_allclose(model.score(np.ma.masked_equal([9, 1, 9, 0], 9)), total)
            X = np.where(np.arange(300)[:, None] % 4, model.sample(300, 1)[0], np.nan)
            self.assertGreater(np.diff(model.set_params(n_iter=4).fit(X).history_).min(), 0)

    def test_priors_count_as_observations(self):
        X = np.array([[1.0], [3]])
        model = hmm.GaussianHMM(means_prior=8, means_weight=2, covars_prior=4, covars_weight=3).fit(
            X
        )
        assert_allclose([model.means_[0, 0], model.covars_[0, 0, 0]], [5, (4 + 18 + 16 + 4) / 4])
        assert_allclose(hmm.PoissonHMM(lambdas_prior=6, lambdas_weight=3).fit(X).lambdas_, 2)
        prior = hmm.CategoricalHMM(1, emissionprob_prior=[3, 1]).fit([0, 1])
        assert_allclose(prior.emissionprob_, [[0.75, 0.25]])

    def test_files_and_the_program_agree(self):
        counts = np.random.default_rng(1).multinomial(6, [0.2, 0.3, 0.5], 60)
        np.savetxt(self.folder / "x.csv", counts, delimiter=",", fmt="%d")
        for model in *normal_models(n_iter=3), hmm.PoissonHMM(2), hmm.MultinomialHMM(2):
            pickle.loads(pickle.dumps(model.fit(counts))).save(self.folder / "m.json")
            self.assertEqual(hmm.load(self.folder / "m.json").score(counts), model.score(counts))
            self.assertEqual(
                float(self.output("score", "-m", "m.json", "x.csv")), model.score(counts)
            )
            drawn = self.output("sample", "-m", "m.json", "--length", 9).splitlines()
            assert_array_equal(np.loadtxt(drawn[1:], delimiter=",")[:, 1:], model.sample(9, 1)[0])

    def test_a_released_file_opens(self):
        model = hmm.load(ROOT / "tests" / "models" / "hmm-2.json")
        assert_allclose(model.score([[0, 0]]), np.log(0.25 / (2 * np.pi) + 0.75 / (4 * np.pi)))


class Habits(ProgramTest):
    def test_randomness(self):
        model = hmm.GaussianHMM(2).fit(two_levels())
        self.assertFalse(np.array_equal(model.sample(5)[0], model.sample(5)[0]))
        assert_array_equal(model.sample(5, 3)[0], model.sample(5, 3)[0])
        assert_array_equal(*(model.sample(5, np.random.RandomState(1))[0] for _ in range(2)))
        self.assertEqual([model.sample(3, currstate=n)[1][0] for n in (0, 1)], [0, 1])

    def test_a_second_fit_starts_afresh(self):
        for model, X in (hmm.GaussianHMM(2), two_levels()), (hmm.CategoricalHMM(2), [0, 1, 2] * 9):
            self.assertEqual(model.fit(X).set_params(n_components=3).fit(X).transmat_.shape, (3, 3))
            self.assertFalse(hasattr(type(model)(**model.get_params()), "transmat_"))
        self.assertRaisesRegex(interlin.Error, "no parameter", model.set_params, n_states=2)

    def test_tol_is_a_gain_and_params_are_kept(self):
        model = hmm.GaussianHMM(2, tol=5, params="mc", init_params="")
        model.means_, model.transmat_ = [[2, 2], [3, 3]], [[0.5, 0.5], [0, 1]]
        gains = np.diff(model.fit(two_levels()).monitor_.history)
        self.assertTrue(model.monitor_.converged and gains[-1] < 5 <= gains[:-1].min())
        assert_array_equal(model.transmat_, [[0.5, 0.5], [0, 1]])

    def test_the_starts_find_two_cycles(self):
        X, lengths = [0, 1, 2] * 30 + [3, 4] * 30, [90, 60]
        runs = [hmm.CategoricalHMM(2, n_init=60, random_state=0).fit(X, lengths)]
        runs += [hmm.CategoricalHMM(2, random_state=seed).fit(X, lengths) for seed in range(20)]
        scores = [model.score(X, lengths) for model in runs]
        assert_allclose(scores, max(scores), atol=0.01)
