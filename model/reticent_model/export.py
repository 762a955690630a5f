"""Writes a torch model as the int8 ONNX file and config that `reticent.analysis.runtime.open_model` loads."""

import json
import logging
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from reticent.analysis.runtime import checksum


def export_int8(
    model: nn.Module,
    inputs: Mapping[str, Tensor],
    outputs: Sequence[str],
    dynamic_axes: dict[str, dict[int, str]],
    path: Path,
    *,
    quantised: Sequence[str] = ("/encoder/",),
) -> None:
    """Quantises the matrix products and embeddings of the modules whose ONNX node names contain one of `quantised`.

    Weights take 7 bits: with 8, processors without VNNI overflow in the product and give other answers.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        full = Path(folder) / "full.onnx"
        torch.onnx.export(
            model.eval(),
            tuple(inputs.values()),
            str(full),
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=dynamic_axes,
            opset_version=17,
            dynamo=False,
        )
        nodes = [node.name for node in onnx.load(full).graph.node if any(part in node.name for part in quantised)]
        logging.disable(logging.WARNING)
        try:
            quantize_dynamic(
                full,
                path,
                op_types_to_quantize=["MatMul", "Gather"],
                nodes_to_quantize=nodes,
                per_channel=True,
                reduce_range=True,
                weight_type=QuantType.QInt8,
            )
        finally:
            logging.disable(logging.NOTSET)


def write_config(folder: Path, config: Mapping[str, Any]) -> None:
    """Writes `config.json`, with the checksum of the `model.onnx` beside it."""
    content = {**config, "crc32": checksum(folder / "model.onnx")}
    (folder / "config.json").write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")
