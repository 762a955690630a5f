"""Writes the shipped disclosure model with its thresholds."""

from pathlib import Path

import numpy as np
from sklearn.metrics import precision_recall_curve

from reticent.analysis.disclosure import Disclosure
from reticent_model.disclosure import features
from reticent_model.disclosure.metrics import Scores, Truth
from reticent_model.disclosure.network import DisclosureNetwork, Exported, Inputs
from reticent_model.export import export_int8, write_config

# The share of the sentences at or above each threshold that the crowd workers called disclosing, in either way.
PRECISIONS = {"personal": 0.80, "strong": 0.92}


def threshold_for(precision: float, truth: Truth, scores: Scores) -> float:
    """The lowest threshold that reaches this precision, or 1 if none does."""
    precisions, _, thresholds = precision_recall_curve(truth, scores)
    return round(float(np.append(thresholds, 1)[(precisions >= precision).argmax()]), 3)


def export(network: DisclosureNetwork, example: Inputs, truth: Truth, out_of_fold: Scores, folder: Path) -> None:
    axes = {name: {0: "frames"} for name in ("frames", "roles")} | {"words": {0: "words"}}
    axes |= {name: {0: "frames", 1: "words"} for name in ("predicates", "spans")}
    export_int8(Exported(network), example._asdict(), ["scores"], axes, folder / "model.onnx", quantised=("_names/",))
    thresholds = {
        level: {
            kind: threshold_for(precision, truth.max(1), scores)
            for kind, scores in zip(Disclosure._fields, out_of_fold.T, strict=True)
        }
        for level, precision in PRECISIONS.items()
    }
    write_config(folder, {**thresholds, "trained_on": features.version(features.PARSER + features.ASPECTS)})
