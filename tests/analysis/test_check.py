"""The public function, with the shipped models."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reticent
from reticent.analysis.aspect_model import AspectModel, aspect_model
from reticent.analysis.rewording.trial import passing_options
from reticent.analysis.runtime import MODELS
from reticent.analysis.taxonomy import ASPECT_IDS

CHEMO = "just got back from chemo, my sister Dana is driving me to Denver on Friday"
FILLER = "The bridge was finished a year late and the council blamed the weather. "


def marked(text, **keywords):
    return {f.aspect: [span.text for span in f.spans] for f in reticent.check(text, **keywords).findings}


def test_a_disclosure_is_named_marked_and_held():
    report, found = reticent.check(CHEMO), marked(CHEMO)
    assert (report.level, report.hold) == ("warn", True)
    assert "chemo" in found["treatment"][0]
    assert found["name"] == ["Dana"]
    assert "Denver" in found["planned_place"][0]
    assert list(report.scores) == list(ASPECT_IDS)
    assert len(report.scores) == 42


@pytest.mark.parametrize(
    "text", ["This traffic gives me cancer", "You should see a therapist", "The senator was arrested on Tuesday"]
)
def test_what_only_looks_personal_is_not_warned_about(text):
    assert reticent.check(text).level != "warn"


@pytest.mark.parametrize("text", ["I have cancer", "I've got asthma.", "I have gout", "I'm in debt", "I got evicted"])
def test_a_bare_statement_is_not_taken_for_a_joke(text):
    assert reticent.check(text).level == "warn"


@pytest.mark.parametrize(
    "text",
    [
        "I have a car",
        "this meme gave me cancer",
        "CONSTRUCTION on the A1 again. Public policy aside, vitamin B12 helps.",
    ],
)
def test_its_look_alikes_are_not_warned_about(text):
    assert reticent.check(text).level != "warn"


@pytest.mark.parametrize("text", ["", " \r\n", "\u200b", "😀"])
def test_empty_text_is_clear(text):
    report = reticent.check(text)
    assert (report.level, report.hold, len(report.scores)) == ("clear", False, 42)


def test_one_underlined_aspect_does_not_hold_but_two_do():
    one, two = reticent.check("my wife loved that film"), reticent.check("I'm 34 and my wife loved that film")
    assert (one.level, one.hold) == ("warn", False)
    assert (two.level, two.hold) == ("warn", True)


@pytest.mark.parametrize(
    ("text", "about"), [("I was diagnosed with diabetes", "self"), ("My dad was diagnosed with diabetes", "other")]
)
def test_about_follows_the_person(text, about):
    assert [f.about for f in reticent.check(text).findings if f.aspect == "health_condition"] == [about]


@pytest.mark.parametrize(
    ("text", "about"),
    [("my number is 202-555-0143", "self"), ("her number is 202-555-0143", "other"), ("it's 202-555-0143", "self")],
)
def test_a_pattern_knows_whose_it_is(text, about):
    (finding,) = (f for f in reticent.check(text).findings if f.aspect == "contact")
    assert (finding.about, finding.source, finding.spans[0].text) == (about, "pattern", "202-555-0143")


def test_a_guid_is_no_contact_detail():
    assert "contact" not in marked("my id is 7c1e22aa-90bd-4e11-8202-5550143abc09, call it version 10.0.19045")


def test_the_last_line_of_a_long_post_is_read():
    text = FILLER * 555 + "\nI was diagnosed with epilepsy last year."
    assert len(text) > 40_000
    assert "epilepsy" in marked(text)["health_condition"][0]


def test_too_long_a_draft_is_refused():
    with pytest.raises(reticent.TooLongError, match="100,000"):
        reticent.check("a" * 100_001)


def test_another_language_gets_the_patterns_only():
    report = reticent.check("Tengo cáncer y mi correo es ana@example.org, escríbeme por favor")
    assert (report.coverage, report.scores) == ("patterns", {})
    assert [finding.spans[0].text for finding in report.findings] == ["ana@example.org"]
    assert "English" in report.notices[0]


@pytest.mark.parametrize(
    "noise", ["😀👩‍👩‍👧 ", "İ e\u0301\u0301 ", "“ok” ", "ok\r\n", "\u200b\ufeff", "**ok** ", "\ud83d "]
)
def test_odd_characters_do_not_shift_a_span(noise):
    text = f"{noise}my brother Tomás has asthma"
    (name,) = (f for f in reticent.check(text).findings if f.aspect == "name")
    assert (name.spans[0].start, name.spans[0].text) == (text.index("Tomás"), "Tomás")


def test_a_span_keeps_its_combining_marks():
    assert marked("my sister Zoe\u0308 is visiting")["name"] == ["Zoe\u0308"]


FRAGMENTS = [
    *("I'm 34", "my wife", "in Denver", "I have asthma", "27F", "my boss Priya", "ana@example.org", "@ The Anchor"),
    *(
        "$40k a year",
        "on Friday",
        "#sober",
        "a",
        "my",
        "(",
        ")",
        ".",
        ",",
        "\n",
        "\r\n",
        "> ",
        "😀",
        "\u0301",
        "\u200d",
    ),
    *("\ud83d", "’", "**", "İ", "ß", "ﬁ", "\0"),
]
drafts = st.lists(st.tuples(st.sampled_from(FRAGMENTS), st.sampled_from(["", " ", " "])), max_size=14).map(
    lambda pairs: "".join(fragment + gap for fragment, gap in pairs)
)


@given(drafts | st.text(max_size=80))
def test_any_report_is_well_formed(text):
    report = json.loads(json.dumps(reticent.check(text).to_dict()))
    keys = [(finding["aspect"], finding["about"]) for finding in report["findings"]]
    assert len(keys) == len(set(keys))
    edit_lists = [report["blur"]]
    for finding in report["findings"]:
        assert finding["spans"]
        edit_lists += [suggestion["edits"] for suggestion in finding["suggestions"]]
        for span in finding["spans"]:
            assert span["text"] == text[span["start"] : span["end"]]
            assert span["text"].lower() not in ("", "a", "my")
    for edits in edit_lists:
        edges = [0, *(edge for edit in edits for edge in (edit["start"], edit["end"])), len(text)]
        assert edges == sorted(edges)


def test_a_cached_result_equals_a_fresh_one():
    text = f"{FILLER * 5}\n{CHEMO}\n{FILLER * 5}"
    reticent.check(text + " I am 34.")
    cached = reticent.check(text).to_dict()
    aspect_model().read.clear()
    passing_options.cache_clear()
    assert reticent.check(text).to_dict() == cached


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"text": 5}, '"text" must be a string'),
        ({"text": "a", "thread": "b"}, '"thread" must be a list'),
        ({"text": "a", "thread": [{"author": "b"}]}, r'"thread\[0\].text" is missing'),
        ({"text": "a", "thread": [{"text": "b", "time": "noon"}]}, "ISO 8601"),
        ({"text": "a", "context": []}, '"context" must be an object'),
        ({"text": "a", "preferences": {"sensitivity": "max"}}, "relaxed, balanced, strict"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    with pytest.raises(reticent.InputError, match=cause):
        reticent.check(**arguments)


@pytest.mark.parametrize("damage", [lambda data: data[:1000], lambda data: data[:-5000] + b"\1" * 100 + data[-4900:]])
def test_a_damaged_model_says_what_to_do(tmp_path, damage):
    folder = shutil.copytree(MODELS / "aspects", tmp_path / "aspects")
    (folder / "model.onnx").write_bytes(damage((folder / "model.onnx").read_bytes()))
    with pytest.raises(reticent.ModelError, match=r"model\.onnx is missing or damaged\. Reinstall"):
        AspectModel(folder)
