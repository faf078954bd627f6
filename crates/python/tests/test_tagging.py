import multiprocessing
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import jonction
from jonction import Tagger

FRENCH = "Paul et Marie sont sortis parce qu’il faisait beau. Mais il pleut, donc je reste."
ENGLISH = "If it rains, then we will stay at home. However, Paul and Mary went out."
GERMAN = "Ich bleibe heute zu Hause, weil es draußen regnet."


def test_a_connective_has_its_place_name_and_sense() -> None:
    first, *others = jonction.tag(FRENCH, lang="fr")
    assert first[:5] == (26, 35, "parce qu’", "parce que", "Contingency.Cause.Reason")
    assert 0.5 < first.probability <= 1
    assert (first.discourse, first.sentence, first.continues) == (True, 0, None)
    assert [(c.text, c.sentence) for c in others] == [("Mais", 1), ("donc", 1)]


def test_a_result_knows_its_words_and_sentences() -> None:
    tagged = jonction.tag("Été 😀 fini. Donc je rentre.", "fr")
    assert tagged.sentences == [(0, 11), (12, 27)]
    assert jonction.tag("Il pleut, donc je reste.").words == 5
    assert jonction.tag("") == []


@pytest.mark.parametrize(
    "prefix", ["", "\ufeff", "😀 𝒳.", "e\u0301te\u0301.\r\n", "\udc80.", "\ud83d\ude00.", "\0."]
)
def test_offsets_index_the_string(prefix: str) -> None:
    text = f"{prefix}\n\n{FRENCH}"
    for tagged in jonction.tag(text, "fr"), Tagger("fr").tag_batch([text])[0]:
        assert [text[c.start : c.end] for c in tagged] == ["parce qu’", "Mais", "donc"]
        assert tagged.sentences[-1][1] == len(text)


def test_look_alikes_come_on_request() -> None:
    rejected = [c for c in jonction.tag(FRENCH, all=True) if not c.discourse]
    assert ("et", None) in [(c.text, c.sense) for c in rejected]


def test_a_second_half_points_to_the_first_and_counts_with_it() -> None:
    tagged = jonction.tag("Café. If it rains, then we will stay at home.", "en")
    assert [(c.text, c.continues) for c in tagged] == [("If", None), ("then", 6)]
    assert tagged.counts("sense2") == {"Contingency.Condition": 1}


def test_the_language_of_each_text_is_detected() -> None:
    assert [t.lang for t in Tagger().tag_batch([FRENCH, ENGLISH, FRENCH])] == ["fr", "en", "fr"]
    assert jonction.detect_language(ENGLISH) == "en"
    with pytest.raises(ValueError, match=r"text 'b': .*German"):
        Tagger().tag_batch({"a": FRENCH, "b": GERMAN})
    assert jonction.tag(GERMAN, "fr").lang == "fr"


@pytest.mark.parametrize("threads", [None, 1, 3])
def test_a_batch_equals_its_texts_one_by_one(threads: int | None) -> None:
    texts = [f"{'é' * (n % 7)} {text}" for n in range(500) for text in (FRENCH, ENGLISH)]
    batch = Tagger().tag_batch(iter(texts), threads=threads)
    assert list(batch) == [jonction.tag(text) for text in texts]
    assert list(batch[3:5].ids) == [3, 4]


def test_threads_share_a_tagger() -> None:
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(Tagger("fr").tag, [FRENCH] * 50))
    assert results == [jonction.tag(FRENCH)] * 50


def test_other_threads_run_during_a_batch(monopolised_gil: None) -> None:
    tagger, texts, order = Tagger("fr"), [FRENCH * 100] * 1000, []
    go = threading.Event()

    def other() -> None:
        go.wait()
        order.append("other")

    thread = threading.Thread(target=other)
    thread.start()
    go.set()
    tagger.tag_batch(texts, threads=1)
    order.append("batch")
    thread.join()
    assert order == ["other", "batch"]


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_forked_process_tags_in_parallel_too() -> None:
    tagger, texts = Tagger("fr"), [FRENCH] * 1000
    expected = list(tagger.tag_batch(texts))
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert list(pool.apply_async(tagger.tag_batch, [texts]).get(60)) == expected


def test_tokens_give_token_offsets() -> None:
    first = ["Je", "reste", "parce", "qu'", "il", "pleut", "."]
    second = ["Mais", "Paul", "et", "Marie", "sortent", "."]
    by_sentence = Tagger("fr").tag_tokens([first, [], second])
    assert [(c.sentence, c.start, c.end) for c in by_sentence] == [(0, 2, 4), (2, 0, 1)]
    assert [(c.start, c.end) for c in Tagger().tag_tokens(first + second)] == [(2, 4), (7, 8)]
    assert Tagger("fr").tag_tokens([]) == []


def test_a_tagger_pickles_with_its_restriction() -> None:
    tagger = Tagger("fr", connectives=["Parce qu’", "donc"])
    assert len(pickle.dumps(tagger)) < 1000
    copy = pickle.loads(pickle.dumps(tagger))
    assert [c.connective for c in copy.tag(FRENCH)] == ["parce que", "donc"]
    assert {entry["connective"] for entry in copy.lexicon()} == {"parce que", "donc"}


def test_explanations_come_heaviest_first() -> None:
    explanations = jonction.explain(FRENCH)
    assert [e.connective for e in explanations] == jonction.tag(FRENCH, all=True)
    weights = [abs(weight) for _, weight in explanations[0].features]
    assert weights
    assert weights == sorted(weights, reverse=True)


def test_mistakes_raise_ordinary_exceptions(tmp_path: Path) -> None:
    (tmp_path / "cut.model").write_bytes(Tagger("fr").to_bytes()[:1000])
    with pytest.raises(ValueError, match=r"cut\.model"):
        Tagger(model=tmp_path / "cut.model")
    with pytest.raises(FileNotFoundError):
        Tagger(model=tmp_path / "none.model")
    with pytest.raises(OSError, match=r"cut\.model"):
        Tagger("fr").save(tmp_path / "cut.model" / "inside.model")
    with pytest.raises(ValueError, match="model is for 'fr'"):
        Tagger("en", model=Tagger("fr").to_bytes())
    with pytest.raises(ValueError, match="fr and en"):
        jonction.tag(FRENCH, "de")
    with pytest.raises(ValueError, match="girafe"):
        Tagger("fr", connectives=["girafe"])
    with pytest.raises(ValueError, match="threads"):
        Tagger("fr").tag_batch([FRENCH], threads=0)
    with pytest.raises(TypeError, match="not one str"):
        Tagger("fr").tag_batch(FRENCH)
    with pytest.raises(TypeError, match="text 1 is a float"):
        Tagger("fr").tag_batch([FRENCH, float("nan")])
    with pytest.raises(TypeError):
        jonction.tag(FRENCH.encode())
