"""Finds players' last names, by which judges sort the sheets."""

import re
import unicodedata

# These words follow a last name without being one.
_SUFFIXES = {"jr", "sr", "ii", "iii", "iv", "junior", "filho", "neto", "sobrinho"}
# Names in Japanese, Chinese and Korean letters start with the family name.
_FAMILY_FIRST = re.compile("[\u3005\u3041-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff]")
_TO_HIRAGANA = {code + 0x60: code for code in range(ord("ぁ"), ord("ゖ") + 1)}


def last_name(player: str) -> str:
    """Return what stands before the comma in "Müller, João", or else the last word.

    In "山田 太郎" it is the first word. A foreign name, "ジョン・スミス", keeps its order.
    """
    player = unicodedata.normalize("NFKC", player).replace("、", ",")
    before, comma, after = player.partition(",")
    if comma and before.strip() and not _is_suffix(after):
        return before.strip()
    words = [word for word in player.replace(",", " ").split() if any(map(str.isalpha, word))]
    if words and _FAMILY_FIRST.match(words[0]):
        return words[0].rpartition("・")[2] if re.fullmatch("[ァ-ー]+", words[0]) else words[0]
    while len(words) > 2 and _is_suffix(words[-1]):
        words.pop()
    return words[-1] if words else ""


def initial(player: str) -> str:
    """Return the letter that the sheet is filed under: "A" for "Álvares"."""
    return next((letter for letter in _plain(last_name(player)) if letter.isalpha()), "").upper()


def name_order(player: str) -> tuple[str, str]:
    """Return a sort key that agrees with the initials."""
    return _plain(last_name(player)), _plain(player)


def _is_suffix(word: str) -> bool:
    return _plain(word).strip(". ") in _SUFFIXES


def _plain(text: str) -> str:
    """Return the name in lower case, without Latin accents. Й stays, being a letter of its own."""
    letters = unicodedata.normalize("NFKC", text.casefold()).translate(_TO_HIRAGANA)
    bases = (unicodedata.normalize("NFD", letter)[0] for letter in letters)
    return "".join(
        base if base.isascii() else letter for letter, base in zip(letters, bases, strict=True)
    )
