"""Just enough English grammar to swap a phrase and leave a sentence."""

from dataclasses import dataclass

import regex

from reticent.analysis.lexicon import word_set
from reticent.analysis.report import Edit

POSSESSIVES = word_set("my our his her their your ur")
ARTICLES = word_set("a an the this that these those some another no any every")
PREPOSITIONS = word_set(
    """of in on at to for from with w by about after before during since through without into over under around near
    like as than against until till towards despite"""
)
PRONOUNS = word_set(
    """i i'm im i've ive i'd i'll me we we're we've us you you're he he's she she's they they're him them it it's"""
)
VERBS = word_set(
    """am is are was were be been being has have had having do does did don't doesn't didn't can can't could will won't
    would should may might must get gets got getting go goes went gone make makes made take takes took taken taking
    keep keeps kept feel feels felt say says said tell tells told think thought know knew want wants need needs love
    loves hate hates give gives gave come comes came see saw seen find found lose lost leave left put run ran hit quit
    start starts stop stops help helps suck sucks hurt hurts work works mean means seem seems use isn't wasn't aren't
    began became pay paid buy bought spent sold met beat broke caught try meet miss visit"""
)
LINKS = word_set("and & or but so because cause if when while where which who whom whose though although yet then that")
ADVERBS = word_set(
    """not never just still also too very really always already ever even again now today tonight tomorrow yesterday
    here there soon ago last next back up down out off all almost once twice every each how what why rn lol anymore
    myself right sometimes first no yes"""
)
CLOSED = POSSESSIVES | ARTICLES | PREPOSITIONS | PRONOUNS | VERBS | LINKS | ADVERBS

WORD = regex.compile(r"[\p{L}\p{N}&][\p{L}\p{M}\p{N}'’-]*")
_WORD_BEFORE = regex.compile(r"(?r)(?<![\w#@'’-])([\p{L}\p{N}&][\p{L}\p{M}\p{N}'’-]*)/? +")
_WORD_AFTER = regex.compile(rf" +({WORD.pattern})")
_COPULA = regex.compile(
    r"(?<=\b(?:am|is|are|was|were|be|been|being|feel|feels|felt|feeling|get|got|getting|became|i['’]?m|s?he['’]s"
    r"|(?:we|they|you)['’]re)(?: (?:\w+ly|not|also|now|both|already|just|still))? )",
    regex.IGNORECASE,
)
_VERB_OR_ADVERB = regex.compile(r"\w*[aeiouy]\w*(?:ed|ly|ing)$")
_IRREGULAR_PAST = word_set(
    "got had was were went took made lost left broke gave did met came found quit hit beat threw slept"
)
_BEFORE_A_VERB = word_set("i we you he she they will would can could should might must don't didn't never")
_OBJECTS = word_set("me him us them")
_PAST_FORMS = {"have": "had", "make": "made", "deal": "dealt", "get": "got"}


def plain(word: str) -> str:
    return word.lower().replace("’", "'")


def words_of(text: str) -> list[str]:
    return [plain(word) for word in WORD.findall(text)]


def conjugate(verb: str, like: str) -> str:
    """`verb` in the form of the word `like`."""
    like = plain(like)
    if like.endswith("ing"):
        return verb.removesuffix("e") + "ing"
    if like.endswith("ed") or like in _IRREGULAR_PAST:
        return _PAST_FORMS.get(verb, verb.removesuffix("e") + "ed")
    if like.endswith("s") and not like.endswith("ss"):
        return "has" if verb == "have" else verb + ("es" if verb.endswith("ch") else "s")
    return verb


@dataclass(frozen=True)
class Removal(Edit):
    """An edit that only takes words out. Its text, if any, is the capital or article that the next word needs."""

    gone: str


@dataclass(frozen=True)
class Spot:
    """A sentence and the range in it that gives something away. Edits made from it count from the sentence's start."""

    text: str
    start: int
    end: int
    other: bool = False

    @property
    def words(self) -> str:
        return self.text[self.start : self.end]

    def before(self, position: int) -> tuple[str, int]:
        """The word that ends just before `position`, and its start. Punctuation in between gives no word."""
        match = _WORD_BEFORE.match(self.text, 0, position)
        return (plain(match[1]), match.start()) if match else ("", position)

    def after(self, position: int) -> tuple[str, int]:
        match = _WORD_AFTER.match(self.text, position)
        return (plain(match[1]), match.end()) if match else ("", position)

    def determiner(self, start: int) -> tuple[str, int]:
        """The determiner of the noun at `start`, across up to four adjectives, and where the noun phrase starts."""
        position = start
        for _ in range(5):
            word, position = self.before(position)
            if word in POSSESSIVES or word in ARTICLES or (word.endswith("'s") and word not in CLOSED):
                if word == "that" and position and self.before(position)[0] not in PREPOSITIONS:
                    break
                return word, position
            if not word or (word in CLOSED and word not in ("very", "first", "last", "next", "now")):
                break
            if word.endswith("s") and not word.endswith(("ss", "us", "ys")) and word != "years":
                break  # a plural or a verb, so an earlier determiner is another noun's
        return "", start

    def modifies_next(self, end: int) -> bool:
        """Whether the noun that ends at `end` describes another, as in "wedding dress"."""
        word = self.after(end)[0]
        return word.isalpha() and word not in CLOSED and not _VERB_OR_ADVERB.match(word)

    def follows_copula(self, position: int) -> bool:
        return bool(_COPULA.match(self.text, position))

    def acts_as_verb(self, start: int, end: int) -> bool:
        return self.before(start)[0] in _BEFORE_A_VERB or self.after(end)[0] in _OBJECTS

    def replace(self, start: int, end: int, wording: str) -> Edit:
        """Keeps a sentence's capital, and makes a preceding "a" or "an" agree."""
        article, article_start = self.before(start)
        if article in ("a", "an") and wording:
            start, wording = article_start, with_article(wording)
        opens = not regex.search(r"[\p{L}\p{N}]", regex.sub(r"@\w+", "", self.text[:start]))
        if opens and not self.text[start : start + 1].islower() and not self.text.islower():
            wording = wording[:1].upper() + wording[1:]
        return Edit(start, end, wording)

    def remove(self, start: int, end: int) -> Removal:
        edit = self._closing_up(start, end)
        return Removal(edit.start, edit.end, edit.text, self.text[start:end].strip(" ,;:-–—"))

    def _closing_up(self, start: int, end: int) -> Edit:
        """Takes the spaces, commas and brackets that would be left dangling too."""
        head, tail = self.text[:start], self.text[end:]
        if regex.search(r"[(\[]\s*$", head) and (closing := regex.match(r"\s*[)\]]", tail)):
            return self._closing_up(len(head.rstrip()) - 1, end + closing.end())
        following = regex.match(r"(?:[\s,;:]|[-–—] )*", tail)
        rest = tail[following.end() :] if following else tail
        if not regex.search(r"[\p{L}\p{N}]", head):
            rest = rest if head.strip() else rest.lstrip(".!?… ")
            stop = len(self.text) - len(rest)
            if self.text[start : start + 1].isupper() and rest[:1].islower():
                return Edit(start, stop + 1, rest[0].upper())
            return Edit(start, stop, "")
        word, stop = self.after(end)
        if word and self.before(start)[0] in ("a", "an"):
            return self.replace(start, stop, self.text[end:stop].strip())
        ends_clause = not rest or rest[0] in ".!?…)" or tail.lstrip()[:1] in (",", ";")
        if ends_clause:
            return Edit(len(head.rstrip(" ,;:-–—")), end, "")
        return Edit(len(head.rstrip(" ")) if tail[:1] == " " else start, end, "")


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"
