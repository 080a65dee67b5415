"""Training on more than one batch: threads, bounded memory, checkpoints, more data and MPI."""

import gzip
import os
import random
import shutil
import subprocess
import time

from aligner_harness import SAMPLE, AlignerTest, lines_of, links_of
from generated import generated_lines, true_links
from harness import BIN, DATA, native_only, needs, needs_data, release_only

LINES = list(generated_lines(28_000))


class ScaleTest(AlignerTest):
    def setUp(self):
        super().setUp()
        self.write("corpus.txt", "".join(LINES))

    def bytes_of(self, name):
        return (self.folder / name).read_bytes()

    def train(self, *arguments, **options):
        self.call("train", "corpus.txt", "-o", "trained.model", *arguments, **options)
        return self.bytes_of("trained.model")

    def assert_right(self, output):
        wrong = sum(links_of(a) != true_links(b) for a, b in zip(output, LINES, strict=True))
        self.assertLess(wrong, len(LINES) / 20)


class ThreadsAndMemoryTest(ScaleTest):
    def test_threads_change_no_byte(self):
        self.assertEqual(self.train("--threads", 1), self.train("--threads", 3))

    def test_a_tight_bound_gives_links_and_leaves_no_temporary_file(self):
        (self.folder / "tmp").mkdir()
        options = {"env": {**os.environ, "TMPDIR": str(self.folder / "tmp")}}
        output, messages = self.call("align", "corpus.txt", "--memory", "64M", **options)
        self.assertIn("memory was short", messages)
        self.assert_right(lines_of(output))
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    @release_only
    @native_only
    def test_a_tight_bound_holds(self):
        _, unbounded = self.measured("align", "corpus.txt")
        _, peak = self.measured("align", "corpus.txt", "--memory", "64M")
        self.assertLess(peak, min(unbounded, 64 << 20))

    @release_only
    @native_only
    def test_the_bound_holds_where_every_pair_is_written(self):
        padding = " ." * 20
        self.write(
            "wide.txt",
            "".join(
                f"the {a}{padding} ||| la {b}" for a, b in (line.split(" ||| ") for line in LINES)
            ),
        )
        self.write("glossary.tsv", "the\tnowhere\n")
        for command in (
            ["check", "wide.txt", "--glossary=glossary.tsv"],
            ["concordance", "wide.txt", "the", "--examples=100000"],
            ["view", "wide.txt", "--pairs=100000"],
        ):
            _, peak = self.measured(*command, "--memory=96M", "-o", "result")
            self.assertGreater((self.folder / "result").stat().st_size, 5 << 20, command)
            self.assertLess(peak, 96 << 20, command)

    @release_only
    @native_only
    def test_a_document_past_the_bound_is_refused_within_it(self):
        for name, piece in {
            "a.txt": "A b.\n",
            "a.md": "- A *b*.\n",
            "a.html": "<p>A <i>b</i>.",
            "a.srt": "0:0:1,0 --> 0:0:2,0\nA.\n\n",
        }.items():
            self.write(name, piece * (12_000_000 // len(piece)))
            timed = ["time", "--quiet", "--format=%M", *self.command("sentences", name, name)]
            result = subprocess.run(
                [*timed, "--memory=96M"], cwd=self.folder, capture_output=True, text=True
            )
            self.assertIn("--memory", result.stderr)
            self.assertLess(int(result.stderr.split()[-1]), 96 << 10, name)

    def test_a_bound_that_cannot_work_is_refused(self):
        self.assert_refused(["align", SAMPLE, "--memory", "10M"], "at least 64M", status=2)

    def test_a_temporary_folder_that_fails_is_named(self):
        arguments = ["train", "corpus.txt", "-o", "m", "--memory", "64M"]
        self.assert_refused(arguments, "TMPDIR", env={**os.environ, "TMPDIR": "/nowhere"})


class CheckpointTest(ScaleTest):
    ARGUMENTS = ("train", "corpus.txt", "-o", "trained.model", "--checkpoint", "state")

    def start(self):
        run = subprocess.Popen(self.command(*self.ARGUMENTS, "-q"), cwd=self.folder)
        self.addCleanup(run.wait)
        self.addCleanup(run.kill)
        return run

    def kill_after_a_pass(self):
        """Kills a run soon after it has saved a pass, unless it finishes first."""
        state = self.folder / "state"
        before = state.stat().st_mtime_ns if state.exists() else None
        run = self.start()
        while run.poll() is None and before is None and not state.exists():
            time.sleep(0.002)
        time.sleep(random.Random(before).uniform(0.1, 0.3) if before else 0)
        run.kill()
        run.wait()

    def test_a_killed_run_resumes_to_the_same_bytes(self):
        unbroken = self.train()
        self.kill_after_a_pass()
        self.assertIn("resuming after pass", self.call(*self.ARGUMENTS)[1])
        self.assertEqual(self.bytes_of("trained.model"), unbroken)
        for _ in range(4):
            self.kill_after_a_pass()
        self.assertEqual(self.train("--checkpoint", "state"), unbroken)
        self.assertEqual(sorted(os.listdir(self.folder)), ["corpus.txt", "trained.model"])

    def test_another_run_s_checkpoint_is_refused(self):
        self.kill_after_a_pass()
        self.assert_refused([*self.ARGUMENTS, "--variant", "vogel"], "state", "other settings")
        self.write("corpus.txt", "".join(LINES[1:]))
        self.assert_refused(self.ARGUMENTS, "state", "another corpus")


class MoreDataTest(ScaleTest):
    def test_a_continued_model_knows_the_words_of_both_corpora(self):
        self.train()
        self.call("train", SAMPLE, "--continue", "trained.model", "-o", "both.model")
        self.assert_right(self.align("corpus.txt", "--model", "both.model"))
        gloss = self.output("gloss", "--model", "both.model", stdin="house\n")
        self.assertEqual(gloss, "casa\n")

    @needs_data
    def test_a_small_corpus_gains_from_a_large_one(self):
        folder = DATA / "align" / "hansard-en-fr"
        lines = gzip.decompress((folder / "bitext.txt.gz").read_bytes()).splitlines(keepends=True)
        self.write("small.txt", b"".join(lines[:447]))
        self.write("corpus.txt", b"".join(lines[447:60_000]))
        self.train()

        def error_rate(*arguments):
            self.call("align", "small.txt", "-o", "links", *arguments)
            return float(self.output("evaluate", folder / "gold.txt", "links").split()[-1])

        self.assertLess(error_rate("--continue", "trained.model"), 0.6 * error_rate())


def has_mpi():
    libraries = subprocess.run(["ldd", BIN / "interlin-align"], capture_output=True, check=False)
    return shutil.which("mpirun") and b"libmpi" in libraries.stdout


@needs(has_mpi(), "mpirun is missing, or the programs were built without MPI")
class ClusterTest(ScaleTest):
    LOOPBACK = (
        "--oversubscribe --bind-to none --mca mpi_yield_when_idle 1 --mca plm isolated "
        "--mca pml ob1 --mca btl tcp,self --mca oob_tcp_if_include lo --mca btl_tcp_if_include lo"
    )

    def mpirun(self, *ranks, program="interlin-align"):
        """Runs one rank for each list of arguments. OpenMPI will not run as root."""
        self.folder.chmod(0o777)
        copy = shutil.copy(BIN / program, self.folder)
        words = [word for rank in ranks for word in (":", "-n", "1", copy, *map(str, rank))]
        return subprocess.run(
            ["mpirun", *self.LOOPBACK.split(), *words[1:]],
            cwd=self.folder,
            env={**os.environ, "HOME": str(self.folder), "TMPDIR": str(self.folder)},
            user="nobody" if os.geteuid() == 0 else None,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=200,
            check=False,
        )

    def test_ranks_train_the_model_of_one_process(self):
        alone = self.train()
        for count in (2, 3):
            arguments = ["train", "corpus.txt", "-o", "shared.model", "--threads", 1]
            result = self.mpirun(*[arguments] * count)
            self.assertEqual(result.returncode, 0, result.stderr)
            self.assertEqual(result.stderr.count(f"pairs: {len(LINES)}\n"), 1)
            self.assertEqual(self.bytes_of("shared.model"), alone)

    def test_a_failed_rank_ends_the_job_and_leaves_no_model(self):
        result = self.mpirun(["train", "corpus.txt", "-o", "m"], ["train", "lost.txt", "-o", "m"])
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("lost.txt", result.stderr)
        self.assertFalse((self.folder / "m").exists())

    def test_baum_welch_is_shared_too(self):
        draw = random.Random(1)
        lines = (" ".join(draw.choices("abc", k=500)) + "\n" for _ in range(60))
        self.write("sequences", "".join(lines))
        arguments = ["train", "sequences", "--states", 3, "--iterations", 5, "-o"]
        self.call(*arguments, "alone.json", program="interlin-hmm")
        result = self.mpirun(*[[*arguments, "shared.json"]] * 2, program="interlin-hmm")
        self.assertEqual(result.returncode, 0, result.stderr)
        scores = [
            self.output("score", "--model", model, "sequences", program="interlin-hmm").split()
            for model in ("alone.json", "shared.json")
        ]
        for alone, shared in zip(*scores, strict=True):
            self.assertAlmostEqual(float(alone), float(shared), places=6)
