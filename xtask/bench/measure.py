"""The Python side of `cargo xtask bench`: `measure.py JOB RUNS FILE...` prints one JSON object.

A job loads what it needs and returns its work, which alone is timed, and a function that turns the
work's result into a number to hold against jonction's.
"""

import json
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Job = tuple[Callable[[], Any], Callable[[Any], float]]


def regex(text_file: Path, forms_file: Path) -> Job:
    """One alternation of the forms, longest first, with French elisions."""
    text = text_file.read_text("utf-8")
    forms = set(forms_file.read_text("utf-8").splitlines())
    forms |= {form[:-1] + "'" for form in forms if form.endswith(("que", " de"))}
    choices = "|".join(map(re.escape, sorted(forms, key=lambda form: (-len(form), form))))
    pattern = re.compile(rf"\b(?:{choices})\b")
    return lambda: [match.span() for match in pattern.finditer(text.lower())], len


def xlmr(sentences_file: Path) -> Job:
    """The encoder alone, on batches of sentences that are already tokenised and of like length."""
    import torch
    from transformers import AutoModel, AutoTokenizer, logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    name = "FacebookAI/xlm-roberta-base"
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModel.from_pretrained(name, dtype=torch.bfloat16, add_pooling_layer=False).eval()
    sentences = sorted(_load(sentences_file), key=lambda text: len(tokenizer.tokenize(text)))
    batches = [
        tokenizer(sentences[start : start + 16], padding=True, truncation=True, return_tensors="pt")
        for start in range(0, len(sentences), 16)
    ]
    torch.set_num_threads(2)
    torch.set_grad_enabled(False)
    model(**batches[0])
    return lambda: [model(**inputs) for inputs in batches], len


def scikit_learn(table_file: Path) -> Job:
    """`LogisticRegression`'s defaults on one-hot rows; the value is the folds' mean objective."""
    import numpy
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import log_loss

    rows, assignment = _load(table_file)
    cells = [{f"{n}={v}": 1 for n, v in enumerate(row[:-1]) if v is not None} for row in rows]
    x, y = DictVectorizer().fit_transform(cells), numpy.array([row[-1] for row in rows])
    masks = [numpy.array(assignment) == fold for fold in sorted(set(assignment))]
    folds = [(x[~mask], y[~mask], x[mask]) for mask in masks]

    def work() -> list[Any]:
        models = [LogisticRegression().fit(train, truth) for train, truth, _ in folds]
        for model, (_, _, test) in zip(models, folds, strict=True):
            model.predict(test)
        return models

    def objective(models: list[Any]) -> float:
        losses = [
            log_loss(truth, model.predict_proba(train), normalize=False)
            + (model.coef_**2).sum() / 2
            for model, (train, truth, _) in zip(models, folds, strict=True)
        ]
        return float(numpy.mean(losses))

    return work, objective


def nltk_trees(file: Path) -> Job:
    from nltk import Tree

    trees = [tree for tree in file.read_text("utf-8").split("\n\n") if tree.strip()]
    return lambda: [Tree.fromstring(tree) for tree in trees], len


def conllu_sentences(file: Path) -> Job:
    import conllu

    text = file.read_text("utf-8")
    return lambda: conllu.parse(text), len


def batch(file: Path) -> Job:
    import jonction

    lang, texts = _load(file)
    tagger = jonction.Tagger(lang)
    # Python keeps a string's UTF-8 once asked for it, so each run needs strings of its own.
    fresh = [[text.encode().decode() for text in texts] for _ in range(RUNS)]
    runs = iter(fresh)
    return lambda: tagger.tag_batch(next(runs)), lambda result: sum(map(len, result))


def batch_and_loop(file: Path) -> Job:
    tag, _ = batch(file)
    return lambda: sum(c.end > c.start for tagged in tag() for c in tagged), float


def _load(file: Path) -> Any:
    return json.loads(file.read_bytes())


def main() -> None:
    jobs: list[Callable[..., Job]]
    jobs = [regex, xlmr, scikit_learn, nltk_trees, conllu_sentences, batch, batch_and_loop]
    work, value_of = {job.__name__: job for job in jobs}[NAME](*map(Path, FILES))
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
        value = value_of(result)
        del result
    print(json.dumps({"seconds": min(times), "value": value}))


if __name__ == "__main__":
    NAME, RUNS, FILES = sys.argv[1], int(sys.argv[2]), sys.argv[3:]
    main()
