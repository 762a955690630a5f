from datetime import UTC, datetime, timedelta

import pytest

import reticent
from reticent.analysis.inputs import Comment
from reticent.analysis.notices import PERSONAL, thread_sentence
from reticent.analysis.thread import PeerFeatures, Thread, peer_features

FEELING = "I feel so lonely and ashamed, and I cry myself to sleep because I hate how I feel."
FACT = "I worked as a nurse for ten years and my husband and I have three kids."
IMPERSONAL = "You should restart the router and try the other cable."
NOW = datetime(2026, 3, 1, tzinfo=UTC)


def scores(text):
    return reticent.check(text).to_dict()["disclosure"]


def comments(*texts):
    return [{"text": text} for text in texts]


def test_it_tells_feelings_from_facts():
    feeling, fact, neither = scores(FEELING), scores(FACT), scores(IMPERSONAL)
    assert feeling["emotional"] > 0.5 > fact["emotional"]
    assert fact["informational"] > 0.5 > max(neither.values())


def test_a_long_draft_scores_its_most_personal_window():
    assert scores(f"{IMPERSONAL}\n\n" * 20 + f"{FACT} {FACT} {FACT}")["informational"] > 0.5


@pytest.mark.parametrize("text", ["", "?!", f"> {FEELING}"])
def test_the_writer_is_not_in_an_empty_draft_or_a_quotation(text):
    assert scores(text) == {"emotional": 0, "informational": 0}


def test_a_very_personal_draft_gets_a_quiet_note_and_is_not_held():
    report = reticent.check(FEELING)
    assert (report.level, report.hold, report.notices) == ("note", False, (PERSONAL,))


@pytest.mark.parametrize("text", [IMPERSONAL, f"{FEELING} I have diabetes."])
def test_the_note_is_not_for_impersonal_drafts_or_those_with_a_serious_aspect(text):
    assert reticent.check(text).notices == ()


def test_the_thread_is_mentioned_only_when_the_draft_discloses_too():
    thread = comments(FACT, FEELING, IMPERSONAL, FACT)
    report = reticent.check(FACT, thread=thread).to_dict()
    assert report["thread"] == {"considered": 4, "disclosing": 3}
    assert report["notices"] == ["3 of the 4 comments above share something personal."]
    assert reticent.check(IMPERSONAL, thread=thread).notices == ()
    assert reticent.check(FACT, thread=comments(IMPERSONAL)).notices == ()


def test_only_the_last_four_of_10000_comments_count():
    thread = comments(*[FACT] * 9997, IMPERSONAL * 5000, "", "Mi hermana vive en Madrid y yo tengo un perro.")
    assert reticent.check("Thanks", thread=thread).to_dict()["thread"] == {"considered": 4, "disclosing": 1}


@pytest.mark.parametrize(
    ("thread", "expected"),
    [
        (Thread(1, 1), "The comment above shares something personal."),
        (Thread(3, 1), "1 of the 3 comments above shares something personal."),
    ],
)
def test_the_sentence_is_grammatical(thread, expected):
    assert thread_sentence(thread) == expected


def test_peer_features():
    above = [
        Comment("", "ana", NOW - timedelta(days=3)),
        Comment("", "me", NOW - timedelta(hours=12), mine=True),
        Comment("", "ana", NOW - timedelta(hours=6)),
    ]
    assert peer_features(above, [True, True, False], NOW) == PeerFeatures(2, True, 2, False, 0.5, 0.25)
    assert peer_features(above[:1], [True], NOW) == PeerFeatures(1, False, 2, True, 1, 1)


def test_peer_features_need_no_author_or_sane_time():
    above = [Comment(""), Comment("", time=NOW + timedelta(days=9))]
    assert peer_features(above, [True, False], NOW) == PeerFeatures(1, False, 3, False, 1, 0)
    assert peer_features([], [], NOW) == PeerFeatures(0, False, 1, False, 1, 1)
