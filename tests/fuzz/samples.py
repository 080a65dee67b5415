"""Valid inputs for each fuzz target to start from. A form feed divides two files."""

import io
import re
import runpy
import subprocess
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MODEL_HEADER_BYTES = 32

PAIRS = "The white house . ||| La casa blanca .\nA house ||| Una casa\n\nTwo houses ||| Dos casas\n"
TEXT = "Dr. Zoë doesn't bark... (See www.example.org/?b=1, e-mail!)\r\n\n我们在北京。 Du 1,5 €\n"
CONLLU = """\
# newdoc
# text = Du dog doesn't bark.
1-2 Du _ _ _ _ _ _ _ _
1 De de ADP IN _ 3 case _ _
2 le le DET DT _ 3 det _ _
3 dog dog NOUN NN Case=Nom|Number=Sing 6 nsubj _ _
4-5 doesn't _ _ _ _ _ _ _ _
4 does do AUX VBZ _ 6 aux _ _
5 n't not PART RB _ 6 advmod _ _
5.1 it it PRON PRP _ _ _ _ _
6 bark bark _ VB _ 0 root _ SpaceAfter=No
7 . . PUNCT . _ 6 punct _ _

"""
TREEBANK = "".join(
    line if line.startswith("#") else line.replace(" ", "\t") for line in CONLLU.splitlines(True)
)
STYLED = """<style>/**/ p.a, #b>i~[c^="d"]:not(e) {display:none} @media x {li .a {display:block}}
    </style><p class=a>b"""
PAGE = (
    "<table><tr><td hidden>a<svg><desc><![CDATA[b]]></desc></svg><select><option>c</table>"
    "<template><math><mfrac><mn>1</mn><msup><mi>x</mi><mn>2</mn></msup></mfrac></math></template>"
    "<b><p>d</b>"
)
LINES = [(72, 40, 9, "Head 1"), (72, 90, 10, "A be-"), (72, 102, 10, "e."), (72, 700, 7, "Note")]
USFM = '\\id MRK\n\\c 1\n\\s1 A\n\\p\n\\v 1-2 \\w b|c="d"\\w*\\f + \\ft e\\f*\n\\q1 f~g\n'


def samples(programs: Path) -> dict[str, list[bytes]]:
    def files(pattern: str) -> list[bytes]:
        return [path.read_bytes() for path in sorted(ROOT.glob(pattern))]

    def texts(*contents: str) -> list[bytes]:
        return [content.encode() for content in contents]

    def payload(program: str, data: str, *options: str) -> bytes:
        command = [str(programs / program), "train", "--quiet", "-o", "-", "-", *options]
        whole = subprocess.check_output(command, input=data.encode())[MODEL_HEADER_BYTES:]
        return re.sub(rb"(?:\0{1024}){1,255}", lambda run: b"0KiB%c" % (len(run[0]) // 1024), whole)

    def converted(format_name: str) -> list[bytes]:
        guide = str(ROOT / "corpora/documents/es/garden.md")
        return [
            subprocess.check_output(["pandoc", "--quiet", "-s", "-t", format_name, "-o-", guide])
        ]

    def stored(archive: bytes) -> bytes:
        """Its parts are not packed, so that a mutation changes their XML."""
        copy = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(archive)) as packed, zipfile.ZipFile(copy, "w") as plain:
            for part in packed.namelist():
                if "theme" not in part and "docProps" not in part:
                    plain.writestr(part, packed.read(part))
        return copy.getvalue()

    def workbook(name: str) -> bytes:
        command = [str(programs / "interlin-align"), "convert", "--quiet", "--format=xlsx", name]
        return stored(subprocess.check_output(command))

    pdf = runpy.run_path(str(ROOT / "tests/support/made_documents.py"))["pdf"]
    found = {
        **{f"document-{name}": [stored(*converted(name))] for name in ("docx", "epub", "odt")},
        "document-tei": converted("tei"),
        "document-html": converted("html") + texts(PAGE, STYLED),
        "document-pdf": [pdf([LINES, LINES[:2]])],
        "document-usfm": texts(USFM),
        "document-markdown": files("corpora/documents/en/*.md"),
        "document-text": files("corpora/documents/en/*.txt") + texts(TEXT),
        "document-subtitles": texts("WEBVTT\n\n1\n00:01.5 --> 0:0:2,0\n<i>A</i> &amp; b.\n- C\n"),
        "lines": [TEXT.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32")],
        "links": texts("0-0 1-2\n\n3-1\n", "a b ||| c ||| 0-0 1-0\n"),
        "hmm-model": files("docs/examples/*.json") + files("tests/models/hmm-*.json"),
        "hmm-table": texts("Title\nsequence;x;y\na;1,5;2\n;;3\nb;NA;0\n", "1,2\n3,0\n,\n4,4\n")
        + texts("day\tx\ty\n\t°C\t%\na\t929\t1.5\nb\t1,298\t1 000.5\nMax\t9\t9\n"),
        "hmm-sequences": texts("a/X b é/Y\n\nb/X a/b/Y /\n", ">a\nAC\ngt\n>b\nT\n"),
        "hmm-arc-sequences": texts("/X a/X b é/Y\n/Y\nb/X a\n"),
        "pairs": texts(PAIRS, f"{TEXT[:60]} ||| 我们在北京。\n"),
        "sentencepiece": texts("▁un believ able ▁! ||| ▁in cre ▁ ible\n"),
        "bpe": texts("un@@ believ@@ able ! ||| in@@ cre@@ ible\n"),
        "tsv": texts(PAIRS.replace(" ||| ", "\t")),
        "csv": files("corpora/memory/*.csv") + texts('sep=;\nTitle\nen;fr\n"a;""b";c\n'),
        "xlsx": [workbook(str(path)) for path in sorted(ROOT.glob("corpora/memory/*.tmx"))],
        "jsonl": texts('{"id": 7, "source": "a b", "target": "\\u00e9 y"}\n\n'),
        "tmx": files("corpora/memory/*.tmx"),
        "xliff": files("corpora/memory/*.xlf"),
        "po": files("corpora/memory/*.po"),
        "parallel-files": texts("a b\n\nc\n\fx\ny\nz\n"),
        "parallel-conllu": texts(f"{TREEBANK}\f{TREEBANK}"),
        "gold": texts("0-0 1?2 2p1\na\tb\t0-1\n", "0001 0 1 S 0.5\n0002 2 1 P\n"),
        "mo": [
            bytes.fromhex(
                "de120495 00000000 01000000 14000000 1c000000"
                " 01000000 24000000 01000000 26000000 61006200"
            )
        ],
        "verdicts": texts("source,target,verdict\na,'=b,accept\nc,d,reject\n"),
        "corrections": texts("a b ||| x y ||| 0-1 1?0\n\n7 ||| a@@ b . ||| x ||| 1-0\n"),
        "seeds": texts("source\ttarget\nhouse\tcasa\t0.9\n", "a ||| b\n", "a b\n"),
        "glossary": texts("fr\tGerman\ten\tStatus\nun\tein\tone\tok\nle\tder\tthe\tbanned\n"),
        "tbx": texts(
            '<martif><termEntry><langSet xml:lang="en"><tig><term>a</term></tig></langSet>'
            '<langSet xml:lang="de"><tig><term>b</term></tig></langSet></termEntry></martif>'
        ),
        "transfer-lines": texts(
            "<a x='>'>A <b>b</a>,</b><br> c<!-- d --> ||| «x <q>y</q>, <b>z</b>.\n"
        ),
        "transfer-spans": texts('{"source": "a b", "target": "é y", "spans": [[0, 2], [1, 3]]}'),
        "transfer-tmx": texts(
            '<tmx><tu><tuv xml:lang="en"><seg><bpt i="1">x</bpt>a<ept i="1"/> <hi>b</hi><ph/></seg>'
            '</tuv><tuv xml:lang="de"><seg>&#97; <![CDATA[b c]]></seg></tuv></tu></tmx>'
        ),
        "word-list": texts("house\n\nwhite house\n"),
        "retokenize": texts("Don&apos;t un@@ do É @-@ x\f▁don ' t ▁undo ▁é-x"),
        "aligner-training": texts(PAIRS),
        "aligner-model": [
            payload("interlin-align", PAIRS, f"--variant={name}")
            for name in ("best", "vogel", "ibm1")
        ],
        "text": texts(TEXT),
        "tokens": texts(TEXT),
        "conllu": texts(TREEBANK, "# global.columns = ID FORM UPOS\n1\tGo\tVERB\n"),
        "vertical": texts("<s>\nThe\tDET\ndog\t_\n</s>\n\nGo\tVERB\n"),
        "word-tag": texts("The/DET and/or/CCONJ dog/_\n\n//SYM\n"),
        "treebank-table": [(ROOT / "tagger/treebanks/treebanks.tsv").read_bytes()[:600]],
        "lexicon": texts("the\tDET\nbark\tNOUN\tVERB\n"),
        "tagger-training": texts(f"{TREEBANK * 2}\f{TEXT}"),
        "tagger-model": [
            payload("interlin-tag", TREEBANK * 2, "--input-format=conllu", *options)
            for options in ([], ["--counted"])
        ],
    }
    return found | {f"convert-{name}": found[name] for name in ("csv", "po", "tmx", "xliff")}
