"""DeBERTa-v3 as a classifier, in numpy, which spares every user the gigabytes of torch.

It follows He et al. (2021), "DeBERTa: Decoding-enhanced BERT with Disentangled Attention".
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

Floats = NDArray[np.float32]
_WORDS = "deberta.embeddings.word_embeddings.weight"


class Deberta:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        self.labels: list[str] = [label for _, label in sorted(config["id2label"].items())]
        self._heads, self._epsilon = config["num_attention_heads"], config["layer_norm_eps"]
        self._span, self._farthest = config["position_buckets"], config["max_position_embeddings"]
        stored = load_file(folder / "model.safetensors")
        self._words = stored.pop(_WORDS)
        self._weights = {name: one.astype(np.float32) for name, one in stored.items()}
        self._layers = [f"deberta.encoder.layer.{n}" for n in range(config["num_hidden_layers"])]
        distances = self._norm(
            self._weights["deberta.encoder.rel_embeddings.weight"], "deberta.encoder"
        )
        self._by_distance = {
            layer: [self._project(distances, layer, part) for part in ("query", "key")]
            for layer in self._layers
        }

    def probabilities(self, texts: Sequence[Sequence[int]]) -> Floats:
        """A row for each text of token ids. They share each matrix product, with no padding."""
        bounds = list(pairwise([0, *accumulate(map(len, texts))]))
        words = self._words[np.concatenate(texts)].astype(np.float32)
        hidden = self._norm(words, "deberta.embeddings")
        for layer in self._layers:
            attended = self._attend(hidden, layer, bounds)
            if layer == self._layers[-1]:  # Only each text's first token is classified.
                firsts = [start for start, _ in bounds]
                hidden, attended = hidden[firsts], attended[firsts]
            hidden = self._add(hidden, attended, f"{layer}.attention.output")
            inner = _gelu(self._dense(hidden, f"{layer}.intermediate.dense"))
            hidden = self._add(hidden, inner, f"{layer}.output")
        return _softmax(self._dense(_gelu(self._dense(hidden, "pooler.dense")), "classifier"))

    def _attend(self, hidden: Floats, layer: str, bounds: Sequence[tuple[int, int]]) -> Floats:
        parts = [self._project(hidden, layer, part) for part in ("query", "key", "value")]
        attended = np.empty_like(hidden)
        for start, end in bounds:
            query, key, value = (part[:, start:end] for part in parts)
            places = np.arange(end - start)
            bucket = self._bucket(places[:, None] - places)
            near = slice(bucket.min(), bucket.max() + 1)
            far_query, far_key = (one[:, near].mT for one in self._by_distance[layer])
            scores = query @ key.mT
            scores += (query @ far_key)[:, places[:, None], bucket - near.start]
            scores += (key @ far_query)[:, places, bucket - near.start]
            mixed = _softmax(scores / (3 * query.shape[-1]) ** 0.5) @ value
            attended[start:end] = mixed.swapaxes(0, 1).reshape(end - start, -1)
        return attended

    def _bucket(self, distance: NDArray[np.int_]) -> NDArray[np.int_]:
        """Near distances have a row each, and far ones share rows on a log scale."""
        half, size = self._span // 2, np.abs(distance)
        scaled = np.log(np.maximum(size, half) / half) / np.log((self._farthest - 1) / half)
        signed = np.where(size <= half, size, np.ceil(scaled * (half - 1)) + half) * np.sign(
            distance
        )
        rows: NDArray[np.int_] = np.clip(signed + self._span, 0, 2 * self._span - 1).astype(int)
        return rows

    def _project(self, hidden: Floats, layer: str, part: str) -> Floats:
        projected = self._dense(hidden, f"{layer}.attention.self.{part}_proj")
        return projected.reshape(len(hidden), self._heads, -1).swapaxes(0, 1)

    def _add(self, hidden: Floats, more: Floats, name: str) -> Floats:
        return self._norm(hidden + self._dense(more, f"{name}.dense"), name)

    def _dense(self, hidden: Floats, name: str) -> Floats:
        product: Floats = hidden @ self._weights[f"{name}.weight"].T
        product += self._weights[f"{name}.bias"]
        return product

    def _norm(self, hidden: Floats, name: str) -> Floats:
        centred: Floats = hidden - hidden.mean(axis=-1, keepdims=True)
        centred /= np.sqrt(np.square(centred).mean(axis=-1, keepdims=True) + self._epsilon)
        centred *= self._weights[f"{name}.LayerNorm.weight"]
        centred += self._weights[f"{name}.LayerNorm.bias"]
        return centred


def _gelu(x: Floats) -> Floats:
    """The tanh form, which is many times quicker than erf, and within 0.0005 of it."""
    gate: Floats = x * x
    gate *= 0.0356774081
    gate += 0.7978845608
    gate *= x
    np.tanh(gate, out=gate)
    gate += 1
    gate *= x
    gate *= 0.5
    return gate


def _softmax(scores: Floats) -> Floats:
    raised: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    raised /= raised.sum(axis=-1, keepdims=True)
    return raised
