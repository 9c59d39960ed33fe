"""Other projects' readers, run by the Python that has them: in_validators.py FUNCTION ARGUMENT..."""

import json
import sys
from importlib.util import find_spec
from pathlib import Path


def harbor(*paths):
    from harbor.utils.trajectory_validator import TrajectoryValidator

    validator = TrajectoryValidator()
    return [[] if validator.validate(Path(path)) else validator.get_errors() for path in paths]


def chats(sft, pairs, cache):
    from datasets import load_dataset
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    folder = Path(find_spec("trl").origin).with_name("chat_templates")
    templates = {name: (folder / f"{name}.jinja").read_text() for name in ("qwen2_5", "qwen3")}
    rows = {name: list(load_dataset("json", data_files=name, cache_dir=cache)["train"]) for name in (sft, pairs)}
    talks = [(row["messages"], row["tools"]) for row in rows[sft]]
    talks += [(row["prompt"] + row[side], row["tools"]) for row in rows[pairs] for side in ("chosen", "rejected")]
    rendered = {
        name: [tokenizer.apply_chat_template(said, tools, chat_template=text, tokenize=False) for said, tools in talks]
        for name, text in (templates | {"its own": None}).items()
    }
    return {"sft": rows[sft], "pairs": rows[pairs], "rendered": rendered}


def scipy(path):
    import numpy
    from scipy import optimize, stats

    def figures(passes, others, n):
        rates, changes = numpy.array(passes) / n, (numpy.array(others) - passes) / n
        mean, z = rates.mean(), stats.norm.ppf(0.975)
        size = mean * (1 - mean) / (stats.sem(rates) * stats.t.ppf(0.975, len(rates) - 1) / z) ** 2

        def score_test(p):
            return abs(mean - p) - z * (p * (1 - p) / size) ** 0.5

        test, moved = stats.ttest_1samp(changes, 0), int((changes != 0).sum())
        return {
            "rate": [mean, optimize.brentq(score_test, 0, mean), optimize.brentq(score_test, mean, 1)],
            "at_least": [stats.hypergeom.sf(least - 1, n, passes, 3).mean() for least in (1, 2, 3)],
            "change": [changes.mean(), *numpy.clip(test.confidence_interval(), -1, 1)],
            "p": max(test.pvalue, stats.binomtest(0, moved).pvalue),
        }

    return [figures(*case) for case in json.loads(Path(path).read_text())]


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
