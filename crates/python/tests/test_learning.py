import pickle
from itertools import product
from pathlib import Path

import pytest

import jonction
from jonction import Document, Tagger


def italian() -> list[tuple[str, list[tuple[int, int, str]]]]:
    """*e* is a connective after a comma, and a look-alike between names."""
    data = []
    names, verbs = ["Niccolò", "Anna", "Luca", "Sara"], ["canta", "ride", "dorme", "legge"]
    for one, other, verb in product(names, names, verbs):
        at = len(f"{one} {verb}, ")
        data.append((f"{one} {verb}, e lui parte.", [(at, at + 1, "Expansion.Conjunction")]))
        data.append((f"Vedo {one} e {other} oggi.", []))
    return data


def test_a_trained_tagger_saves_and_pickles(tmp_path: Path) -> None:
    tagger = jonction.train(italian(), "it")
    assert tagger.report is not None
    assert (tagger.lang, tagger.report["connectives"]) == ("it", 64)
    tagger.save(tmp_path / "it.model")
    for copy in tagger, Tagger(model=tmp_path / "it.model"), pickle.loads(pickle.dumps(tagger)):
        found = copy.tag("Vedo Ugo e Pia oggi. Pia salta, e lui parte.")
        assert [(c.start, c.sense) for c in found] == [(32, "Expansion.Conjunction")]


def test_evaluation_counts_exact_spans() -> None:
    text = "Été ou pas, il pleut, donc je reste. Mais Paul sort."
    scores = jonction.evaluate([Document(text, [(22, 26), (42, 46)], id="a")], "fr")
    assert (scores["precision"], scores["recall"], scores["f1"]) == (50, 50, 50)
    errors = [(error["kind"], error["start"], error["text"]) for error in scores["errors"]]
    assert errors == [("spurious", 37, "Mais"), ("missed", 42, "Paul")]


def test_a_corpus_is_read_from_its_files(fixtures: Path) -> None:
    corpus = fixtures / "sample" / "pdtb"
    documents = jonction.read(corpus)
    assert "because" in {d.text[start:end] for d in documents for start, end, _ in d.labels}
    tagger = jonction.train(corpus)
    assert tagger.lang == "en"
    assert jonction.evaluate(corpus, tagger) == jonction.evaluate(documents, tagger)
    assert jonction.evaluate(corpus, tagger)["f1"] > 90


def test_a_base_keeps_what_it_knew() -> None:
    corrections = [("Il pleut, sur ces mots je reste.", [(10, 22, "Temporal.Asynchronous")])] * 20
    tagger = jonction.train(corrections, base=Tagger("fr"))
    found = tagger.tag("Il pleut, sur ces mots je reste. Mais Paul sort.")
    assert [c.text for c in found] == ["sur ces mots", "Mais"]


def test_files_are_read_with_options(tmp_path: Path) -> None:
    path = tmp_path / "essays.csv"
    path.write_bytes("nom;copie\r\nZoé;Été fini.\r\n".encode("cp1252"))
    (document,) = jonction.read(path, encoding="cp1252", text_column="copie", id_column="nom")
    assert (document.id, document.text) == ("Zoé", "Été fini.")
    with pytest.raises(ValueError, match=r"essays\.csv:2"):
        jonction.read(path, text_column="copie")
    with pytest.raises(FileNotFoundError):
        jonction.read(tmp_path / "none.txt")


@pytest.mark.parametrize("label", [(3, 3), (4, 2), (-1, 2), (0, 6), (0,), (0, 2, 3), "ab"])
def test_a_label_must_be_a_span_of_the_text(label: object) -> None:
    with pytest.raises(ValueError, match="the label"):
        Document("déjà.", [label])


def test_unlabelled_data_is_refused(fixtures: Path) -> None:
    for job in jonction.train, jonction.evaluate:
        with pytest.raises(ValueError, match="holds no labels"):
            job(fixtures / "texts" / "fr")
        with pytest.raises(ValueError, match="no labelled"):
            job([("Il pleut.", [])])
