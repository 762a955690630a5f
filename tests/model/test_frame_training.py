import random

import click
import pytest
import torch

from reticent.analysis.frames.lexicon import Lexicon, Unit
from reticent.analysis.frames.parser import Parser
from reticent_model.encoder import Encoder
from reticent_model.frames import lexicon as lexicon_builder
from reticent_model.frames.alignment import align
from reticent_model.frames.corpus import Annotation, Sentence, read_corpus
from reticent_model.frames.data import find_framenet
from reticent_model.frames.evaluate import Evaluation, weighted_f1
from reticent_model.frames.examples import Batcher, Excerpt, excerpt
from reticent_model.frames.export import export
from reticent_model.frames.inventory import FrameEntry, Role
from reticent_model.frames.losses import loss
from reticent_model.frames.network import ParserNetwork
from reticent_model.training import fit

NAMESPACE = 'xmlns="http://framenet.icsi.berkeley.edu"'
FRAMES = [
    FrameEntry(name, [Role(role, True, (role,)) for role in roles], [unit])
    for name, unit, roles in [("Residence", "live.v", ["Resident", "Location"]), ("Kinship", "aunt.n", ["Ego"])]
]


def sentence(text, *annotations, document="notes"):
    tokens = text.split()
    return Sentence(tokens, list(annotations), document, ["X"] * len(tokens), [0] * len(tokens), ["dep"] * len(tokens))


SENTENCES = [
    sentence(
        "My aunt lives in Oslo .",
        Annotation("aunt.n", "Kinship", (1,), (("Ego", 0, 0),), True),
        Annotation("live.v", "Residence", (2,), (("Resident", 0, 1), ("Location", 3, 4)), True),
    ),
    sentence("We live here", Annotation("live.v", "Residence", (1,), (("Resident", 0, 0), ("Location", 2, 2)), True)),
]


def sentence_xml(text, attributes=""):
    return f"""<sentence><text>{text}</text><annotationSet status="MANUAL" {attributes}>
        <layer rank="1" name="Target"><label start="3" end="6" name="Target"/></layer>
        <layer rank="1" name="FE"><label start="0" end="1" name="Resident"/><label itype="DNI" name="Time"/></layer>
        <layer rank="2" name="FE"><label start="0" end="1" name="Location"/></layer>
    </annotationSet></sentence>"""


def test_exemplars_never_repeat_a_test_sentence(tmp_path):
    for folder in "fulltext", "lu":
        (tmp_path / folder).mkdir()
    held_out = sentence_xml("We live here .", 'luName="live.v" frameName="Residence"')
    (tmp_path / "fulltext" / "KBEval__atm.xml").write_text(f"<text {NAMESPACE}>{held_out}</text>")
    exemplars = sentence_xml("we live  here. ") + sentence_xml("We live there .")
    (tmp_path / "lu" / "lu1.xml").write_text(f'<unit {NAMESPACE} name="live.v" frame="Residence">{exemplars}</unit>')
    corpus = read_corpus(tmp_path)
    assert [s.tokens[2] for s in corpus.exemplars] == ["there"]
    assert corpus.test[0].annotations == [Annotation("live.v", "Residence", (1,), (("Resident", 0, 0),), True)]


def test_a_missing_local_copy_says_what_to_do(tmp_path):
    with pytest.raises(click.ClickException, match="Unpack"):
        find_framenet(tmp_path)


def test_tokens_become_typed_text_and_keep_their_words():
    aligned = align(["``", "I", "do", "n't", "mind", "''"])
    assert aligned.text == '" I don\'t mind "'
    assert [aligned.words.forms[at] for at in aligned.words_in([4])] == ["mind"]


def test_a_document_is_left_out_of_its_own_counts(monkeypatch):
    monkeypatch.setattr(lexicon_builder, "lemmas", lambda forms: {"lives": {("live", "v")}})
    other = sentence("They live on", Annotation("live.v", "Residence", (1,), (), True), document="other")
    lexicons = lexicon_builder.build_lexicons(FRAMES, [*SENTENCES, other], [])
    assert {name: lexicon.candidates(["lives"], 0)[0].unit.chose for name, lexicon in lexicons.items()} == {
        "": 3,
        "notes": 1,
        "other": 2,
    }


def test_an_exemplar_teaches_only_its_own_target_and_only_annotated_roles():
    exemplar = sentence("My aunt lives in Oslo", Annotation("live.v", "Residence", (2,), (), False), document="")
    batch = Batcher(FRAMES, {"": Lexicon([], {})}, SENTENCES)([Excerpt(exemplar, 0, 5, None)])
    assert [(word, is_target) for _, word, is_target, _ in batch.judged] == [(2, True)]
    assert batch.targets[0].roles is None


def test_an_excerpt_keeps_every_role():
    annotation = Annotation("live.v", "Residence", (15,), (("Resident", 10, 14), ("Location", 16, 20)), True)
    cut = excerpt(sentence("word " * 30, annotation, document=""), random.Random(0))
    assert 0 < cut.start < 10 and 21 < cut.end < 30


def test_core_roles_count_double():
    assert weighted_f1({"core": 1, "wrong": 0.5}, {"core": 1, "missed": 0.5}) == pytest.approx(200 / 3)


def test_the_exported_parser_has_learnt_what_it_was_shown(tmp_path):
    torch.manual_seed(0)
    lexicon = Lexicon([Unit(["live"], 1, 0, 0, 1, 1), Unit(["aunt"], 0, 1, 0, 1, 1)], {"lives": ["live"]})
    network = ParserNetwork(Encoder(layers=0), FRAMES)
    batch = Batcher(FRAMES, {"notes": lexicon}, SENTENCES)([Excerpt(s, 0, len(s.tokens), None) for s in SENTENCES])
    groups = [{"params": [p for p in network.parameters() if p.requires_grad], "lr": 2e-3}]
    fit(network, groups, [batch] * 50, lambda batch: loss(network, batch), tmp_path / "checkpoint.pt")
    export(network, FRAMES, lexicon, tmp_path)
    assert set(Evaluation(Parser(tmp_path), FRAMES, SENTENCES).figures().values()) == {100}
