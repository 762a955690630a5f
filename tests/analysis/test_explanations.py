import pytest

import reticent
from reticent.analysis.frames.explain import explain
from reticent.analysis.frames.frame import Element, Frame
from reticent.analysis.frames.parser import shipped_parser
from reticent.analysis.frames.plain_words import DETAILS, FACTS, PERSON_FRAMES, PERSON_ROLES
from reticent.analysis.report import Finding, Span
from reticent.analysis.taxonomy import ASPECTS


def explained(text, aspect, about, words, target, score=0.9, **roles):
    def place(part):
        return text.index(part), text.index(part) + len(part)

    frame = Frame("Any", *place(target), tuple(Element(role, *place(part), score) for role, part in roles.items()))
    frames = [Frame("Kinship", *place("sister")), frame] if "sister" in text else [frame]
    return explain(Finding(aspect, about, 0.9, "model", (Span(*place(words), words),)), text, frames)


def test_it_says_who_and_what():
    found = explained("My sister has cancer", "health_condition", "other", "cancer", "cancer", Patient="My sister")
    assert found == "who: my sister · condition: cancer"


def test_a_role_narrows_a_wide_span_to_the_fact():
    text = "We are flying to Rome"
    found = explained(text, "planned_place", "self", text, "flying", Driver="We", Goal="to Rome")
    assert found == "who: you · going to: Rome"


def test_the_writer_is_you_and_details_follow():
    text = "I moved to Leeds last May"
    found = explained(text, "home_location", "self", "Leeds", "moved", Theme="I", Goal="to Leeds", Time="last May")
    assert found == "who: you · home: Leeds · when: last May"


@pytest.mark.parametrize(
    ("about", "roles", "score"),
    [
        ("self", {"Patient": "My sister"}, 0.9),
        ("other", {"Patient": "I"}, 0.9),
        ("other", {"Patient": "My sister"}, 0.3),
        ("other", {"Patient": "It"}, 0.9),
        ("other", {"Patient": "my hair"}, 0.9),
        ("other", {"Explanation": "My sister"}, 0.9),
        ("other", {}, 0.9),
    ],
)
def test_it_is_silent_when_the_parse_disagrees_is_unsure_or_adds_nothing(about, roles, score):
    text = "I cut my hair. It seems My sister has cancer"
    assert explained(text, "health_condition", about, "cancer", "cancer", score, **roles) is None


def test_a_denial_is_not_turned_into_a_fact():
    assert explained("I don't have cancer", "health_condition", "self", "cancer", "cancer", Patient="I") is None


def test_the_tables_name_real_aspects_and_roles():
    assert set(shipped_parser().frames) >= PERSON_FRAMES
    assert set(FACTS) <= set(ASPECTS)
    assert {*PERSON_ROLES, *DETAILS, *(role for _, roles in FACTS.values() for role in roles)} <= {
        role for roles in shipped_parser().roles for role in roles
    }


@pytest.mark.parametrize(
    ("text", "aspect", "expected"),
    [
        ("My sister has cancer.", "health_condition", "who: my sister · condition: cancer"),
        ("I live in Denver.", "home_location", "who: you · home: Denver"),
    ],
)
def test_a_report_carries_the_explanation(text, aspect, expected):
    findings = reticent.check(text).to_dict()["findings"]
    assert [finding["explanation"] for finding in findings if finding["aspect"] == aspect] == [expected]
