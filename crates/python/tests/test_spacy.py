import pickle
from pathlib import Path

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from jonction import Tagger

FRENCH = "Paul et Marie restent parce qu'il pleut."
ENGLISH = "We stayed because it rained."


def spans(doc: Doc) -> list[tuple[str, str, str]]:
    return [(span.text, span.label_, span._.connective) for span in doc.spans["connectives"]]


def test_the_component_fills_a_span_group() -> None:
    nlp = spacy.blank("fr")
    nlp.add_pipe("jonction")
    (stored,) = DocBin(docs=[nlp(FRENCH)], store_user_data=True).get_docs(nlp.vocab)
    for doc in nlp(FRENCH), stored, pickle.loads(pickle.dumps(nlp))(FRENCH):
        assert spans(doc) == [("parce qu'", "Contingency.Cause.Reason", "parce que")]
    assert spans(nlp("")) == []


def test_a_multilingual_pipeline_detects_and_others_are_refused() -> None:
    nlp = spacy.blank("xx")
    nlp.add_pipe("jonction")
    docs = nlp.pipe([FRENCH, ENGLISH, FRENCH], batch_size=2)
    assert [spans(doc)[0][2] for doc in docs] == ["parce que", "because", "parce que"]
    with pytest.raises(ValueError, match="fr and en"):
        spacy.blank("de").add_pipe("jonction")


def test_a_saved_pipeline_carries_its_model(tmp_path: Path) -> None:
    model = tmp_path / "own.model"
    Tagger("en").save(model)
    nlp = spacy.blank("de")
    nlp.add_pipe("jonction", config={"model": str(model)})
    nlp.to_disk(tmp_path / "pipeline")
    model.unlink()
    assert spans(spacy.load(tmp_path / "pipeline")(ENGLISH))[0][0] == "because"
