"""interlin-hmm on tables of numbers and on FASTA."""

import json
import random
import re

from harness import ProgramTest

DICE = random.Random(1)
ROWS = [
    (f"day {row // 30}", row % 30, *(round(DICE.gauss(level, 1), 2) for _ in range(2)))
    for row, level in ((row, 8 * (row // 10 % 2)) for row in range(90))
]
TRAIN = "train", "--emission", "gaussian", "--states", 2, "--sequence", "id"


def table(rows=ROWS, header="id,time,x,y\n"):
    return header + "".join(",".join(map(str, row)) + "\n" for row in rows)


class Tables(ProgramTest):
    program = "interlin-hmm"

    def model(self, text, *options):
        return json.loads(self.output(*TRAIN, self.write("t.csv", text), *options))

    def test_a_column_of_sequences_is_remembered_by_its_number(self):
        self.write("t.csv", table([(row[0], *row[2:]) for row in ROWS], header=""))
        self.call(*TRAIN[:-1], 1, "t.csv", "-o", "m.json")
        self.assertEqual(len(self.output("score", "-m", "m.json", "t.csv").split()), 3)

    def test_a_gap_leaves_the_number_of_trials_known(self):
        self.write("t.csv", "a,b\n" + "1,4\n3,2\n0,5\n" * 5 + "2,\n")
        self.call("train", "t.csv", "--emission=multinomial", "--states=1", "-o", "m.json")
        self.assertEqual(json.loads(self.read("m.json"))["trials"], 5)
        self.call("sample", "-m", "m.json", "--length=3", "-o", "drawn.tsv")
        self.assertIn("a\tb", self.read("drawn.tsv"))

    def test_ids_and_times_are_no_measurements(self):
        model = self.model(table())
        self.assertEqual(model["columns"], ["x", "y"])
        self.assertEqual([round(mean[0]) for mean in model["means"]], [0, 8])
        self.assertEqual(self.model(table(ROWS[::-1]))["columns"], ["x", "y"])
        self.assertEqual(self.model(table(), "--columns", "4,X")["columns"], ["y", "x"])

    def test_a_table_as_people_save_it(self):
        clean = table()
        for text in (
            clean.replace(",", ";").replace(".", ","),
            clean + "Total,,360,360\nRead by hand\n",
            clean + ",,,\nGrand Total,,360,360\nAverage:,,4,4\nStd. Dev.,,1,1\n75%,,9,9\n",
            clean.replace("\nday 1,0", "\nday 0 Total,,99,99\nday 1,0"),
            clean.replace("\n", "\n,s,°C,kW\n", 1),
            clean.replace(",", "\t").replace("\n", "\r\n"),
            "\ufeffReadings of 2024,,,\n\n"
            + clean.replace("\nday 1,0", "\n,,,\n\nday 1,0")
            + ",,,\n",
            table(sorted(ROWS, key=lambda row: row[1]))
            .replace("time", "note")
            .replace(",0,", ",a,"),
        ):
            self.assertEqual(self.model(text, "--columns", "x,y"), self.model(clean))

    def test_marks_between_thousands(self):
        rows = [(name, time, x, round(900 + 50 * y)) for name, time, x, y in ROWS]
        cells = [("id", "time", "x", "y"), *((*row[:3], f"{row[3]:,}") for row in rows)]
        english = "".join("\t".join(map(str, row)) + "\n" for row in cells)
        german = english.translate(str.maketrans("\t.,", ";,."))
        quoted = "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in cells)
        for text in english, german, german.replace(".", "\u202f"), quoted:
            self.assertEqual(self.model(text), self.model(table(rows)))
        alone = "".join(f"{row[0]};{row[3]}\n" for row in cells)
        self.assert_refused([*TRAIN, self.write("t.csv", alone)], "'y'", "thousands or decimals")

    def test_three_decimals_are_no_thousands(self):
        rows = [(name, time, f"{x + 5:.3f}", f"{y + 5:.3f}") for name, time, x, y in ROWS]
        commas = table(rows).replace(",", ";").replace(".", ",")
        self.assert_refused([*TRAIN, self.write("t.csv", commas)], "--decimal comma")
        self.assertEqual(self.model(commas, "--decimal=comma"), self.model(table(rows)))
        self.assertLess(max(self.model(table(rows))["means"][1]), 20)
        self.assertGreater(min(self.model(commas, "--decimal=point")["means"][1]), 2000)
        prices = "".join(f"a;{n:02}.2020;{99 + n % 3},{n:03}\n" for n in range(1, 13)) + "a;;100\n"
        self.assertLess(
            max(
                self.model("id;month;price\n" + prices, "--decimal=comma", "--columns=price")[
                    "means"
                ]
            )[0],
            102,
        )

    def test_rows_that_are_only_named_like_sums_are_data(self):
        rows = [("Lump sum" if n % 3 == 0 else "Wage", row[2]) for n, row in enumerate(ROWS)]
        self.write("t.csv", table(rows, "kind,x\n"))
        self.call(*TRAIN[:5], "t.csv", "-o", "m.json")
        self.call("decode", "t.csv", "--model=m.json", "-o", "states.csv")
        self.assertEqual(len(re.findall(r"^Lump sum,.*,S\d$", self.read("states.csv"), re.M)), 30)

    def test_what_is_left_out_is_named(self):
        text = "Pump 7\n" + table().replace("\n", "\n,s,°C,kW\n", 1) + "Total,,360,360\n"
        messages = self.call(*TRAIN, self.write("t.csv", text))[1]
        for phrase in "title: Pump 7", "units: s, °C", "passed over: Total", "left out: 2 (time)":
            self.assertIn(phrase, messages)

    def test_a_measurement_that_rises_is_no_clock(self):
        def warming(rows):
            heat = (20 + n / 20 if n < 1200 else 80 - n % 7 for n in range(rows))
            return table(
                (("a", f"{value:.2f}", n * n % 7) for n, value in enumerate(heat)), "id,heat,x\n"
            )

        self.assertEqual(self.model(warming(2000))["columns"], ["heat", "x"])
        self.assert_refused([*TRAIN, self.write("t.csv", warming(900))], "'heat'", "--columns")

    def test_prices_and_percentages_are_numbers(self):
        marked = [(name, time, f"${x + 5:.2f}", f"{y + 5:.2f}%") for name, time, x, y in ROWS]
        self.assertEqual(self.model(table(marked))["columns"], ["x", "y"])

    def test_a_lone_comma_before_three_digits_needs_the_option(self):
        visits = "id\tvisits\na\t1,298\na\t2,410\na\t1,377\n"
        self.assert_refused([*TRAIN, self.write("t.tsv", visits)], "'visits'", "--decimal")
        model = self.output(*TRAIN[:3], "--states=1", "t.tsv", "--decimal=point")
        self.assertAlmostEqual(json.loads(model)["means"][0][0], 1695)

    def test_a_decoded_table_keeps_its_form_and_its_gaps(self):
        for text in (
            "\ufeffsep=;\r\nplace;x\r\nÁvila;9,5\r\nSol;1,5\r\nMar;1,0\r\n",
            "x\n1\n\n9\n2\n",
        ):
            self.call(*TRAIN[:5], self.write("t.csv", text), "-o", "m.json")
            self.call("decode", "t.csv", "--model=m.json", "-o", "states.csv")
            rest, count = re.subn(r"[;,](state|S\d)", "", self.read("states.csv"))
            self.assertEqual((rest, count), (text, text.count("\n") - ("sep=" in text)))

    def test_a_word_under_the_dates_labels_a_summary(self):
        dated = table([(f"1.{n}.2024", *row) for n, row in enumerate(ROWS)], "on,id,time,x,y\n")
        self.assertEqual(self.model(dated + "Keskiarvo,,,4,4\n"), self.model(dated))

    def test_a_sequence_may_be_named_max(self):
        self.assertEqual(self.model(table().replace("day 2", "Max")), self.model(table()))

    def test_states_come_back_beside_their_rows(self):
        self.call(*TRAIN, self.write("t.csv", table()), "-o", "m.json")
        other = table([(y, name, x) for name, _, x, y in ROWS[::-1]], "Y,ID,x\n")
        self.call("decode", "-m", "m.json", self.write("u.csv", other), "-o", "states.csv")
        states = ["state", *("S2" if row[2] > 4 else "S1" for row in ROWS[::-1])]
        expected = [
            f"{line},{state}" for line, state in zip(other.splitlines(), states, strict=True)
        ]
        self.assertEqual(self.read("states.csv").splitlines(), expected)
        again = "decode", "-m", "m.json", "states.csv", "-o"
        self.call(*again, "again.csv")
        self.assertEqual(self.read("again.csv").splitlines()[0], "Y,ID,x,state,state 2")
        self.assert_refused([*again, "again.tsv"], "name a .csv file", status=2)

    def test_every_command_takes_them(self):
        self.call(*TRAIN, self.write("t.csv", table()), "-o", "m.json")
        given = "-m", "m.json", "t.csv"
        total = sum(map(float, self.output("score", *given).split()))
        self.assertAlmostEqual(float(self.output("evaluate", *given).split()[1]), total)
        paths = self.output("decode", *given).splitlines()
        best = self.output("decode", *given, "--best", 2).splitlines()[1::2]
        self.assertEqual([line.split("\t")[3] for line in best], paths)
        self.assertEqual(len(self.output("tables", *given).splitlines()), 91)
        self.assertEqual(len(self.output("next", *given).splitlines()), 4)
        self.assertIn("Variances\n\tx\ty\nS1\t", self.output("show", "-m", "m.json"))
        again = json.loads(self.output("train", *given, "--fix", "means"))
        self.assertEqual(again["means"], json.loads(self.read("m.json"))["means"])

    def test_an_empty_cell_is_missing(self):
        self.call(*TRAIN, self.write("t.csv", table()), "-o", "m.json")
        texts = "x,y\n0,1\n,\n,8\n", "x,y\n0,1\nNaN,NA\nnan,8\n", "x,y\n0,1\n,8\n"
        scores = [self.output("score", "-m", "m.json", stdin=text) for text in texts]
        self.assertTrue(scores[0] == scores[1] != scores[2])

    def test_mistakes(self):
        for text, options, phrase in (
            (table() + "day 9,0,high,1\n", TRAIN, "line 92: 'high' in the column 'x'"),
            (table() + "day 9,0,1,5,2,5\n", TRAIN, "decimal commas"),
            (table(header="name,time,x,y\n"), TRAIN, "no column 'id'"),
            (table(), ("train", "--emission", "poisson", "--states", 2), "a count is a whole"),
            (table([("day 0", 0, "#DIV/0!", 1), *ROWS]), TRAIN, "line 2: '#DIV/0!'"),
            (table([("day 0", "-", "-", "-"), *ROWS]), TRAIN, "line 2: '-'"),
            (table([("2024-01-01", "ERR", "ERR", "ERR"), *ROWS]), TRAIN, "line 2: 'ERR'"),
            ("x\n1,5\n2,5\n", TRAIN[:-2], "decimal commas"),
            (table().replace("day ", ""), TRAIN[:-2], "'id' may hold the ids of sequences"),
            (table(), ("train",), "commas and semicolons do not part symbols"),
        ):
            self.assert_refused([*options, self.write("t.csv", text), "-o", "m.json"], phrase)


class Symbols(ProgramTest):
    program = "interlin-hmm"

    def test_fasta_is_its_letters(self):
        fasta = self.write("reads.fa", ">one sample\r\nACGT\r\nacNt\r\n\r\n>two\r\nTTGA\r\n")
        lines = self.write("reads.txt", "A C G T A C N T\nT T G A\n")
        model = self.output("train", fasta, "--missing", "N")
        self.assertEqual(json.loads(model)["symbols"], list("ACGT"))
        self.assertEqual(model, self.output("train", lines, "--missing", "N"))
        self.write("m.json", model)
        paths = self.output("decode", "-m", "m.json", fasta, "--missing", "N")
        self.assertEqual(paths, "A C G T A C G T\nT T G A\n")
        self.assert_refused(["score", "-m", "m.json", fasta], "line 3: unknown symbol 'N'")

    def test_other_formats_are_refused(self):
        for name, text, phrase in (
            ("a.fastq", "@read\nACGT\n+\nIIII\n", "not a file of sequences"),
            ("a.fa", ">one\n1 acgt\n", "only letters"),
            ("a.txt", "day;weather\n1;dry\n", "do not part symbols"),
            ("b.txt", "ACGT\nGGTA\n", "every line has one symbol"),
        ):
            self.assert_refused(["train", self.write(name, text), "-o", "m.json"], phrase)
