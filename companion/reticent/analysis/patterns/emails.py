"""E-mail addresses, also with "at" and "dot" spelled out."""

from collections.abc import Iterator

import regex

from reticent.analysis.lexicon import word_set
from reticent.analysis.patterns.cues import Cue
from reticent.analysis.windows import Range

_PLAIN = regex.compile(
    r"(?<![\p{L}\p{N}.%+@/-]|[\p{L}\p{N}]_)(?P<local>[\p{L}\p{N}][\w.%+-]{0,63}+)"
    r"@(?:[\p{L}\p{N}-]{1,63}+\.){1,6}(?P<top>\p{L}{2,24}+)(?![\p{N}@]|:\S*/)"
)
_DOT = r"(?: ?[\[({<] ?(?:dot|\.) ?[\])}>] ?| dot |\.)"
_AT = r"(?: ?[\[({<] ?(?:at|@) ?[\])}>] ?| at | ?@ ?)"
_SPELLED = regex.compile(
    rf"(?<![\w.@'’-])(?P<local>[\w+-]{{1,40}}+(?:(?:{_DOT}| underscore )[\w+-]{{1,40}}+){{0,3}})(?P<at>{_AT})"
    rf"(?P<domain>[a-z\d-]{{2,40}}+)(?:{_DOT}[a-z\d-]{{2,40}}+){{0,2}}{_DOT}"
    r"(?:com|org|net|edu|gov|io|me|co|info|dev|uk|us|ca|au|nz|ie|de|fr|nl|es|eu|ch|se|za|in|it)(?![\w/])",
    regex.IGNORECASE,
)
_HAS_AT = regex.compile(r"@|\bat\b", regex.IGNORECASE)
_HAS_DOT = regex.compile(r"\w\.\w|\bdot\b|\.\W?[\])}>]", regex.IGNORECASE)
_FILE_TYPES = word_set("png jpg jpeg gif svg webp js ts css json service")
_DESKS = word_set("noreply no-reply donotreply support help abuse postmaster git")
_PROVIDERS = word_set("gmail googlemail hotmail outlook yahoo icloud proton protonmail aol gmx fastmail tutanota")
# Words that come before "at some-site dot com" in ordinary prose.
_PROSE = word_set(
    """me us him her them it is are was you i we look looking looked work works worked working job available online out
    up more here now back over account address email mail one free live sale tickets info details support team form
    shop found find order apply register login in on and or article story page news people folks"""
)
_MAIL = Cue(r"e-?mail(?:ed)?|mail|reach|contact|write|message|send|inbox|hmu")


def find(text: str) -> Iterator[Range]:
    if "@" in text:
        for match in _PLAIN.finditer(text):
            if match["top"].lower() not in _FILE_TYPES and match["local"].lower() not in _DESKS:
                yield match.span()
    if not (_HAS_AT.search(text) and _HAS_DOT.search(text)):
        return
    for match in _SPELLED.finditer(text):
        local, at = match["local"].lower(), match["at"].strip().lower()
        if match["at"] == "@" and " " not in match[0] and not regex.search(r"[\[({<]", match[0]):
            continue  # written plainly, and judged above
        disguised = at not in ("at", "@") or match["at"] == "@"
        likely = match["domain"].lower() in _PROVIDERS or " dot " in local or _MAIL.before(text, match.start())
        if local not in _DESKS and (disguised or (likely and local not in _PROSE)):
            yield match.span()
