"""Reading corpora, training and evaluation."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, cast

from jonction import _native
from jonction._native import Document
from jonction._tagger import StrPath, Tagger

Labelled = StrPath | Document | tuple[str, Sequence[Sequence[Any]]]


def read(
    *paths: StrPath,
    format: str | None = None,
    encoding: str | None = None,
    element: str | Sequence[str] = (),
    text_column: str | None = None,
    id_column: str | None = None,
) -> list[Document]:
    """The documents of files and folders, in any format that the command reads.

    The options are the command's, and `format` is its `--from`.
    """
    elements = [element] if isinstance(element, str) else element
    # Given no path, the command would read standard input.
    if not paths:
        return []
    return _native.read(paths, False, format, encoding, elements, text_column, id_column)


def train(
    data: StrPath | Iterable[Labelled],
    lang: str | None = None,
    *,
    base: Tagger | None = None,
    lexicon: StrPath | None = None,
    features: str | None = None,
) -> Tagger:
    """Trains a tagger, in any language that is written with spaces.

    Args:
        data: A path, or a list of paths, `Document`s or `(text, labels)` pairs.
        lang: The language's code. "fr" and "en" have tokenizer rules of their own, and are
            detected without it.
        base: A tagger to correct. By default there is none, except that a corrected table from
            `jonction tag --all` corrects the built-in one.
        lexicon: A file of the forms to look for, rather than those that `data` labels.
        features: The name of a set of tree features, to tag text that comes with trees too.
    """
    tagger = Tagger()
    tagger._engine, report = _native.train(
        _documents(data), lang, lexicon, None if base is None else base._engine, features
    )
    tagger._built_in, tagger.report = False, json.loads(report)
    return tagger


def evaluate(
    data: StrPath | Iterable[Labelled], tagger: Tagger | str | None = None
) -> dict[str, Any]:
    """Scores a tagger over exact spans, as `jonction evaluate --format json` does.

    Args:
        data: As for `train`.
        tagger: A tagger, or "fr" or "en" for a built-in one; by default, each document's.
    """
    engine = (tagger if isinstance(tagger, Tagger) else Tagger(tagger))._engine
    return cast("dict[str, Any]", json.loads(_native.evaluate(engine, _documents(data))))


def _documents(data: StrPath | Iterable[Labelled]) -> list[Document]:
    documents: list[Document] = []
    items: Iterable[Any] = [data] if isinstance(data, str | os.PathLike | Document) else data
    # Paths are read together, since trees and their labels can be in different files.
    for are_paths, run in groupby(items, lambda item: isinstance(item, str | os.PathLike)):
        if are_paths:
            documents += _native.read(list(run), labelled=True)
            continue
        for item in run:
            ready = isinstance(item, Document)
            documents.append(item if ready else Document(*item, id=str(len(documents))))
    if not any(document.labels for document in documents):
        raise ValueError("the data has no labelled connective")
    return documents
