"""Writes SmolLM2-135M-Instruct as a GGUF file, for the tests on a real llama-server.

pip install gguf huggingface_hub ml_dtypes safetensors
python smol_model.py model.gguf
"""

import json
import sys
from pathlib import Path

import gguf
import huggingface_hub
import ml_dtypes  # noqa: F401 - registers bfloat16 with numpy
import safetensors.numpy

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"


def describe(writer, folder, shape):
    writer.add_block_count(shape["num_hidden_layers"])
    writer.add_context_length(shape["max_position_embeddings"])
    writer.add_embedding_length(shape["hidden_size"])
    writer.add_feed_forward_length(shape["intermediate_size"])
    writer.add_head_count(shape["num_attention_heads"])
    writer.add_head_count_kv(shape["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(shape["rms_norm_eps"])
    writer.add_rope_freq_base(shape["rope_theta"])

    tokens = list(gguf.BpeVocab(folder).all_tokens())
    control = {each["content"] for each in json.loads((folder / "tokenizer.json").read_text())["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([text for text, _, _ in tokens])
    writer.add_token_types([gguf.TokenType.CONTROL if text in control else kind for text, _, kind in tokens])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def main(target):
    folder = Path(
        huggingface_hub.snapshot_download(REPOSITORY, allow_patterns=["*.json", "*.txt", "model.safetensors"])
    )
    shape = json.loads((folder / "config.json").read_text())
    writer = gguf.GGUFWriter(draft := Path(f"{target}.draft"), "llama")
    describe(writer, folder, shape)
    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, shape["num_hidden_layers"])
    half_head = shape["hidden_size"] // shape["num_attention_heads"] // 2
    for name, tensor in safetensors.numpy.load_file(folder / "model.safetensors").items():
        if name.endswith(("q_proj.weight", "k_proj.weight")):  # llama.cpp rotates neighbours, not a head's two halves
            tensor = tensor.reshape(-1, 2, half_head, tensor.shape[1]).transpose(0, 2, 1, 3).reshape(tensor.shape)
        writer.add_tensor(
            names.get_name(name, (".weight",)), tensor.astype("float16" if tensor.ndim > 1 else "float32")
        )
    for write in (
        writer.write_header_to_file,
        writer.write_kv_data_to_file,
        writer.write_tensors_to_file,
        writer.close,
    ):
        write()
    draft.rename(target)


if __name__ == "__main__":
    main(sys.argv[1])
