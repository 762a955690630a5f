from datetime import UTC, datetime, timedelta

import pytest

import reticent
from reticent.analysis.preferences import Preferences

DIABETES = "I was diagnosed with diabetes"


def actions(text, preferences, **context):
    return {f.aspect: f.action for f in reticent.check(text, preferences=preferences, context=context).findings}


@pytest.mark.parametrize(
    ("context", "expected"),
    [
        ({"site": "old.reddit.com", "community": "r/Diabetes"}, None),
        ({"site": "www.reddit.com", "community": "pics"}, "note"),
        ({"site": "x.com", "community": "diabetes"}, "underline"),
        ({}, "underline"),
    ],
)
def test_the_narrowest_rule_wins(context, expected):
    rules = [
        {"aspect": "health_condition", "action": "off", "site": "reddit.com", "community": "diabetes"},
        {"aspect": "health_condition", "action": "note", "site": "reddit.com"},
        {"aspect": "health_condition", "action": "underline"},
    ]
    assert actions(DIABETES, {"rules": rules}, **context).get("health_condition") == expected


@pytest.mark.parametrize(("preset", "action"), [("relaxed", "note"), ("balanced", "underline"), ("strict", "hold")])
def test_presets(preset, action):
    assert actions("I'm 34 years old", {"sensitivity": preset}) == {"age": action}


def test_a_rule_can_be_taken_back():
    rule = {"aspect": "age", "site": "twitter.com"}
    muted = Preferences().changed(rule={**rule, "action": "off"})
    assert muted.to_dict()["rules"] == [{"aspect": "age", "site": "x.com", "action": "off"}]
    assert muted.changed(rule={**rule, "action": None}) == Preferences()


@pytest.mark.parametrize(
    ("word", "text", "expected"),
    [
        ("Zoë", "😀 ZOE and zoe\u0308's kite, not zoetrope", ["ZOE", "zoe\u0308"]),
        ("soren", "İ saw Søren", ["Søren"]),
        ("Elm Street", "on elm\nstreet #ElmStreet", ["elm\nstreet", "ElmStreet"]),
        ("Straße", "die STRASSE ist nicht so weit von hier", ["STRASSE"]),
        ("<b>.*", "a <b>.* b <b>c", ["<b>.*"]),
        ("さくら", "今日はさくらと公園に行きます", ["さくら"]),
        ("Mia", "M\u200bia", ["M\u200bia"]),
    ],
)
def test_watched_words_are_held_in_any_case_or_accent(word, text, expected):
    report = reticent.check(text, preferences={"watchlist": [word], "sensitivity": "relaxed"})
    (finding,) = (f for f in report.findings if f.aspect == "watchlist")
    assert [span.text for span in finding.spans] == expected
    assert report.hold
    assert finding.suggestions


@pytest.mark.parametrize(("hours", "paused"), [(1, True), (-1, False)])
def test_a_pause_ends(hours, paused):
    until = (datetime.now(UTC) + timedelta(hours=hours)).isoformat()
    report = reticent.check(DIABETES, preferences={"paused_until": until})
    assert (report.paused, report.hold) == (paused, not paused)


def test_pausing_one_site_leaves_the_others():
    assert not actions(DIABETES, {"paused_sites": ["reddit.com"]}, site="old.reddit.com")
    assert actions(DIABETES, {"paused_sites": ["reddit.com"]}, site="x.com")


@pytest.mark.parametrize(
    "preferences",
    [
        {"colour": "red"},
        {"rules": [{"aspect": "shoe_size", "action": "off"}]},
        {"rules": [{"aspect": "age", "action": "shout"}]},
        {"rules": [{"aspect": "age", "action": "off", "community": "pics"}]},
        {"rules": ["age"]},
        {"watchlist": "Mia"},
        {"watchlist": ["x" * 201]},
        {"private_messages": "yes"},
    ],
)
def test_bad_preferences_are_refused(preferences):
    with pytest.raises(reticent.InputError):
        Preferences.parse(preferences)
