use std::fs;

use serde_json::Value;

use crate::sandbox::Sandbox;

/// *et* is a connective under S, and *car* everywhere.
const TABLE: &str = "@relation r\n@attribute CON-LStr {et,car}\n@attribute selfCat {NP,S}\n@attribute outcome {false,true}\n@data\n";

fn with_table() -> Sandbox {
    let sandbox = Sandbox::new();
    let rows = "et,NP,false\net,NP,false\net,NP,false\net,S,true\ncar,S,true\n".repeat(20);
    fs::write(sandbox.path("a.arff"), format!("{TABLE}{rows}")).unwrap();
    sandbox
}

fn json(sandbox: &Sandbox, args: &str, samples: &[&str]) -> Value {
    let folders = samples.iter().map(|name| {
        format!(
            "{}/../../fixtures/sample/{name}",
            env!("CARGO_MANIFEST_DIR")
        )
    });
    let mut command = sandbox.command(&format!("crossval --format json {args}"));
    serde_json::from_slice(&command.args(folders).assert().success().get_output().stdout).unwrap()
}

#[test]
fn sets_are_tested_against_the_one_before() {
    let results = json(
        &with_table(),
        "a.arff --features conn --features all --by-connective",
        &[],
    );
    let (baseline, full) = (&results["sets"][0], &results["sets"][1]);
    assert_eq!(
        [
            &baseline["accuracy"],
            &baseline["recall"],
            &results["accuracy"]
        ],
        [80.0, 50.0, 100.0]
    );
    assert!(full["against_previous"]["p"].as_f64().unwrap() < 0.01);
    assert!(full["training_loss"].as_f64() < baseline["training_loss"].as_f64());
    let et = &results["connectives"][1];
    assert_eq!(
        [&et["frequency"], &et["baseline"], &et["accuracy"]],
        [80.0, 75.0, 100.0]
    );
}

#[test]
fn an_ablation_starts_with_the_most_informative_feature() {
    insta::assert_snapshot!(with_table().run("crossval a.arff --ablation --folds 5"), @r"
    100 candidates, 40 in discourse use; 5 folds, stratified

    Features              Precision  Recall      F1  Accuracy  Gain      p  Corrected p
    ────────────────────  ─────────  ──────  ──────  ────────  ────  ─────  ───────────
    SelfCat (0.971 bits)     100.00  100.00  100.00    100.00
    + Conn (0.322 bits)      100.00  100.00  100.00    100.00  0.00  1.000        1.000
    ");
}

#[test]
fn a_treebank_gets_the_papers_features() {
    let results = json(&Sandbox::new(), "--by-document --folds 3", &["fdtb", "ftb"]);
    assert_eq!(
        [&results["features"], &results["folding"]],
        ["paper", "by document"]
    );
    let baseline = json(
        &Sandbox::new(),
        "--by-document --folds 3 --features conn",
        &["fdtb", "ftb"],
    );
    assert_eq!(results["candidates"], baseline["candidates"]);
    assert!(results["accuracy"].as_f64() > baseline["accuracy"].as_f64());
}

#[test]
fn one_document_without_trees_is_cut_for_the_plain_text_model() {
    let sandbox = Sandbox::new();
    let sentence = |words: &str| {
        let line = |(index, word): (usize, &str)| {
            let label = if word == "Dann" { "B-conn" } else { "O" };
            format!("{}\t{word}\t_\t_\t_\t_\t_\t_\t_\tConn={label}\n", index + 1)
        };
        words.split(' ').enumerate().map(line).collect::<String>() + "\n"
    };
    let pair = sentence("Dann gingen wir heim .") + &sentence("Es regnet dann und wann .");
    fs::write(sandbox.path("de.conllu"), pair.repeat(30)).unwrap();
    let results = json(&sandbox, "de.conllu --folds 3", &[]);
    assert_eq!(
        [&results["features"], &results["folding"]],
        ["text", "by runs of sentences"]
    );
    assert_eq!(
        [
            &results["true_positives"],
            &results["true_negatives"],
            &results["candidates"]
        ],
        [30, 30, 60]
    );
    assert!(
        sandbox
            .fail("crossval de.conllu --by-document", 1)
            .contains("at least 10 documents")
    );
    assert!(
        sandbox
            .fail("crossval de.conllu --features lin", 1)
            .contains("needs constituency trees")
    );
}

#[test]
fn impossible_requests_name_their_cause() {
    let sandbox = with_table();
    fs::write(sandbox.path("b.arff"), format!("{TABLE}et,VP,true\n")).unwrap();
    for (args, status, cause) in [
        ("a.arff --folds 1", 2, "--folds"),
        ("a.arff --penalty 0", 2, "--penalty"),
        ("a.arff --folds 101", 1, "there are 100"),
        ("a.arff --by-document", 1, "does not name its documents"),
        ("a.arff --features Verb", 1, "Conn, SelfCat"),
        ("a.arff b.arff", 1, "name one file"),
        ("a.arff -o a.arff", 1, "is an input"),
        ("b.arff", 1, "b.arff:6"),
    ] {
        let message = sandbox.fail(&format!("crossval {args}"), status);
        assert!(message.contains(cause), "{args}: {message}");
    }
}
