//! `explain` and `lexicon`.

use serde_json::Value;

use crate::sandbox::Sandbox;

const SENTENCE: &str = "Léa et Marie sont sorties parce qu'il faisait beau.";

#[test]
fn explain_gives_each_candidate_with_its_heaviest_features() {
    let sandbox = Sandbox::new();
    let text = sandbox.run(&format!("explain --top 2 {SENTENCE}"));
    assert!(
        text.starts_with("Léa [et] Marie") && text.contains("  et: a look-alike (probability 0.")
    );
    assert!(
        text.contains("  parce que: a connective")
            && text.contains("  sense: Contingency.Cause.Reason")
    );

    let run = sandbox
        .command("explain --top 3 --format json")
        .write_stdin(SENTENCE)
        .assert()
        .success();
    let found: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!(
        [&found[0]["start"], &found[1]["start"], &found[1]["end"]],
        [4, 26, 35]
    );
    let features = found[1]["features"].as_array().unwrap();
    let weights: Vec<f64> = features
        .iter()
        .map(|feature| feature["weight"].as_f64().unwrap().abs())
        .collect();
    assert!(
        weights.len() == 3 && weights.is_sorted_by(|a, b| a >= b),
        "{weights:?}"
    );
}

#[test]
fn explain_says_when_it_has_nothing_to_explain() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .run("explain Le chat dort.")
            .contains("no word that the model knows")
    );
    sandbox.write("a.txt", SENTENCE);
    assert!(
        sandbox
            .fail("explain a.txt", 1)
            .contains("jonction explain < a.txt")
    );
}

#[test]
fn lexicon_looks_up_filters_and_sorts() {
    let sandbox = Sandbox::new();
    let list = |args: &str| -> Vec<Value> {
        serde_json::from_str(&sandbox.run(&format!("lexicon -f json {args}"))).unwrap()
    };
    let named: Vec<_> = list("because Lorsqu’")
        .iter()
        .map(|known| format!("{} {}", known["language"], known["connective"]))
        .collect();
    assert_eq!(named, [r#""fr" "lorsque""#, r#""en" "because""#]);

    let concessions = list("--lang fr --sense concession --sort frequency");
    let has = |name: &str| concessions.iter().any(|known| known["connective"] == name);
    assert!(has("pourtant") && !has("parce que"));
    assert!(concessions.is_sorted_by(|a, b| a["frequency"].as_u64() >= b["frequency"].as_u64()));

    sandbox.run("lexicon --lang en -o en.csv");
    assert_eq!(
        sandbox.read("en.csv").lines().count(),
        1 + list("--lang en").len()
    );
    assert!(
        sandbox
            .fail("lexicon chat", 1)
            .contains("does not know these connectives: chat")
    );
}
