"""Card, bank and national ID numbers. Each passes its check digit or has a word beside it that names it."""

import importlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import regex

from reticent.analysis.patterns.cues import ALONE_AFTER, ALONE_BEFORE, Cue
from reticent.analysis.windows import Range


def _valid(module: str) -> Callable[[str], bool]:
    """A python-stdnum validator, imported when a draft first needs it."""
    return lambda number: importlib.import_module(f"stdnum.{module}").is_valid(regex.sub(r"[ .-]", "", number))


def _has_digits(number: str) -> bool:
    return sum(map(str.isdigit, number)) >= 5


@dataclass(frozen=True)
class Kind:
    shape: regex.Pattern[str]
    valid: Callable[[str], bool]
    cue: Cue | None


def _kind(shape: str, valid: Callable[[str], bool] = _has_digits, cue: str | None = None) -> Kind:
    pattern = regex.compile(f"{ALONE_BEFORE}(?:{shape}){ALONE_AFTER}", regex.IGNORECASE)
    return Kind(pattern, valid, Cue(cue) if cue else None)


_ISSUER = r"(?=4|5[1-5]|2[2-7]|3[04-8]|6[0245])"
_GROUPED_CARD = r"\d{4}([ -])\d{4}\1\d{4}\1\d{4}|\d{4}([ -])\d{6}\2\d{4,5}"
_CARD = r"card|visa|mastercard|amex|debit|credit|cc"
_NAMED = r"(?: card)?(?: number| no\.?| num| id)?(?: is| was)?[ :#=-]*$"

_KINDS = (
    _kind(
        rf"(?<!\d ){_ISSUER}(?:{_GROUPED_CARD})(?! \d{{4}}\b)|(?:4\d|5[1-5]|2[2-7]|6[05])\d{{14}}|3[47]\d{{13}}",
        _valid("luhn"),
    ),
    _kind(rf"{_GROUPED_CARD}|\d{{13,19}}", _valid("luhn"), _CARD),
    _kind(r"(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}"),  # US Social Security
    _kind(r"\d{3}[ -]?\d\d[ -]?\d{4}", cue=r"ssn|social security|my social|ss#|itin"),
    _kind(r"(?!bg|gb|kn|nk|nt|tn|zz)[a-ceghj-pr-tw-z][a-ceghj-npr-tw-z](?:\d{6}| \d\d \d\d \d\d )[a-d]"),  # UK NI
    _kind(r"[a-z]{2} ?\d\d ?\d\d ?\d\d ?[a-d]", cue=r"national insurance|ni|nino"),
    _kind(r"\d{3}[ -]?\d{3}[ -]?\d{4}", _valid("gb.nhs"), "nhs"),
    _kind(r"\d{3}[ -]?\d{3}[ -]?\d{3}", _valid("ca.sin"), "sin|social insurance"),
    _kind(r"\d{3} ?\d{3} ?\d{2,3}", _valid("au.tfn"), "tfn|tax file"),
    _kind(r"\d{4}[ -]?\d{4}[ -]?\d{4}", _valid("in_.aadhaar"), "aadhaa?r"),
    _kind(r"[a-z]{5}\d{4}[a-z]", _valid("in_.pan"), "pan"),
    _kind(r"\d{3}\.\d{3}\.\d{3}-\d\d", _valid("br.cpf")),
    _kind(r"\d{8}-?[a-z]", _valid("es.dni"), "dni|nif"),
    _kind(r"\d{9}", _valid("us.rtn"), "routing|aba"),
    _kind(r"\d\d[ -]?\d\d[ -]?\d\d", cue=rf"(?:sort ?code|bsb){_NAMED}"),
    _kind(
        r"\d{6,17}|\d{3,6}(?:[ -]\d{3,6}){1,3}",
        cue=r"(?:account|acct|acc|a/c|checking|savings)(?: number| no\.?| num| ?#)(?: is)?[ :#]*$",
    ),
    _kind(r"\d{8,17}", cue=rf"(?:account|acct|acc|a/c){_NAMED}"),
    _kind(
        r"[a-z\d]{6,18}|[a-z]{0,2}\d{2,6}(?:[ -]\d{2,6}){1,3}",
        cue=(
            r"(?:passport|driv(?:er['’]?s?|ing) licen[cs]e|(?:national|student|tax|personal|employee) id"
            rf"|medicare){_NAMED}"
        ),
    ),
)
_IBAN = regex.compile(rf"{ALONE_BEFORE}[a-z]{{2}}\d\d(?: ?[a-z\d]){{11,30}}", regex.IGNORECASE)
_DIGIT_RUN = regex.compile(r"\d(?:[ .-]?\d){3}")
_NOT_PERSONAL = Cue(r"(?:order|tracking|serial|part|model|isbn|imei|invoice|ref|sku|build|seed)" + _NAMED)


def _ibans(text: str) -> Iterator[Range]:
    """The pattern may run on into the next words, so each word end is tried as the number's end."""
    for match in _IBAN.finditer(text):
        for end in range(match.end(), match.start() + 14, -1):
            at_word_end = text[end - 1] != " " and not text[end : end + 1].isalnum()
            if at_word_end and _valid("iban")(text[match.start() : end]):
                yield match.start(), end
                break


def find(text: str) -> Iterator[Range]:
    if not _DIGIT_RUN.search(text):
        return
    yield from _ibans(text)
    for kind in _KINDS:
        for match in kind.shape.finditer(text):
            named = kind.cue.before(text, match.start()) if kind.cue else not _NOT_PERSONAL.before(text, match.start())
            if named and kind.valid(match[0]):
                yield match.span()
