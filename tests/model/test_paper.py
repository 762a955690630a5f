import numpy as np
import pytest
import torch

from reticent.analysis.taxonomy import ASPECT_IDS
from reticent_model.aspects import corpus
from reticent_model.aspects.network import adjacency
from reticent_model.paper import runs
from reticent_model.paper.comparison import CLAIMS, TABLES, verdict
from reticent_model.paper.experiment import experiment
from reticent_model.paper.networks import HIDDEN, NETWORKS, PAPER, Start
from reticent_model.paper.vectors import DIMENSIONS, train_vectors
from reticent_model.paper.view import VIEW, Fold, cross_validation, targets, view_labels, view_scores

POSTS = [post for post in corpus.read_posts(corpus.DATA / "written.jsonl")[:3000:5] if len(post["text"]) < 70]


def built(name):
    torch.manual_seed(0)
    labels = torch.nn.functional.normalize(torch.randn(len(VIEW), DIMENSIONS), dim=1)
    start = Start(torch.randn(20, DIMENSIONS), labels, adjacency(torch.tensor(targets(POSTS))))
    return NETWORKS[name](start).eval()


@pytest.mark.parametrize(
    ("aspects", "expected"),
    [
        (["mental_health", "age"], {"health_condition", "age"}),
        (["pet", "age"], {"age"}),
        (["pet", "legal"], {"neutral"}),
        ([], {"neutral"}),
    ],
)
def test_the_32_aspect_view(aspects, expected):
    assert len(VIEW) == 32
    assert view_labels({"spans": [{"aspect": aspect} for aspect in aspects]}) == expected


def test_the_shipped_scores_in_that_view():
    scores = dict.fromkeys(ASPECT_IDS, 0.0) | {"mental_health": 0.5, "health_condition": 0.1, "age": 0.2, "pet": 0.9}
    seen = dict(zip(VIEW, view_scores(scores), strict=True))
    assert (seen["health_condition"], seen["age"], seen["neutral"]) == pytest.approx((0.5, 0.2, 0.4))


def test_ten_folds_hold_every_post_out_once():
    folds = cross_validation(POSTS, 10)
    ids = sorted(post["id"] for post in POSTS)
    assert sorted(post["id"] for fold in folds for post in fold.test) == ids
    assert all(sorted(post["id"] for post in fold.train + fold.test) == ids for fold in folds)


def test_the_papers_model_is_the_shipped_head_on_a_bilstm():
    network, ids = built(PAPER), torch.tensor([[2, 3, 4, 0], [5, 6, 7, 8]])
    torch.testing.assert_close(network(ids), network.head(network.encoder(ids), ids == 0).labels)


@pytest.mark.parametrize(
    ("name", "self_attention", "layers", "compensation"),
    [("S", True, 0, False), ("L", False, 0, False), ("LG", False, 2, True), ("SL", True, 0, False),
     ("Dot-SL", True, 2, False), ("GCN-1", True, 1, True), ("GCN-5", True, 5, True)],
)  # fmt: skip
def test_an_ablation_trains_only_its_own_parts(name, self_attention, layers, compensation):
    network = built(name)
    network(torch.tensor([[2, 3, 4]])).sum().backward()
    moved = [part for part, weights in network.head.named_parameters() if weights.grad is not None]
    assert any(part.startswith("self_attention") for part in moved) == self_attention
    assert sum(part.startswith("convolutions") for part in moved) == layers
    assert ("compensation" in moved) == compensation


def test_cost_counts_the_recurrence():
    weights = 2 * 4 * HIDDEN * (DIMENSIONS + HIDDEN)
    output = 2 * HIDDEN * len(VIEW)
    parameters, flops = runs.cost(built("TextRNN"))
    assert parameters == weights + 16 * HIDDEN + output + len(VIEW)
    assert flops == 2 * (weights * runs.COST_TOKENS + output)


def test_predictions_come_back_in_order():
    network, rows = built("LDGN"), [[2, 3, 4], [5], [6, 7, 8], [9, 10]]
    alone = [network(torch.tensor([row]))[0].sigmoid().detach() for row in rows]
    np.testing.assert_allclose(runs.predict(network, rows), np.array(alone), atol=1e-6)


def test_verdicts_follow_the_interval():
    noise = np.tile([-1.0, 1.0], 200)
    assert [verdict(noise + shift) for shift in (0.5, 0.02, -0.5)] == ["holds", "within noise", "does not hold"]


@pytest.fixture(scope="module")
def vectors(tmp_path_factory):
    path = tmp_path_factory.mktemp("paper") / "vectors.bin"
    train_vectors((post["text"] for post in POSTS), path)
    return path


def test_a_finished_run_is_not_repeated(vectors, tmp_path, monkeypatch):
    run = runs.Run("TextCNN", Fold(POSTS[:60], POSTS[60:70]), 1, vectors, tmp_path)
    first = run.result()
    monkeypatch.setattr(runs, "fit", None)
    np.testing.assert_array_equal(run.result().scores, first.scores)


def test_the_experiment_writes_every_table_and_plot(vectors, tmp_path):
    experiment([Fold(POSTS[:60], POSTS[60:80])], 1, 1, vectors, tmp_path / "work", tmp_path)
    text = (tmp_path / "results.md").read_text()
    assert all(f"\n| {name} | " in text for names in TABLES.values() for name in names)
    assert all(claim in text for claim in CLAIMS)
    assert all((tmp_path / name).read_bytes().startswith(b"\x89PNG") for name in ("co-occurrence.png", "attention.png"))
