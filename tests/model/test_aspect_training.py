import json
import random
from collections import Counter

import click
import numpy as np
import pytest
import torch

from reticent.analysis.aspect_model import aspect_model
from reticent.analysis.runtime import open_session
from reticent.analysis.taxonomy import ASPECT_IDS
from reticent.analysis.tokens import tokenize, tokenizer
from reticent_model import sources
from reticent_model.aspects import behaviour, corpus, metrics, train
from reticent_model.aspects.bare import bare_posts
from reticent_model.aspects.examples import epoch, label_matrix
from reticent_model.aspects.network import AspectNetwork, Exported, adjacency
from reticent_model.aspects.spelling import word_lists
from reticent_model.augment import roughen
from reticent_model.encoder import Encoder, pad
from reticent_model.training import fit

WRITTEN = corpus.read_posts(corpus.DATA / "written.jsonl")


@pytest.fixture
def network():
    torch.manual_seed(0)
    return AspectNetwork(Encoder(layers=1), adjacency(label_matrix(WRITTEN))).eval()


def test_the_export_agrees_with_torch(network, tmp_path):
    train.export(network, tmp_path)
    session = open_session(tmp_path / "model.onnx")
    for post in WRITTEN[:5]:
        ids = torch.tensor([tokenize(post["text"]).ids])
        with torch.no_grad():
            expected = Exported(network)(ids)
        for ours, theirs in zip(session.run(None, {"ids": ids.numpy()}), expected, strict=True):
            np.testing.assert_allclose(ours, theirs, atol=0.05)
            assert np.corrcoef(ours.ravel(), theirs.ravel())[0, 1] > 0.995


def test_the_shipped_file_agrees_with_the_torch_model_it_came_from():
    texts, expected = zip(*json.loads(train.REFERENCE.read_text()), strict=True)
    shipped, expected = np.array([aspect_model().read(text).scores for text in texts]), np.array(expected)
    assert np.abs(shipped - expected).mean() < 0.003
    assert ((shipped > 0.5) == (expected > 0.5)).mean() > 0.997


def test_padding_changes_nothing(network):
    short, long = tokenize("I am 34").ids, tokenize("a rather longer sentence than that one").ids
    torch.testing.assert_close(network(pad([short, long])).labels[0], network(pad([short])).labels[0])


def test_every_part_of_the_head_learns(network):
    train.loss(network, epoch(WRITTEN[:30], random.Random(0))).backward()
    assert [name for name, weights in network.head.named_parameters() if not weights.grad.any()] == []


def test_the_label_graph_shares_a_fifth_among_neighbours():
    graph = adjacency(torch.tensor([[1.0, 1, 0, 0], [1, 0, 1, 0], [0, 0, 0, 1]]))
    torch.testing.assert_close(graph[0], torch.tensor([0.8, 0.1, 0.1, 0]))
    torch.testing.assert_close(graph[3], torch.tensor([0, 0, 0, 0.8]))


def test_stopped_training_resumes_to_the_same_weights(tmp_path):
    def trained(checkpoint, stop_at=None):
        torch.manual_seed(0)
        model, seen = torch.nn.Sequential(torch.nn.Dropout(), torch.nn.Linear(4, 1)), []

        def loss(batch):
            if batch == stop_at:
                raise KeyboardInterrupt
            seen.append(batch)
            return (model(torch.full((4,), float(batch))) - 1).square().sum()

        fit(model, [{"params": model.parameters(), "lr": 0.1}], range(8), loss, checkpoint, save_seconds=0)
        return model[1].weight, seen

    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path / "stopped.pt", stop_at=5)
    resumed, seen = trained(tmp_path / "stopped.pt")
    assert seen == [5, 6, 7]
    assert torch.equal(resumed, trained(tmp_path / "whole.pt")[0])


def test_roughening_keeps_labels_on_their_words():
    text, variants = "Honestly, because you're asking: I'm in Utah, with people.", set()
    for seed in range(40):
        rough, move = roughen(text, random.Random(seed))
        variants.add(rough)
        assert rough[move(text.index("Utah")) : move(text.index("Utah") + 4)].lower() == "utah"
    assert len(variants) > 8


def test_joined_posts_keep_their_evidence():
    span = {"aspect": "home_location", "start": 10, "end": 14, "about": "self"}
    examples = epoch([{"text": "I live in Utah now", "spans": [span]}] * 40, random.Random(0))
    assert max(len(example.marks) for example in examples) > 1
    marked = {example.ids[token] for example in examples for _, tokens, _ in example.marks for token in tokens}
    assert marked == {tokenizer().token_to_id("utah")}


def test_swapped_names_keep_every_label_on_its_words():
    def post(name):
        text = f"{name} is 34"
        spans = [("name", 0, len(name)), ("age", len(text) - 2, len(text))]
        return {"text": text, "spans": [{"aspect": a, "start": b, "end": c, "about": "other"} for a, b, c in spans]}

    examples = epoch([post("Tom")] * 60 + [post("Eva"), post("Ines")], random.Random(0))
    marked = Counter(
        (ASPECT_IDS[label], "".join(tokenizer().id_to_token(example.ids[at]).lstrip("#") for at in tokens))
        for example in examples
        for label, tokens, _ in example.marks
    )
    assert set(marked) == {("name", "tom"), ("name", "eva"), ("name", "ines"), ("age", "34")}
    assert marked["name", "ines"] > 4


def test_the_spelling_lists_protect_real_neighbours():
    posts = [{"text": "married, as Zuzanna says", "spans": [{"aspect": "relationship_status", "start": 0, "end": 7}]}]
    lists = word_lists(posts, ["marrid"] + ["marrieds"] * 4, {"married", "marred", "table"})
    assert lists == {"meant": ["married"], "real": ["marred", "marrieds"]}


def test_public_posts_are_kept_without_text_and_splits_do_not_overlap():
    splits = [corpus.read_posts(corpus.DATA / f"{split}.jsonl") for split in corpus.SPLITS]
    assert not any("text" in post for posts in splits for post in posts)
    ids = [post["id"] for posts in [*splits, WRITTEN] for post in posts]
    assert len(ids) == len(set(ids))


def test_the_fetcher_rebuilds_texts_from_a_local_copy(tmp_path, monkeypatch):
    expected = "I’m with @user & co https://t.co/x"
    for name, source in sources.SOURCES.items():
        line = "RT @a: I<U+0092>m  with @bob &amp; co http://example.org/1\n"
        (tmp_path / source.file).write_text(line if name == "wnut-ile" else "")
    for split in corpus.SPLITS:
        corpus.write_posts(tmp_path / f"{split}.jsonl", [{"id": sources.text_id(expected), "source": "wnut-ile"}])
    monkeypatch.setattr(corpus, "DATA", tmp_path)
    monkeypatch.setattr(corpus, "POSTS", tmp_path / "posts")
    assert corpus.load("dev", tmp_path)[0]["text"] == expected
    (tmp_path / "wnut-ile.txt").write_text("something else\n")
    with pytest.raises(click.ClickException, match=r"wnut-ile\.txt"):
        corpus.fetch(tmp_path)


def test_ranking_measures_on_a_worked_example():
    measures = metrics.ranking({"pet": 0.9, "age": 0.8, "name": 0.7, "salary": 0.6}, {"age", "salary"})
    assert measures["average precision"] == pytest.approx((1 / 2 + 2 / 4) / 2)
    assert (measures["one-error"], measures["S@1"], measures["S@3"], measures["P@5"]) == (True, False, True, 0.4)


def test_user_facing_measures_on_a_worked_example():
    def age(start, end, about):
        return {"aspect": "age", "start": start, "end": end, "about": about}

    def report(*spans):
        findings = [{**span, "spans": [span]} for span in spans]
        return {"level": "warn" if spans else "clear", "scores": {}, "findings": findings}

    posts = [{"spans": [age(0, 4, "self")]}, {"spans": [age(0, 2, "self")]}, *[{"spans": [], "drawn": "random"}] * 2]
    reports = [report(age(2, 4, "self")), report(age(0, 9, "other")), report(age(0, 2, "self")), report()]
    measures = metrics.summary(posts, reports)
    names = "warning recall", "everyday false warnings", "micro F1", "span F1", "about"
    assert [measures[name] for name in names] == pytest.approx([100, 50, 80, 40, 50])


def test_the_behavioural_suite_is_whole_and_never_trained_on():
    trained = {post["id"] for post in [*WRITTEN, *bare_posts(random.Random(0))]}
    trained |= {post["id"] for name in ("train", "unsure") for post in corpus.read_posts(corpus.DATA / f"{name}.jsonl")}
    for path in behaviour.CASES.iterdir():
        cases = behaviour.cases(path.stem)
        assert len(cases) == 100
        assert not {sources.text_id(field) for case in cases for field in case} & trained
