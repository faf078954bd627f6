"""Tagging."""

from __future__ import annotations

import json
import os
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, cast

from jonction._native import Engine
from jonction._results import Batch, Explanation, Tagged

StrPath = str | os.PathLike[str]


class Tagger:
    """Finds connectives. It can be shared between threads, and pickled.

    Args:
        lang: "fr" or "en", for that built-in model. With neither this nor `model`,
            the language of each text is detected.
        model: The path of a model from `Tagger.save` or `jonction train`, or its bytes.
        connectives: Report only these, given in any of their spellings.

    Attributes:
        report: For a tagger from `train`, what training saw and scored; else None.
    """

    def __init__(
        self,
        lang: str | None = None,
        *,
        model: StrPath | bytes | None = None,
        connectives: Iterable[str] | None = None,
    ) -> None:
        self._engine = Engine(lang) if model is None else _load(model)
        self._built_in = model is None
        self._connectives = None if connectives is None else _not_str(connectives, "connectives")
        self.report: dict[str, Any] | None = None
        if model is not None and lang not in (None, self.lang):
            raise ValueError(f"lang is {lang!r}, but the model is for {self.lang!r}")
        if self._connectives is not None:
            self._engine = self._engine.restricted_to(self._connectives)

    @property
    def lang(self) -> str | None:
        """The model's language; None when each text's is detected."""
        return self._engine.language

    def tag(self, text: str, *, all: bool = False) -> Tagged:
        """The connectives of a text, in order. With `all`, the rejected look-alikes too."""
        return Tagged(text, self._engine.tag(text, all))

    def tag_batch(
        self,
        texts: Iterable[str] | Mapping[Any, str],
        *,
        all: bool = False,
        threads: int | None = None,
    ) -> Batch:
        """Tags many texts in parallel, on `threads` threads or on every core.

        The keys of a dict, or the index of a pandas Series, name the texts in the result.
        """
        if threads is not None and threads < 1:
            raise ValueError(f"threads must be 1 or more, not {threads}")
        ids: Sequence[Hashable]
        if hasattr(texts, "items"):
            pairs = list(texts.items())
            ids, values = [key for key, _ in pairs], [text for _, text in pairs]
        else:
            values = _not_str(texts, "texts")
            ids = range(len(values))
        return Batch(ids, values, self._engine.tag_batch(values, ids, all, threads))

    def tag_tokens(
        self, tokens: Iterable[str] | Iterable[Iterable[str]], *, all: bool = False
    ) -> Tagged:
        """Tags a list of tokens, or a list of sentences that are each such a list.

        Offsets count tokens: a connective is `tokens[c.start:c.end]` in the first case, and
        `tokens[c.sentence][c.start:c.end]` in the second. None cuts a token.
        """
        items = _not_str(tokens, "tokens")
        flat = not items or isinstance(items[0], str)
        sentences = [items] if flat else [_not_str(item, "each sentence") for item in items]
        return Tagged(*self._engine.tag_tokens(sentences, flat, all))

    def explain(self, text: str) -> list[Explanation]:
        """Every candidate of a text, accepted or not, with the features that decided it."""
        found, reasons = self._engine.explain(text)
        return [Explanation(c, *why) for c, why in zip(Tagged(text, found), reasons, strict=True)]

    def lexicon(self) -> list[dict[str, Any]]:
        """The connectives that it can find, with their forms, senses and training counts."""
        return cast("list[dict[str, Any]]", json.loads(self._engine.entries()))

    def to_bytes(self) -> bytes:
        """The content of its model's file."""
        return self._engine.to_bytes()

    def save(self, path: StrPath) -> None:
        """Writes its model, whole or not at all, for `Tagger(model=path)` or `--model`."""
        self._engine.save(os.path.abspath(path))

    def __reduce__(self) -> tuple[Any, ...]:
        model = None if self._built_in else self.to_bytes()
        return _restore, (self.lang, model, self._connectives), {"report": self.report}

    def __repr__(self) -> str:
        return f"Tagger({self.lang!r}{'' if self._built_in else ', model=...'})"


def tag(text: str, lang: str | None = None, *, all: bool = False) -> Tagged:
    """The connectives of a text, in order. Without `lang`, "fr" or "en" is detected."""
    return Tagged(text, Engine(lang).tag(text, all))


def explain(text: str, lang: str | None = None) -> list[Explanation]:
    """Every candidate of a text, accepted or not, with the features that decided it."""
    return Tagger(lang).explain(text)


def _restore(lang: str | None, model: bytes | None, connectives: list[str] | None) -> Tagger:
    return Tagger(lang, model=model, connectives=connectives)


def _load(model: StrPath | bytes) -> Engine:
    if isinstance(model, bytes):
        return Engine.from_bytes(model)
    with open(os.fspath(model), "rb") as file:
        try:
            return Engine.from_bytes(file.read())
        except ValueError as error:
            raise ValueError(f"{file.name}: {error}") from None


def _not_str(items: Iterable[Any], name: str) -> list[Any]:
    """Refuses a str, which would pass for a list of its letters."""
    if isinstance(items, str):
        raise TypeError(f"{name} must be a list of str, not one str")
    return list(items)
