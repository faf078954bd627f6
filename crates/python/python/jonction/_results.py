"""What tagging returns."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast, get_args, overload

from jonction import _native

if TYPE_CHECKING:
    import pandas

Level = Literal["connective", "sense1", "sense2", "sense3"]

# How much a notebook or a prompt shows.
_SHOWN_BYTES = 20_000
_SHOWN_ITEMS = 20


class Connective(NamedTuple):
    """A connective or, when `discourse` is False, a rejected look-alike.

    Attributes:
        start, end: Its place: `text[start:end]` is its `text`.
        text: Its words as they are written.
        connective: The name that all its spellings share.
        sense: The relation that it signals, such as "Contingency.Cause.Reason".
        probability: The calibrated probability that it is a connective here.
        discourse: Whether it was accepted as one.
        sentence: The index of its sentence, from 0.
        continues: For the second half of a two-part connective, the first half's `start`.
    """

    start: int
    end: int
    text: str
    connective: str
    sense: str | None
    probability: float
    discourse: bool
    sentence: int
    continues: int | None


class Explanation(NamedTuple):
    """A candidate with the features that decided it, the heaviest first.

    Attributes:
        features: Weights in log-odds: positive for a connective, negative for a look-alike.
        sense_features: Weights for the chosen sense; none when there was no choice.
    """

    connective: Connective
    features: list[tuple[str, float]]
    sense_features: list[tuple[str, float]]


class Tagged(Sequence[Connective]):
    """The connectives of one text, in order. A notebook shows the text highlighted.

    Attributes:
        text: The text that was tagged.
    """

    __slots__ = ("_connectives", "_found", "text")

    def __init__(self, text: str, found: _native.Found) -> None:
        self.text = text
        self._found = found
        self._connectives: list[Connective] | None = None

    @property
    def lang(self) -> str:
        """The language of the model that tagged it."""
        return self._found.language

    @property
    def words(self) -> int:
        """Its number of words."""
        return self._found.words

    @property
    def sentences(self) -> list[tuple[int, int]]:
        """The start and end in `text` of each sentence."""
        return self._found.sentences(self.text)

    def counts(self, level: Level = "connective") -> Counter[str]:
        """How often each connective, or each sense, is used. Two halves count as one."""
        return self._batch().counts(level)

    def to_pandas(self) -> pandas.DataFrame:
        """A row per connective."""
        return self._batch().to_pandas().drop(columns="document")

    def to_html(self) -> str:
        """A self-contained page, with filters and a concordance."""
        return self._batch().to_html()

    def _batch(self) -> Batch:
        return Batch(["text"], [self.text], [self._found])

    def _list(self) -> list[Connective]:
        if self._connectives is None:
            self._connectives = [tuple.__new__(Connective, row) for row in self._found.rows()]
        return self._connectives

    @overload
    def __getitem__(self, index: int) -> Connective: ...
    @overload
    def __getitem__(self, index: slice) -> list[Connective]: ...
    def __getitem__(self, index: int | slice) -> Connective | list[Connective]:
        return self._list()[index]

    def __iter__(self) -> Iterator[Connective]:
        return iter(self._list() if self._found else ())

    def __len__(self) -> int:
        return len(self._found)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Tagged):
            return (self.text, self._found) == (other.text, other._found)
        return self._list() == other if isinstance(other, list) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return Tagged, (self.text, self._found)

    def __repr__(self) -> str:
        more = ["..."] if len(self) > _SHOWN_ITEMS else []
        return f"Tagged([{', '.join([*map(repr, self[:_SHOWN_ITEMS]), *more])}])"

    def _repr_html_(self) -> str:
        return _native.fragment(self.text, self._found, _SHOWN_BYTES)


class Batch(Sequence[Tagged]):
    """A `Tagged` for each text of a batch, in order.

    Attributes:
        ids: The texts' names: their keys, or else their positions.
    """

    def __init__(
        self, ids: Sequence[Hashable], texts: list[str], found: list[_native.Found]
    ) -> None:
        self.ids = ids
        self._texts = texts
        self._found = found

    def counts(self, level: Level = "connective") -> Counter[str]:
        """How often each connective, or each sense, is used. Two halves count as one."""
        if level not in get_args(Level):
            raise ValueError(f"level must be one of {get_args(Level)}, not {level!r}")
        documents = [("", "", found) for found in self._found]
        stats = json.loads(_native.stats(documents, None, merge=True))
        return Counter(stats["total"]["counts"][level])

    def stats(
        self,
        groups: Iterable[object] | Mapping[Any, object] | None = None,
        *,
        compare: tuple[object, object] | None = None,
    ) -> dict[str, Any]:
        """Counts and rates by text and by group, as `jonction stats --format json` gives them.

        Args:
            groups: The group of each text, in order, or in a dict by the texts' ids.
            compare: Two of the groups, to test what sets them apart.
        """
        if isinstance(groups, Mapping):
            groups = [groups[key] for key in self.ids]
        names = ["all"] * len(self) if groups is None else list(map(str, groups))
        if len(names) != len(self):
            raise ValueError(f"groups has {len(names)} items, for {len(self)} texts")
        documents = list(zip(map(str, self.ids), names, self._found, strict=True))
        pair = None if compare is None else tuple(map(str, compare))
        return cast("dict[str, Any]", json.loads(_native.stats(documents, pair, merge=False)))

    def to_pandas(self) -> pandas.DataFrame:
        """A row per connective, with its text's id as `document`."""
        import pandas

        texts, *columns = _native.columns(self._found)
        types = [
            "int64",
            "int64",
            "string",
            "string",
            "string",
            "float64",
            "bool",
            "int64",
            "Int64",
        ]
        table = {"document": pandas.Series(list(self.ids)).take(texts).reset_index(drop=True)}
        for name, values, dtype in zip(Connective._fields, columns, types, strict=True):
            table[name] = pandas.Series(values, dtype=dtype)
        return pandas.DataFrame(table)

    def to_html(self) -> str:
        """A self-contained page, with filters and a concordance."""
        return _native.page(list(zip(map(str, self.ids), self._texts, self._found, strict=True)))

    @overload
    def __getitem__(self, index: int) -> Tagged: ...
    @overload
    def __getitem__(self, index: slice) -> Batch: ...
    def __getitem__(self, index: int | slice) -> Tagged | Batch:
        if isinstance(index, slice):
            return Batch(self.ids[index], self._texts[index], self._found[index])
        return Tagged(self._texts[index], self._found[index])

    def __iter__(self) -> Iterator[Tagged]:
        return map(Tagged, self._texts, self._found)

    def __len__(self) -> int:
        return len(self._found)

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} texts, {sum(map(len, self._found))} connectives>"

    def _repr_html_(self) -> str:
        limit = _SHOWN_BYTES // 10
        shown = [_native.fragment(t.text, t._found, limit) for t in self[:_SHOWN_ITEMS]]
        if len(self) > len(shown):
            shown.append(f"<p>… and {len(self) - len(shown)} more</p>")
        return "<hr>".join(shown)
