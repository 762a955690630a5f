"""Tells when a text is plainly not English. In doubt it is English: a wrong "no" would skip the models."""

import regex

from reticent.analysis.lexicon import word_set
from reticent.analysis.tokens import LINK_OR_HANDLE

_ENGLISH = word_set(
    """the and my you your that this with have has had are were it it's its i'm im i've don't dont can't not for from of
    they she he his our their what when who how why just but be been would could about out up like got get at if there
    them him we one some love happy day today very really live years old going new good"""
)
# Short words that other languages use too. They count for English only when the text has few foreign words.
_SHARED = word_set("i a is in on to me so no an as am was her all also will do by")

# The commonest words of other languages in the Latin script, less those that are everyday English words.
_FOREIGN = word_set(
    """el la los las una uno un que qué de del en es está estoy soy tengo por para pero con muy más mi mis yo y se su lo
    le como cuando porque hoy años vivo este esta eso hay nada todo gracias hola tiene fue al
    não uma um eu você meu minha com mas muito estou tenho sou moro em da das dos na ao isso foi hoje anos ele ela é os
    je tu il elle nous vous ils les des du une et est suis pas pour avec dans sur qui ce cette mon mes ma mais très au
    j'ai c'est j'habite ans aux été ne où à
    ich und ist nicht ein eine einen der dem mit auf für von zu sich auch aber wir mein meine habe bin sind wie noch
    nach bei heute sehr jahre wohne dass sie wird mir mich oder aus ja
    di che non sono ho gli della nel alla mio mia anche questo molto anni oggi più è ha perché ci si
    ik het een niet van dat mijn op voor maar ook zijn heb naar jij wij jaar woon deze heeft
    jag och att det är inte på har som för min mitt ett jeg og ikke er til av af bor år
    nie się jest że jestem mam mnie jak ale czy moja mój bardzo tak lat w z
    jsem jsou není mám že já sunt și nu cu în să pe din că îmi
    bir ve bu için çok ile benim değil ama gibi daha bugün
    yang saya aku tidak ini itu dengan untuk ke dari ada sudah tahun kamu akan
    ang ng mga ako sa ko hindi ka lang naman siya yung
    olen että ei minä mutta kun se oli az egy hogy nem és vagyok
    tôi là và của không có một được người kwa ya wa mimi sana katika
    hai hain mera meri mujhe nahi aur ki hoon mein kya"""
)
_WORD = regex.compile(r"(?<![#\p{L}\p{M}])\p{L}[\p{L}\p{M}]*+(?:'\p{L}++)?")
_OTHER_SCRIPT = regex.compile(r"[\p{L}--[\p{Latin}\p{Common}]]", regex.V1)
_DENSE_SCRIPT = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
_LATIN = regex.compile(r"\p{Latin}")


def _words(text: str) -> list[str]:
    return _WORD.findall(LINK_OR_HANDLE.sub(" ", text).replace("’", "'"))


def _foreign(words: list[str]) -> bool:
    lower = [word.lower() for word in words]
    english = sum(word in _ENGLISH for word in lower)
    letters = "".join(words)
    other_script = len(_OTHER_SCRIPT.findall(letters)) + 2 * len(_DENSE_SCRIPT.findall(letters))
    if other_script >= 4 and other_script > len(_LATIN.findall(letters)):
        return english < 2

    # Names such as "Los Angeles" or "José" say nothing of the language around them.
    plain = [word.lower() for at, word in enumerate(words) if at == 0 or not word.istitle()]
    foreign = [word for word in plain if word in _FOREIGN or not word.isascii()]
    shared = sum(word in _SHARED for word in lower)
    needed = max(3 if len(words) > 5 else 2, 3 * english + shared)
    return len(foreign) >= needed and len(set(foreign)) > 1 and len(foreign) >= 0.15 * len(words)


def _english(words: list[str]) -> bool:
    english = sum(word.lower() in _ENGLISH for word in words)
    return english >= 4 and english > sum(word.lower() in _FOREIGN for word in words)


def plainly_not_english(text: str) -> bool:
    """One English passage is enough to have the whole text read."""
    passages = (text[start : start + 120] for start in range(0, len(text), 60))
    return not any(_english(_words(passage)) for passage in passages) and _foreign(_words(text))
