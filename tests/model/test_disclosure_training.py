import json

import numpy as np
import pytest
import torch
from sklearn.metrics import roc_auc_score

from reticent.analysis.disclosure import FOLDER, DisclosureModel, aspect_features
from reticent.analysis.frames.embedding import FrameEmbedder
from reticent.analysis.frames.parse import parse_window
from reticent.analysis.frames.parser import shipped_parser
from reticent_model.disclosure import features, vectors
from reticent_model.disclosure.corpus import Row, joined, thread_folds
from reticent_model.disclosure.export import export
from reticent_model.disclosure.metrics import auc_gain, decisions
from reticent_model.disclosure.network import DisclosureNetwork, Inputs
from reticent_model.disclosure.relevance import relevance
from reticent_model.disclosure.train import SHIPPED, collate
from reticent_model.peers.examples import Replies, replies
from reticent_model.peers.experiment import compare

ROWS = [
    Row("a", 0, "ana", "I am sad.", (True, False)),
    Row("a", 0, "ana", "I live alone.", (False, True)),
    Row("a", 43200, "bo", "Chin up.", (False, False)),
    Row("b", 50000, "bo", "Hello.", (False, False)),
]


def test_the_shipped_classifier_was_trained_on_the_shipped_models():
    trained_on = json.loads((FOLDER / "config.json").read_text())["trained_on"]
    assert trained_on == features.version(features.PARSER + features.ASPECTS), "Run `model disclosure train`."


def test_the_export_agrees_with_a_padded_batch(tmp_path):
    torch.manual_seed(0)
    parser, texts = shipped_parser(), ["My sister lives in Denver and I miss her.", "Hmm", "I am sad."]
    embedder = FrameEmbedder(parser)
    examples = []
    for text in texts:
        parse = parse_window(parser, text)
        examples.append(Inputs(*map(torch.from_numpy, (parse.states, aspect_features(text), *embedder.inputs(parse)))))
    names = (torch.randn(len(names), vectors.WIDTH) for names in (parser.frames, embedder.role_names))
    batch = collate(examples)
    network = DisclosureNetwork(SHIPPED, *names, batch.aspects).eval()
    expected = network(batch).sigmoid().detach().numpy()
    export(network, examples[0], np.eye(3, 2, dtype=bool), expected, tmp_path)
    model = DisclosureModel(tmp_path)
    np.testing.assert_allclose([model.read(text)[1] for text in texts], expected, atol=0.005)


def test_a_joined_comment_has_the_labels_of_all_its_sentences():
    assert joined(ROWS) == [Row("a", 0, "ana", "I am sad. I live alone.", (True, True))]


def test_folds_keep_threads_apart():
    assert sorted(thread_folds(ROWS, 2).values()) == [0, 1]


def test_a_fold_has_no_say_in_its_own_threshold():
    truth, scores = np.array([False, True, False, True]), np.array([0.1, 0.2, 0.7, 0.8])
    assert decisions(truth, scores, np.array([0, 0, 1, 1])).tolist() == [False, False, True, True]


def test_the_quick_auc_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    truth, new, old, weights = rng.random(99) < 0.4, rng.random(99).round(1), rng.random(99), rng.random(99)
    expected = roc_auc_score(truth, new, sample_weight=weights) - roc_auc_score(truth, old, sample_weight=weights)
    assert auc_gain(truth, new, old)(weights) == pytest.approx(expected)


def test_relevance_finds_each_kinds_frame():
    truth = np.random.default_rng(0).random((200, 2)) < 0.4
    found = relevance([["Feeling"] * int(a) + ["Kinship"] * int(b) for a, b in truth], truth)
    assert found["Feeling"].emotional == found["Kinship"].informational == 1


def test_a_reply_sees_only_earlier_comments_of_its_own_thread():
    found = replies(ROWS, np.full((4, 2), 0.5), np.array([False, True, False, False]))
    assert (found.threads, found.peers.tolist()) == (["a"], [[1, 0, 2, 1, 0.5, 0.5]])


def test_the_experiment_sees_a_gain_only_where_there_is_one():
    rng = np.random.default_rng(0)
    truth, threads = rng.random((600, 2)) < 0.5, [str(at // 3) for at in range(600)]
    examples = Replies(threads, truth, 0.2 * truth + 0.8 * rng.random((600, 2)), truth[:, :1].astype(float))
    told, untold = (row.rpartition("(")[2].split()[0] for row in compare(examples, {t: int(t) % 5 for t in threads}))
    assert float(told) > 0 >= float(untold)
