"""Reduces words to what they have in common, whatever their case, accents and endings."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

WORD = re.compile(r"[+−-][0-9]/[+−-][0-9]|[^\W_]+")
_NEGATION = re.compile(r"(?<=can)(?:['’]?t|not)\b|n['’]t\b", re.I)
_ACCENTS = re.compile("[\u0300-\u036f]")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ALGORITHMS = {"en": "english", "pt": "portuguese", "de": "german"}
# The Portuguese stemmer knows these endings only with their accents, which people leave out.
_ACCENTED_ENDINGS = {
    "cao": "ção",
    "coes": "ções",
    "avel": "ável",
    "ivel": "ível",
    "encia": "ência",
    "ancia": "ância",
}
_PLAIN_ENDING = re.compile(f"({'|'.join(_ACCENTED_ENDINGS)})(?=s?$)")
# The German stemmer leaves participles ("geopfert", "abgelegte") and "-t" ("blockt") alone.
_PARTICIPLE = re.compile(r"(ab|an|auf|aus|durch|ein|vor)?ge(\w{3,}?)(?:e?t|en)(?:e[mnrs]?)?")
_ZU_INFINITIVE = re.compile(r"^(ab|an|auf|aus|durch|ein|nach|vor|weg|zuruck)zu(?=\w{3,}n$)")
# Irregular forms of the verbs that rules use, which no stemmer relates to their infinitive.
_IRREGULAR = {
    "en": {
        "broke": "break",
        "broken": "break",
        "chosen": "choose",
        "dead": "die",
        "dealt": "deal",
        "drawn": "draw",
        "drew": "draw",
        "fought": "fight",
        "lost": "lose",
        "paid": "pay",
        "won": "win",
    },
    "pt": {
        "morta": "morrer",
        "morto": "morrer",
        "perco": "perder",
        "venco": "vencer",
        # Regular, but too short for the stemmer to find their endings.
        **dict.fromkeys(("entra", "entram", "entrou", "entraram", "entrando"), "entrar"),
    },
    "de": {
        "abgeworfen": "abwerfen",
        "angegriffen": "angreifen",
        "durchbricht": "durchbrechen",
        "durchbrochen": "durchbrechen",
        "gebrochen": "brechen",
        "genommen": "nehmen",
        "gestorben": "sterben",
        "gewonnen": "gewinnen",
        "gezogen": "ziehen",
        "nimm": "nehmen",
        "nimmt": "nehmen",
        "starb": "sterben",
        "stirbt": "sterben",
        "verloren": "verlieren",
        "wirf": "werfen",
        "wirft": "werfen",
    },
}
_IERT = re.compile(r"ier(?:s?t|te[mnrs]?|e)$")
_VERB_ENDING = re.compile(r"(?<=\w{4})(?<![aiou])t$")


@lru_cache(maxsize=2500)
def fold(word: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", word).casefold()).replace("−", "-")


def words_of(text: str) -> list[str]:
    """The text's words, folded."""
    text = unicodedata.normalize("NFKC", text)
    if "'" in text or "’" in text or "can" in text.lower():
        text = _NEGATION.sub(" not", text)
    return WORD.findall(text.lower()) if text.isascii() else list(map(fold, WORD.findall(text)))


def spelt_out(text: str) -> str:
    """The text as it is typed on a keyboard without umlauts."""
    return text.lower().translate(_UMLAUTS)


def regular(word: str, language: str) -> str:
    """The infinitive of an irregular verb, and any other word as it is."""
    return _IRREGULAR[language].get(word, word)


@lru_cache(maxsize=2500)
def stem(word: str, language: str) -> str:
    """The stem of a folded word."""
    word = regular(word, language)
    if language == "pt":
        word = _PLAIN_ENDING.sub(lambda ending: _ACCENTED_ENDINGS[ending[0]], word)
    elif language == "de" and (participle := _PARTICIPLE.fullmatch(word)):
        word = f"{participle[1] or ''}{participle[2]}en"
    elif language == "de":
        word = _IERT.sub("ieren", _ZU_INFINITIVE.sub(r"\1", word))
    # A stemmer may not be shared between threads, and is cheap to make.
    stemmer = snowballstemmer.stemmer(_ALGORITHMS[language])
    stemmed = fold(stemmer.stemWord(word))
    if language == "en":
        # One pass leaves "sacrifice" as "sacrific" but "sacrificed" as "sacrif".
        return fold(stemmer.stemWord(stemmed))
    return _VERB_ENDING.sub("", stemmed) if language == "de" else stemmed
