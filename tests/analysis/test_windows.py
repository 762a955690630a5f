import random

from hypothesis import given
from hypothesis import strategies as st

from reticent.analysis.tokens import tokenize
from reticent.analysis.windows import WINDOW_CHARACTERS, sentences, windows

PIECES = [
    "word",
    "Dr.",
    "end.",
    "what?",
    "and",
    "so,",
    "\n",
    "\r\n",
    "\n\n",
    "> ",
    " ",
    " ",
    "😀",
    "é",
    "\ud83d",
    "x" * 70,
]
texts = st.lists(st.sampled_from(PIECES), max_size=300).map("".join)


def prose(count):
    rng = random.Random(0)
    words = ["river", "stone", "cloud", "maple", "seven", "under", "quiet", "lamp", "orange", "walk"]
    return " ".join(" ".join(rng.choices(words, k=rng.randint(4, 16))) + "." for _ in range(count))


def cut(text, ranges):
    return [text[start:end] for start, end in ranges]


@given(texts)
def test_windows_are_short_and_cover_everything_in_order(text):
    pieces = cut(text, windows(text))
    assert all(0 < len(piece) <= WINDOW_CHARACTERS for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_a_tweet_is_one_window():
    assert len(windows(prose(20)[:280])) == 1


def test_windows_end_at_sentence_ends():
    text = prose(100)
    assert all(piece.endswith(".") for piece in cut(text, windows(text)))


def test_an_edit_moves_no_distant_boundary():
    text = prose(200)
    for position in 0, len(text) // 2:
        edited = text[:position] + "one more long clause goes in right here " + text[position:]
        assert len(set(cut(edited, windows(edited))) - set(cut(text, windows(text)))) <= 3


def test_repeated_words_do_not_shatter_into_tiny_windows():
    assert len(windows("ha " * 10_000)) < 250


def test_a_quotation_has_its_own_window():
    text = "> I am 40\n> and tired\nSame."
    assert cut(text, windows(text)) == ["> I am 40\n> and tired", "Same."]


def test_sentences_skip_abbreviations():
    text = "Dr. Lee is in St. Paul. Is she? yes\nno"
    assert cut(text, sentences(text)) == ["Dr. Lee is in St. Paul.", "Is she?", "yes", "no"]


def test_token_offsets_index_the_original():
    text = "😀İndia\ud83d **bold**😭sad @someone https://example.org/a_b"
    assert cut(text, tokenize(text).offsets[1:-1]) == ["İndia", "bold", "sad", "@someone", "https://example.org/a_b"]
