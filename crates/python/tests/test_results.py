import pickle
from html.parser import HTMLParser

import pandas
import pytest

import jonction
from jonction import Connective, Tagger

SO = "Il pleut, donc je reste."
BUT = "Mais Paul sort, parce qu'il a faim. Mais il pleut."


def test_a_frame_has_a_row_per_connective() -> None:
    texts = pandas.Series([SO, "Rien.", BUT], index=["a", "b", "c"])
    frame = Tagger("fr").tag_batch(texts).to_pandas()
    assert list(frame.columns) == ["document", *Connective._fields]
    assert list(frame.document) == ["a", "c", "c", "c"]
    assert list(frame.start) == [10, 0, 16, 36]
    assert frame.continues.isna().all()
    assert list(pandas.DataFrame(jonction.tag(BUT)).text) == ["Mais", "parce qu'", "Mais"]


def test_an_empty_frame_has_the_same_columns() -> None:
    empty, full = (jonction.tag(text, "fr").to_pandas() for text in ("", SO))
    assert empty.empty
    assert empty.dtypes.equals(full.dtypes)
    assert Tagger().tag_batch([]).to_pandas().empty


def test_counts_and_rates() -> None:
    batch = Tagger("fr").tag_batch([SO, BUT], all=True)
    assert batch.counts() == {"mais": 2, "donc": 1, "parce que": 1}
    assert batch.counts("sense1") == {"Comparison": 2, "Contingency": 2}
    stats = batch.stats(["x", "y"], compare=("x", "y"))
    assert [group["connectives"] for group in stats["groups"]] == [1, 3]
    assert stats["documents"][0]["per_1000_words"] == 200
    assert stats["comparison"]["groups"] == ["x", "y"]
    assert batch.stats({1: "y", 0: "x"}, compare=("x", "y")) == stats
    with pytest.raises(ValueError, match="no group"):
        batch.stats(["x", "y"], compare=("x", "z"))
    with pytest.raises(ValueError, match="for 2 texts"):
        batch.stats(["x"])


def test_results_pickle() -> None:
    batch = Tagger("fr").tag_batch({"a": SO + " \udc80", "b": BUT})
    copy = pickle.loads(pickle.dumps(batch))
    assert (copy.ids, list(copy)) == (["a", "b"], list(batch))
    assert pickle.loads(pickle.dumps(batch[1])) == batch[1]


class Page(HTMLParser):
    """The text inside each kind of element."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.texts: dict[str, str] = {}
        self.open: list[str] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.open.append(tag)
        self.texts.setdefault(tag, "")

    def handle_endtag(self, tag: str) -> None:
        assert self.open.pop() == tag

    def handle_data(self, data: str) -> None:
        for tag in self.open:
            self.texts[tag] += data


def test_a_notebook_shows_the_text_as_text() -> None:
    text = f'<script>alert("&amp;")</script>. {SO}'
    page = Page(jonction.tag(text, "fr")._repr_html_())
    assert set(page.texts) == {"style", "div", "p", "mark"}
    assert (page.texts["div"], page.texts["mark"]) == (text, "donc")


def test_a_notebook_shows_the_start_of_long_results() -> None:
    tagged = jonction.tag(f"{SO} " * 10_000)
    assert Page(tagged._repr_html_()).texts["em"].endswith("9200")
    assert len(repr(tagged)) < 5000
    assert "and 80 more" in Tagger("fr").tag_batch([SO] * 100)._repr_html_()


def test_a_page_names_each_text() -> None:
    page = Tagger("fr").tag_batch({"<a>": SO, "b": BUT}).to_html()
    assert page.startswith("<!DOCTYPE html>")
    assert "<h2>&lt;a></h2>" in page
    assert page.count("<mark ") == 4
