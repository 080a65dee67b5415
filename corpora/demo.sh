#!/bin/sh
# Runs the programs in the folder $1 on the samples, showing each command and its result.
set -eu

bin=$(cd "${1:?usage: demo.sh BIN_DIR}" && pwd)
PATH=$bin:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ln -s "$(cd "$(dirname "$0")" && pwd)" "$work/corpora"
cd "$work"

heading() { printf '\n== %s\n' "$1"; }
show() {
  printf '$ %s\n' "$1"
  eval "$1"
}

heading 'From two folders of documents to a translation memory'
show 'interlin-align sentences corpora/documents/en corpora/documents/es -o memory.tmx'
show 'grep -m 4 "<seg>" memory.tmx'

heading 'Aligning 60 sentence pairs, with no other knowledge of either language'
show 'head -n 3 corpora/en-es.txt'
show 'interlin-align align -q corpora/en-es.txt | head -n 3'
show 'interlin-align align -q corpora/en-es.txt --format words | head -n 3'

heading 'A dictionary from a translation memory'
show 'interlin-align dictionary -q corpora/memory/en-fr.tmx | cut -f 1-4 | head -n 9 | expand -t 13'

heading 'Translating an invented language word by word, after twelve sentences'
show 'interlin-align train -q corpora/invented/pairs.txt -o invented.model'
show 'interlin-align gloss -q --model invented.model --interlinear corpora/invented/unseen.txt'

heading 'Tagging raw text, after 64 tagged sentences'
show 'interlin-tag train -q corpora/tagged/en-train.conllu -o en.model'
show 'cat corpora/tagged/notes.txt'
show 'interlin-tag tag -q --model en.model corpora/tagged/notes.txt --format word-tag'
show 'interlin-tag evaluate --model en.model corpora/tagged/en-test.conllu | head -n 2'

heading 'A Spanish tagger from the English one and the 60 sentence pairs'
show 'interlin-align align -q corpora/en-es.txt -o en-es.links'
show 'interlin-tag project -q --model en.model corpora/en-es.txt en-es.links -o es.conllu'
show 'interlin-tag train -q es.conllu -o es.model'
show 'echo "Mi hermana vive en la casa." | interlin-tag tag -q --model es.model --format word-tag'
