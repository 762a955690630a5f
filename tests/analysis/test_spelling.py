import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reticent
from reticent.analysis.spelling import Speller, shipped_speller
from reticent.analysis.tokens import tokenize

SPELLER = Speller(["married", "marked", "diabetes", "catholic"], ["marred"])


@pytest.mark.parametrize("typed", ["diabets", "diabbetes", "diabetse", "diabetws", "DIABETS", "Diabetse"])
def test_one_slip_is_mended(typed):
    assert SPELLER.meant(typed) == "diabetes"


@pytest.mark.parametrize("typed", ["married", "marred", "Maried", "marRied1", "diaBets", "dibets", "fiabetes"])
def test_real_words_names_and_wilder_spellings_are_left(typed):
    assert SPELLER.meant(typed) is None


def test_the_likelier_word_wins():
    assert SPELLER.meant("markied") == "married"


def test_a_mended_word_keeps_its_place():
    text = "so, diabetse and maried"
    mended = SPELLER.mend(text, tokenize(text))
    assert mended.ids == tokenize("so, diabetes and married").ids
    assert [text[start:end] for start, end in mended.offsets[1:-1]] == ["so", ",", "diabetse", "and", "maried"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(["pregnat", "divorse", " ", "😂", "\u200b", "é", "#", "ﬁancee", "@a", "\n"])))
def test_offsets_stay_in_order_and_in_the_text(parts):
    text = "".join(parts)
    mended = shipped_speller().mend(text, tokenize(text))
    assert len(mended.ids) == len(mended.offsets)
    assert mended.offsets[1:-1] == sorted(mended.offsets[1:-1])
    assert all(0 <= start <= end <= len(text) for start, end in mended.offsets)


def test_a_misspelt_disclosure_is_underlined_as_typed():
    (finding,) = [each for each in reticent.check("I have epilespy").findings if each.aspect == "health_condition"]
    assert [span.text for span in finding.spans] == ["epilespy"]
