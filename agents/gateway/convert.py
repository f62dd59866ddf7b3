"""Turn a SmolLM2 checkpoint from the model hub into a quantised GGUF file, with numpy alone."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Quantisation
from numpy.typing import NDArray

CHECKPOINT_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


def convert(
    checkpoint: Path, target: Path, quantisation: str, progress: Callable[[float], None]
) -> None:
    config = json.loads((checkpoint / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "llama")
    _add_shape(writer, config)
    _add_tokenizer(writer, checkpoint, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors = gguf.utility.SafetensorsLocal(checkpoint / "model.safetensors").tensors
    for done, (name, tensor) in enumerate(tensors.items(), start=1):
        weights = gguf.dequantize(tensor.mmap_bytes(), Quantisation[tensor.dtype])
        weights = weights.reshape(tensor.shape)
        if name.endswith("q_proj.weight"):
            weights = _interleave(weights, config["num_attention_heads"])
        elif name.endswith("k_proj.weight"):
            weights = _interleave(weights, config["num_key_value_heads"])
        kind = Quantisation[quantisation]
        if weights.ndim == 1:
            kind = Quantisation.F32
        elif "embed_tokens" in name:
            kind = Quantisation.Q8_0  # It is the output layer too, where coarse weights hurt most.
        writer.add_tensor(
            str(names.get_name(name, try_suffixes=(".weight",))),
            gguf.quantize(weights, kind),
            raw_dtype=kind,
        )
        progress(done / len(tensors))
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


def _interleave(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """The hub keeps each head's rotary pairs in two halves; llama.cpp wants them side by side."""
    rows, columns = weights.shape
    return weights.reshape(heads, 2, -1, columns).swapaxes(1, 2).reshape(rows, columns)


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _add_tokenizer(writer: gguf.GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((checkpoint / "tokenizer.json").read_bytes())
    chat = json.loads((checkpoint / "tokenizer_config.json").read_bytes())
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])
