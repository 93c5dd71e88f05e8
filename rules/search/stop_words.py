"""Words that shape a question without saying what it is about."""

from rules.languages.words import spelt_out, words_of

_WORDS = {
    "en": """
        a about am an and any are as at be been being but by can could define definition did
        do does explain for from get gets got had happen happens has have how i if in into
        is it its m many may me mean meaning means much must my need of on or our please s
        should so some still than that the their them then there these they this those to was we
        actually clarification exactly interact interacting interaction interactions interacts
        question really regarding versus vs
        what whats when where which while who why will with work works would you your
    """,
    "pt": """
        a acontece ainda ao aos as com como consigo da das de definição deve devo dizer do dos e ela
        elas ele eles em entre era essa esse esta estar este eu explica faz fazer foi funciona
        funcionam há isso já mas me meu meus minha minhas na nas no nos o onde oq oque os ou para
        pela pelo pode podem por porque posso pra precisa preciso q quais qual quando quanta quantas
        quanto quantos que quem quer são se ser serve seu seus significa significado sua suas tem
        tenho ter um uma vai você
    """,
    "de": """
        aber als am an auch auf aus bedeutet bedeutung bei beim bin bis da dann darf darfst das dass
        dein deine deinem deinen deiner dem den denn der des die diese dieser dieses dir du durch
        dürfen eigentlich ein eine einem einen einer eines er erkläre erklärung es für funktionieren
        funktioniert geht genau gibt habe haben hat heißt ich ihn ihr ihre im in ins ist kann kannst
        können macht man mein meine meinem meinen meiner mich mir mit muss müssen noch ob oder
        passiert sein seine sich sie sind so um und viel viele vielen vom von wann warum was welche
        welcher welches wenn wer werden wie wieviel wieviele wird wo wofür zu zum zur
        also bitte damit denen diesem diesen doch einfach etwas hab hätte ihm ihren ihrer
        ja jetzt könnte meines möchte mal schon seinem seinen seiner soll sollen sollte uns
        unser unsere war weil wieso weshalb will wir wollen worden wurde wurden überhaupt
    """,
}
STOP_WORDS = {
    language: frozenset(words_of(f"{text} {spelt_out(text)}")) for language, text in _WORDS.items()
}


def without_stop_words(words: list[str], language: str) -> list[str]:
    """The words that carry meaning; all of them, if none does."""
    return [word for word in words if word not in STOP_WORDS[language]] or words
