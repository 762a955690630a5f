"""all-MiniLM-L6-v2, written out so that it trains quickly on a CPU and exports to a small, fixed ONNX graph."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from reticent.analysis.tokens import HANDLE, LINK, MAX_TOKENS, PAD, VOCABULARY_SIZE, tokenize, tokenizer

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, HEADS, LAYERS = 384, 12, 6


class Dropout(nn.Module):
    """Takes a random slice of one pre-drawn mask: on a CPU, drawing each mask costs a fifth of a training step."""

    SIZE = 1 << 21

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate
        self._mask: Tensor | None = None

    def forward(self, values: Tensor) -> Tensor:
        if not self.training or values.numel() > self.SIZE // 2:
            return functional.dropout(values, self.rate, self.training)
        if self._mask is None:
            draws = torch.rand(self.SIZE, generator=torch.Generator().manual_seed(0))
            self._mask = ((draws >= self.rate) / (1 - self.rate)).to(values.device)
        start = int(torch.randint(self.SIZE - values.numel(), ()))
        return values * self._mask[start : start + values.numel()].view(values.shape)


class Layer(nn.Module):
    def __init__(self, dropout: Dropout) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.mix_norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.up = nn.Linear(WIDTH, 4 * WIDTH)
        self.down = nn.Linear(4 * WIDTH, WIDTH)
        self.down_norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.dropout = dropout

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        batch, length, _ = states.shape
        query, key, value = self.qkv(states).view(batch, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4).unbind()
        weights = (query @ key.transpose(2, 3) * (WIDTH // HEADS) ** -0.5 + padding).softmax(-1)
        attended = (weights @ value).transpose(1, 2).reshape(batch, length, WIDTH)
        states = self.mix_norm(states + self.dropout(self.mix(attended)))
        return self.down_norm(states + self.dropout(self.down(functional.gelu(self.up(states)))))


class Encoder(nn.Module):
    """Maps token ids (batch, length), padded with PAD, to states (batch, length, WIDTH). Word vectors stay frozen."""

    def __init__(self, layers: int = LAYERS, dropout: float = 0.1) -> None:
        super().__init__()
        self.words = nn.Embedding(VOCABULARY_SIZE, WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(MAX_TOKENS, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.dropout = Dropout(dropout)
        self.layers = nn.ModuleList(Layer(self.dropout) for _ in range(layers))

    def forward(self, ids: Tensor) -> Tensor:
        positions = self.positions(torch.arange(ids.shape[1], device=ids.device))
        states = self.dropout(self.norm(self.words(ids) + positions))
        padding = (ids == PAD)[:, None, None, :] * -1e4
        for layer in self.layers:
            states = layer(states, padding)
        return states

    @classmethod
    def pretrained(cls, layers: int = LAYERS, dropout: float = 0.1) -> "Encoder":
        from huggingface_hub import hf_hub_download
        from safetensors.torch import load_file

        bert = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        words = bert["embeddings.word_embeddings.weight"]
        for marker, meaning in (LINK, "link"), (HANDLE, "@ user"):
            words[tokenizer().token_to_id(marker)] = words[tokenize(meaning).ids[1:-1]].mean(0)
        segment = bert["embeddings.token_type_embeddings.weight"][0]
        state = {"words.weight": words, "positions.weight": bert["embeddings.position_embeddings.weight"] + segment}
        parts = {
            "qkv": [f"attention.self.{name}" for name in ("query", "key", "value")],
            "mix": ["attention.output.dense"],
            "mix_norm": ["attention.output.LayerNorm"],
            "up": ["intermediate.dense"],
            "down": ["output.dense"],
            "down_norm": ["output.LayerNorm"],
        }
        for kind in "weight", "bias":
            state[f"norm.{kind}"] = bert[f"embeddings.LayerNorm.{kind}"]
            for index in range(layers):
                for ours, theirs in parts.items():
                    tensors = [bert[f"encoder.layer.{index}.{name}.{kind}"] for name in theirs]
                    state[f"layers.{index}.{ours}.{kind}"] = torch.cat(tensors)
        encoder = cls(layers, dropout)
        encoder.load_state_dict(state)
        return encoder


def pad(rows: Sequence[Sequence[int]]) -> Tensor:
    return nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=PAD)


def mean_pool(states: Tensor, ids: Tensor) -> Tensor:
    real = (ids != PAD).unsqueeze(-1).to(states.dtype)
    return (states * real).sum(1) / real.sum(1)
