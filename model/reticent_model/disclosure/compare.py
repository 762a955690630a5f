"""The comparison of every variant and baseline, in folds grouped by thread."""

from collections.abc import Iterator, Sequence

import numpy as np

from reticent.analysis.disclosure import Disclosure
from reticent_model.disclosure import baselines, features
from reticent_model.disclosure.corpus import Row, label_matrix, thread_folds
from reticent_model.disclosure.metrics import MEASURES, Scores, auc_gain, interval, measures
from reticent_model.disclosure.network import Variant
from reticent_model.disclosure.train import FOLDS, SHIPPED, Trainer, variant_folder

FROZEN = Variant(encoder=True, frames=False, elements=False)
SYSTEMS: list[tuple[str, Variant | baselines.Baseline, int]] = [
    ("always yes", baselines.always_yes, FOLDS),
    ("TF-IDF", baselines.tf_idf, FOLDS),
    ("BiLSTM", Variant(encoder=False, frames=False, elements=False), FOLDS),
    ("frames without elements (A1-FE)", Variant(encoder=False, frames=True, elements=False), FOLDS),
    ("frames only (A1)", Variant(encoder=False, frames=True, elements=True), FOLDS),
    ("encoder only, frozen", FROZEN, FOLDS),
    ("frames + encoder (shipped)", SHIPPED, FOLDS),
    ("encoder only, fine-tuned", baselines.fine_tuned, 3),
    ("frames + encoder", SHIPPED, 3),
]


def out_of_fold(rows: Sequence[Row], system: Variant | baselines.Baseline, count: int = FOLDS) -> Scores:
    """Kept on disk, so that only what depends on a retrained model is run again."""
    if isinstance(system, Variant):
        path = variant_folder(system) / f"scores-{count}.pickle"
        return features.kept(path, lambda: Trainer(rows, system).out_of_fold(count))
    path = features.work_folder(()) / f"{system.__name__}-{count}.pickle"
    return features.kept(path, lambda: baselines.out_of_fold(system, rows, count))


def table(rows: Sequence[Row]) -> Iterator[str]:
    """Markdown lines: the table, and what the shipped variant adds to the encoder's AUC."""
    truth = label_matrix(rows)
    columns = [f"{kind} {name}" if name == MEASURES[0] else name for kind in Disclosure._fields for name in MEASURES]
    yield f"| system | folds | {' | '.join(columns)} |"
    yield "|---" * (len(columns) + 2) + "|"
    for name, system, count in SYSTEMS:
        scores, fold_of = out_of_fold(rows, system, count), thread_folds(rows, count)
        folds = np.array([fold_of[row.thread] for row in rows])
        values = [value for kind in range(2) for value in measures(truth[:, kind], scores[:, kind], folds).values()]
        yield f"| {name} | {count} | {' | '.join(f'{value:.3f}' for value in values)} |"
    yield ""
    rivals: list[tuple[str, Variant | baselines.Baseline, int]]
    rivals = [("frozen", FROZEN, FOLDS), ("fine-tuned", baselines.fine_tuned, 3)]
    for name, rival, count in rivals:
        ours, theirs = out_of_fold(rows, SHIPPED, count), out_of_fold(rows, rival, count)
        for at, kind in enumerate(Disclosure._fields):
            gain = auc_gain(truth[:, at], ours[:, at], theirs[:, at])
            yield f"AUC over the {name} encoder, {kind}: {interval(gain, [row.thread for row in rows])}"
