//! `train` and `evaluate`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::sandbox::Sandbox;

/// CoNLL-U for sentences in which `*` opens a connective and `+` continues it.
fn conllu(sentences: &[impl AsRef<str>]) -> String {
    let mut text = String::new();
    for sentence in sentences {
        for (number, word) in (1..).zip(sentence.as_ref().split(' ')) {
            let (form, label) = match word.split_at_checked(1) {
                Some(("*", form)) => (form, "B-conn"),
                Some(("+", form)) => (form, "I-conn"),
                _ => (word, "O"),
            };
            text += &format!("{number}\t{form}\t_\t_\t_\t_\t_\t_\t_\tConn={label}\n");
        }
        text.push('\n');
    }
    text
}

/// In which *en* is a connective before a pronoun, and not between names.
fn dutch() -> Sandbox {
    let sandbox = Sandbox::new();
    let sentences = ["Jan", "Els", "Piet", "Anna", "Kees", "Mila"].map(|name| {
        [
            format!("{name} en Tom slapen ."),
            format!("{name} leest *en wij koken ."),
        ]
    });
    fs::write(sandbox.path("nl.conllu"), conllu(sentences.as_flattened())).unwrap();
    sandbox
}

fn json(sandbox: &Sandbox, args: &str) -> Value {
    serde_json::from_str(&sandbox.run(args)).unwrap()
}

/// The `text` of each connective that `tag` finds.
fn tagged(sandbox: &Sandbox, args: &str) -> Vec<String> {
    let lines = sandbox.run(&format!("tag --format jsonl {args}"));
    let text = |line| {
        serde_json::from_str::<Value>(line).unwrap()["text"]
            .as_str()
            .map(Into::into)
    };
    lines.lines().filter_map(text).collect()
}

/// The first and last line of each span of a DISRPT file, read with none of the project's code.
fn spans(conllu: &str) -> BTreeSet<(usize, usize)> {
    let mut spans: Vec<(usize, usize)> = Vec::new();
    for (number, line) in conllu.lines().enumerate() {
        if line.contains("Conn=B-conn") {
            spans.push((number, number));
        } else if line.contains("Conn=I-conn") {
            spans.last_mut().unwrap().1 = number;
        }
    }
    spans.into_iter().collect()
}

/// Checks `evaluate` on `test.conllu` against the spans of the file that `tag` writes; returns F1.
fn agreed_f1(sandbox: &Sandbox, model: &str) -> f64 {
    sandbox.run(&format!("tag test.conllu {model} -o tagged.conllu"));
    let [gold, found] = ["test.conllu", "tagged.conllu"].map(|file| spans(&sandbox.read(file)));
    let right = 100.0 * gold.intersection(&found).count() as f64;
    let (precision, recall) = (right / found.len() as f64, right / gold.len() as f64);
    let f1 = 2.0 * precision * recall / (precision + recall);
    let scores = json(
        sandbox,
        &format!("evaluate test.conllu {model} --format json"),
    );
    for (key, expected) in [("precision", precision), ("recall", recall), ("f1", f1)] {
        let value = scores[key].as_f64().unwrap();
        assert!(
            (value - expected).abs() < 1e-9,
            "{key}: {value}, not {expected}"
        );
    }
    f1
}

#[test]
fn evaluate_agrees_with_an_independent_scorer() {
    let sandbox = Sandbox::new();
    let labelled = conllu(&[
        "Il reste *parce +qu' il pleut .",
        "Paul *et Marie dorment .",
        "Elle sort *juste +après +que tu arrives , mais il dort .",
    ]);
    fs::write(sandbox.path("test.conllu"), labelled).unwrap();
    let f1 = agreed_f1(&sandbox, "--lang fr");
    assert!(0.0 < f1 && f1 < 100.0);
    let tables = sandbox.run("evaluate test.conllu");
    assert!(
        tables.contains("missed") && tables.contains("Paul [et] Marie"),
        "{tables}"
    );
}

#[test]
fn a_model_for_a_new_language_tags_plain_text() {
    let sandbox = dutch();
    let summary = sandbox.run("train nl.conllu --lang nl -o nl.model");
    assert!(
        summary.contains("12 sentences, with 6 connectives among 12 candidates"),
        "{summary}"
    );
    fs::write(
        sandbox.path("a.txt"),
        "Bo en Tom eten. Bo zingt EN wij dansen.",
    )
    .unwrap();
    assert_eq!(tagged(&sandbox, "a.txt --model nl.model"), ["EN"]);

    sandbox.run("train nl.conllu --lang nl -o again.model --threads 1");
    let [first, again] =
        ["nl.model", "again.model"].map(|name| fs::read(sandbox.path(name)).unwrap());
    assert!(first == again);
}

#[test]
fn a_corrected_table_moves_the_built_in_model_and_keeps_the_rest() {
    let sandbox = Sandbox::new();
    let text: String = [
        "lit", "dort", "rit", "mange", "court", "chante", "écrit", "nage",
    ]
    .map(|verb| format!("Elle {verb} et Paul travaille. Ensuite, il {verb} parce qu'il pleut.\n"))
    .concat();
    fs::write(sandbox.path("a.txt"), text).unwrap();
    assert!(tagged(&sandbox, "a.txt").contains(&"Ensuite".into()));

    // As a French spreadsheet saves it, less the rows for *parce que*, which then say nothing.
    let table = sandbox.run("tag a.txt --all --format tsv");
    let rows = table.lines().filter(|row| !row.contains("\tparce que\t"));
    let rows = rows.map(|row| {
        row.replace("\tensuite\ttrue", "\tensuite\tFAUX")
            .replace("\t0.", "\t0,")
    });
    let saved: String = rows.map(|row| row.replace('\t', ";") + "\r\n").collect();
    fs::write(sandbox.path("corrected.csv"), saved).unwrap();
    assert_eq!(
        json(&sandbox, "evaluate corrected.csv --format json")["false_positives"],
        8
    );

    assert!(
        sandbox
            .run("train corrected.csv -o mine.model")
            .contains("Started from a model for fr")
    );
    let new = "Ensuite, il part parce qu'il pleut. Mais elle reste.";
    fs::write(sandbox.path("b.txt"), new).unwrap();
    assert_eq!(
        tagged(&sandbox, "b.txt --model mine.model"),
        ["parce qu'", "Mais"]
    );
}

#[test]
fn tree_features_and_a_lexicon_are_taken() {
    let sandbox = Sandbox::new();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/sample");
    for (folder, name) in [("fdtb", "labels.xml"), ("ftb", "village.xml")] {
        fs::copy(sample.join(folder).join("village.xml"), sandbox.path(name)).unwrap();
    }
    fs::write(sandbox.path("list.txt"), "et\nmais\n").unwrap();
    let summary =
        sandbox.run("train labels.xml village.xml --features lin --lexicon list.txt -o m");
    assert!(summary.contains("part-of-speech tagger"), "{summary}");
    let scores = json(
        &sandbox,
        "evaluate labels.xml village.xml --model m --format json",
    );
    assert_eq!(
        (&scores["true_positives"], &scores["false_negatives"]),
        (&7.into(), &15.into())
    );
}

#[test]
fn what_cannot_be_learnt_from_is_refused() {
    let sandbox = dutch();
    fs::write(sandbox.path("a.txt"), "Il pleut.").unwrap();
    fs::write(sandbox.path("bare.conllu"), conllu(&["Il pleut ."])).unwrap();
    for (args, cause) in [
        (
            "train nl.conllu a.txt -o m",
            "a.txt was read as text, which holds no labels",
        ),
        (
            "evaluate bare.conllu",
            "no connective is labelled in bare.conllu",
        ),
        (
            "train nl.conllu --features paper -o m",
            "needs constituency trees",
        ),
        (
            "train nl.conllu --lexicon a.txt -o m",
            "matches a form of the lexicon",
        ),
        ("train nl.conllu --lexicon a.txt -o a.txt", "is an input"),
        (
            "train nl.conllu --base fr --lang nl -o m",
            "a model for fr, not nl",
        ),
    ] {
        let message = sandbox.fail(args, 1);
        assert!(message.contains(cause), "{args}: {message}");
    }
    assert!(!sandbox.path("m").exists());
}

fn disrpt(sandbox: &Sandbox, corpus: &str, split: &str) {
    let data = PathBuf::from(std::env::var_os("JONCTION_DATA").unwrap());
    let file = data.join(format!("disrpt/{corpus}/{corpus}_{split}.conllu"));
    let text = fs::read_to_string(file).unwrap();
    let documents = text.split("# newdoc id = ").skip(1);
    let readable = documents.filter(|document| !document.starts_with("GUM_reddit"));
    let kept: String = readable
        .map(|document| format!("# newdoc id = {document}"))
        .collect();
    fs::write(sandbox.path(&format!("{split}.conllu")), kept).unwrap();
}

#[test]
#[ignore = "needs the corpora"]
fn evaluate_agrees_with_an_independent_scorer_on_gum() {
    let sandbox = Sandbox::new();
    disrpt(&sandbox, "eng.pdtb.gum", "test");
    assert!(agreed_f1(&sandbox, "--lang en") > 85.0);
}

#[test]
#[ignore = "needs the corpora"]
fn italian_needs_no_code_of_its_own() {
    let sandbox = Sandbox::new();
    disrpt(&sandbox, "ita.pdtb.luna", "train");
    disrpt(&sandbox, "ita.pdtb.luna", "test");
    sandbox.run("train train.conllu -o it.model");
    let f1 = agreed_f1(&sandbox, "--model it.model");
    // A guard against a fall from the figure in docs/training.md.
    assert!(f1 >= 61.0, "{f1}");
}

#[test]
fn a_typed_sense_is_the_models_own_or_is_reported() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "typed.csv",
        "text;discourse;sense;left;right\n\
         mais;VRAI;concession;Il pleut,;je sors.\n\
         mais;VRAI;comparison.contrast;Elle est grande,;il est petit.\n\
         mais;VRAI;Surprise;Je dormais,;il a sonné.\n",
    );
    let warning = sandbox.fail("train typed.csv --lang fr -o typed.model", 0);
    assert!(warning.contains("`Surprise`") && warning.lines().count() == 1);
    let known = sandbox.run("lexicon mais --model typed.model --format json");
    assert!(known.contains("Surprise") && known.contains("Comparison.Contrast"));
    assert!(!known.contains("concession") && !known.contains("contrast"));
}
