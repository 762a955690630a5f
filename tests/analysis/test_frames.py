import shutil
from itertools import pairwise

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import reticent
from reticent.analysis.disclosure import disclosure_model
from reticent.analysis.frames.lexicon import PARTS_OF_SPEECH, Lexicon, Unit
from reticent.analysis.frames.parse import parse_window
from reticent.analysis.frames.parser import FOLDER, Parser, shipped_parser
from reticent.analysis.frames.words import split_words
from reticent.cli.check import check
from reticent.errors import ModelError

NOUN, VERB = PARTS_OF_SPEECH.index("n"), PARTS_OF_SPEECH.index("v")


def frames_of(text):
    return reticent.check(text).to_dict()["frames"]


def roles_by_frame(text):
    return {f["frame"]: {e["role"]: e["text"] for e in f["elements"]} for f in frames_of(text)}


def assert_sound(text, frames):
    parser = shipped_parser()
    for frame in frames:
        for part in frame["target"], *frame["elements"]:
            assert 0 <= part["start"] < part["end"] <= len(text)
            assert text[part["start"] : part["end"]] == part["text"]
        roles = [element["role"] for element in frame["elements"]]
        assert len(set(roles)) == len(roles)
        assert set(roles) <= set(parser.roles[parser.frames.index(frame["frame"])])
        assert all(first["end"] <= second["start"] for first, second in pairwise(frame["elements"]))


@pytest.mark.parametrize(
    ("text", "frame", "roles"),
    [
        ("My sister lives in Denver.", "Residence", {"Resident": "My sister", "Location": "in Denver"}),
        ("my sister lives in denver", "Kinship", {"Ego": "my", "Alter": "sister"}),
        ("Tom bought a bike from his aunt.", "Commerce_buy", {"Buyer": "Tom", "Goods": "a bike"}),
        ("I am furious about the delay.", "Emotion_directed", {"Experiencer": "I"}),
        ("The police arrested my neighbour.", "Arrest", {"Authorities": "The police", "Suspect": "my neighbour"}),
        ("My neighbour was arrested by the police.", "Arrest", {"Suspect": "My neighbour"}),
        ("🎉🎉 Wow.\r\nShe teaches maths.", "Education_teaching", {"Teacher": "She"}),
    ],
)
def test_it_finds_who_did_what(text, frame, roles):
    assert roles.items() <= roles_by_frame(text)[frame].items()


def test_context_decides_the_frame():
    assert "Firing" in roles_by_frame("The company fired two managers for theft.")
    assert "Firing" not in roles_by_frame("The soldiers fired their rifles at the tank.")


def test_it_knows_every_frame():
    assert len(shipped_parser().frames) == 1221


@pytest.mark.parametrize("text", ["", " \n", "Hmm.", "?!", "🎉", "\u200b", "\ud83d"])
def test_a_text_can_have_no_frames(text):
    assert frames_of(text) == []


@given(st.lists(st.sampled_from(["I gave up", "my wife", "died", "a lot", ".", "\n"]) | st.text(max_size=6)))
def test_any_text_gets_a_sound_parse(pieces):
    text = " ".join(pieces)
    assert_sound(text, frames_of(text))


def test_a_sentence_of_2000_words_is_parsed_to_its_end():
    text = "we walked and we talked and " * 333 + "the police arrested my neighbour"
    frames = frames_of(text)
    assert_sound(text, frames)
    assert "Arrest" in {frame["frame"] for frame in frames[-3:]}


@pytest.mark.parametrize("unit", ["go,", "…"])
def test_a_window_crowded_with_words_is_read_in_pieces(unit):
    window = unit * (288 // len(unit))
    parse = parse_window(shipped_parser(), window)
    assert len(parse.states) == len(parse.offsets) > 100
    assert parse.offsets[-1][1] == len(window)


def test_a_cached_parse_equals_a_fresh_one():
    first, second = "My sister lives in Denver.", "She teaches maths at a small school."
    frames_of(first), frames_of(second)
    cached = reticent.check(f"{first}\n\n{second}").to_dict()
    disclosure_model().read_window.clear()
    disclosure_model().parse_sentence.clear()
    assert reticent.check(f"{first}\n\n{second}").to_dict() == cached


def test_other_languages_get_no_parse():
    report = reticent.check("Mi hermana vive en Madrid y yo tengo un perro muy grande.").to_dict()
    assert (report["frames"], report["disclosure"]) == ([], {})


@pytest.mark.parametrize("name", ["model.onnx", "roles/model.onnx", "lexicon.json.gz", "config.json"])
def test_a_damaged_file_is_named(name, tmp_path):
    shutil.copytree(FOLDER, tmp_path / "frames")
    path = tmp_path / "frames" / name
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(ModelError, match="Reinstall") as raised:
        Parser(tmp_path / "frames")
    assert str(path) in str(raised.value)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("gave up", {(0, (0,)), (1, (0, 1))}),
        ("gave the job up", {(0, (0,)), (1, (0, 3))}),
        ("gave the old job up", {(0, (0,))}),
        ("ice creams", {(2, (0, 1))}),
        ("ice and cream", set()),
        ("give rise", {(0, (0,))}),
        ("give rise to", {(0, (0,)), (3, (0, 1, 2))}),
    ],
)
def test_the_lexicon_matches_inflected_and_parted_phrases(text, expected):
    entries = ("give", VERB), ("give up", VERB), ("ice cream", NOUN), ("give rise to", VERB)
    units = [Unit(lemmas.split(), part, frame, 0, 0, 0) for frame, (lemmas, part) in enumerate(entries)]
    lexicon = Lexicon(units, {"gave": ["give"], "creams": ["cream"]})
    assert {(found.unit.frame, found.words) for found in lexicon.candidates(split_words(text).forms, 0)} == expected


def test_the_command_line_shows_the_parse():
    shown = CliRunner().invoke(check, ["--frames", "My sister lives in Denver."]).output
    assert 'Residence "lives"\n  Resident: "My sister"\n' in shown
    assert "Disclosure: emotional 0." in shown
    assert "No frames." in CliRunner().invoke(check, ["--frames", "?!"]).output


def test_an_edit_parses_only_its_own_sentence(monkeypatch):
    reticent.check("The ferry left at noon. We watched the gulls.")
    parser, read = shipped_parser(), []
    original = parser.read
    monkeypatch.setattr(parser, "read", lambda words: read.append(words.forms) or original(words))
    reticent.check("The ferry left at noon. We watched the waves.")
    assert read == [["we", "watched", "the", "waves", "."]]
