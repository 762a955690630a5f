"""WordPiece tokens for the encoders, each with its code-point offsets in the text as given."""

from dataclasses import dataclass

import regex
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from reticent.analysis.runtime import MODELS, once, reading

VOCABULARY = MODELS / "vocab.txt"
VOCABULARY_SIZE = 30522
PAD, CLS, SEP = 0, 101, 102
MAX_TOKENS = 512

# A link or an @handle is one token, whatever it spells: the training posts have theirs masked.
LINK, HANDLE = "†", "‡"
LINK_OR_HANDLE = regex.compile(r"(?P<link>https?://\S+)|(?<!\w)@\w+")

# An emoji would turn the word it touches into [UNK], Markdown's emphasis marks are noise, and surrogates are not UTF-8.
_BLANK = regex.compile(r"[\p{Cs}\p{Emoji_Modifier}\p{Regional_Indicator}*`~_†‡]|(?![©®‼⁉])\p{Extended_Pictographic}")
_STRAIGHT_QUOTES = str.maketrans("‘’ʼ´“”", "''''\"\"")


@dataclass(frozen=True)
class Tokens:
    """`ids` runs from [CLS] to [SEP]. `offsets` is as long; those two tokens have the empty range (0, 0)."""

    ids: list[int]
    offsets: list[tuple[int, int]]


@once
def tokenizer() -> Tokenizer:
    with reading(VOCABULARY):
        wordpiece = Tokenizer(models.WordPiece.from_file(str(VOCABULARY), unk_token="[UNK]"))
        if wordpiece.get_vocab_size() != VOCABULARY_SIZE:
            raise ValueError("wrong size")
    wordpiece.normalizer = normalizers.Sequence([normalizers.NFKC(), normalizers.BertNormalizer(lowercase=True)])
    wordpiece.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    return wordpiece


def tokenize(text: str) -> Tokens:
    """Every replacement keeps the text's length, so the tokenizer's offsets hold for the original."""
    plain = _BLANK.sub(" ", text).translate(_STRAIGHT_QUOTES)
    masked_ends = {}
    for match in LINK_OR_HANDLE.finditer(text):
        start, end = match.span()
        plain = plain[:start] + (LINK if match["link"] else HANDLE).ljust(end - start) + plain[end:]
        masked_ends[start] = end
    encoding = tokenizer().encode(plain)
    room = MAX_TOKENS - 2
    offsets = [(start, masked_ends.get(start, end)) for start, end in encoding.offsets[:room]]
    return Tokens([CLS, *encoding.ids[:room], SEP], [(0, 0), *offsets, (0, 0)])


def word_tokens(tokens: Tokens) -> list[list[int]]:
    """The positions of each word's tokens. A punctuation mark is a word too."""
    words: list[list[int]] = []
    spelling = tokenizer().id_to_token
    for position, token in enumerate(tokens.ids[1:-1], 1):
        if (spelling(token) or "").startswith("##"):
            words[-1].append(position)
        else:
            words.append([position])
    return words
