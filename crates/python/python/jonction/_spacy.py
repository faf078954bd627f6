"""The spaCy component, which spaCy finds through an entry point: `nlp.add_pipe("jonction")`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.util import minibatch

from jonction import Tagged, Tagger

_FIELDS = ("connective", "probability", "continues")
_MODEL_FILE = "model"


class Component:
    """Fills `doc.spans[spans_key]` with a span per connective, labelled with its sense.

    A model of the user's is read on first use and saved with the pipeline, which then no longer
    needs its path.
    """

    def __init__(self, lang: str | None, model: str | None, spans_key: str) -> None:
        self.spans_key = spans_key
        self._model: str | bytes | None = model
        self._tagger = None if model else Tagger(lang)

    @property
    def tagger(self) -> Tagger:
        if self._tagger is None:
            self._tagger = Tagger(model=self._model)
        return self._tagger

    def __call__(self, doc: Doc) -> Doc:
        return self._annotate(doc, self.tagger.tag(doc.text))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 1000) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):
            yield from map(self._annotate, batch, self.tagger.tag_batch(d.text for d in batch))

    def _annotate(self, doc: Doc, tagged: Tagged) -> Doc:
        spans = SpanGroup(doc, name=self.spans_key)
        for found in tagged:
            label = found.sense or "connective"
            span = doc.char_span(found.start, found.end, label, alignment_mode="expand")
            if span is not None:
                for field in _FIELDS:
                    span._.set(field, getattr(found, field))
                spans.append(span)
        doc.spans[self.spans_key] = spans
        return doc

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return self.tagger.to_bytes() if self._model else b""

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Component:
        if data:
            self._model, self._tagger = data, None
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, _MODEL_FILE).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Component:
        return self.from_bytes(Path(path, _MODEL_FILE).read_bytes())


@Language.factory(
    "jonction",
    assigns=["doc.spans"],
    default_config={"lang": None, "model": None, "spans_key": "connectives"},
)
def make_component(
    nlp: Language, name: str, lang: str | None, model: str | None, spans_key: str
) -> Component:
    """The language is the pipeline's, or detected if the pipeline is multilingual."""
    for field in _FIELDS:
        if not Span.has_extension(field):
            Span.set_extension(field, default=None)
    own = None if nlp.lang in ("xx", "mul") else nlp.lang
    return Component(lang or own, model, spans_key)
