"""Compares our way of cutting Japanese into words with plain pairs of characters.

The questions are model-written and model-labelled. Run `python -m benchmarks.japanese_words`, and
again with `pairs` after it.
"""

import sys
from collections.abc import Iterator

from rules.glossary.loading import load_glossary
from rules.languages import japanese, words
from rules.search.calls import CallReader
from rules.search.glossary_index import GlossaryIndex
from rules.search.query import read_query

QUESTIONS = {
    "トランプルってどういう意味？": "trample",
    "出したターンに攻撃できないのはなぜ": "summoning-sickness",
    "初手が悪いとき引き直せますか": "mulligan",
    "同じカードは何枚までデッキに入れられる？": "copy-limit",
    "飛んでるクリーチャーはブロックできる？": "flying",
    "死んだクリーチャーはどこに置くの": "graveyard",
    "手札の上限は何枚ですか": "maximum-hand-size",
    "カードを横向きにするのは何？": "tap",
    "ダメージを与えるとライフが回復する能力": "lifelink",
    "1点でもダメージを与えたら破壊できる能力": "deathtouch",
    "攻撃してもタップしない": "vigilance",
    "相手の呪文の対象にならない": "hexproof",
    "同じ名前の伝説のクリーチャーを2体出したら": "legendary",
    "すたっくとは": "stack",
    "ｻｲﾄﾞﾎﾞｰﾄﾞは何枚": "sideboard",
    "マナコストの読み方": "mana-cost",
    "誘発を忘れた": "missed-trigger",
    "大会に遅刻したらどうなる": "tardiness",
    "スリーブに傷がついている": "marked-cards",
    "相手のプレイが遅い": "slow-play",
    "統率者を出し直すとコストが増える？": "commander-tax",
    "先制攻撃について教えて": "first-strike",
    "破壊されないクリーチャー": "indestructible",
    "装備品の付け方": "equip",
    "インスタントはいつ唱えられる？": "instant",
    "毒カウンターが10個たまったら": "poison-counter",
    "デュエマのシールドトリガーとは": "shield-trigger",
    "ライブラリーの上を見て下に置ける": "scry",
    "途中で負けを認めたい": "concede",
    "余ったマナは次のターンに持ち越せる？": "mana-pool",
}
LANGUAGES = ("en", "ja")


def main() -> None:
    own_spans = words.word_spans

    def pairs(text: str) -> Iterator[tuple[int, int]]:
        yield from (span for span in own_spans(text) if not japanese.LETTER.match(text, span[0]))
        for at in range(len(text) - 1):
            if len(japanese.LETTER.findall(text, at, at + 2)) == 2:
                yield at, at + 2

    if "pairs" in sys.argv:
        words.word_spans = pairs
    glossary = load_glossary(LANGUAGES)
    index = GlossaryIndex(glossary, ["ja"], CallReader(glossary, ["ja"]))
    right = 0
    for question, slug in QUESTIONS.items():
        found = [each.slug for each in index.search(read_query(question, "ja", LANGUAGES)).entries]
        right += found[:1] == [slug]
        if found[:1] != [slug]:
            print(question, slug, found[:3])
    print(f"The right entry is first for {right} of {len(QUESTIONS)}.")


if __name__ == "__main__":
    main()
