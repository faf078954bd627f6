//! What each output format holds.

use jonction_corpus::inline;

use super::*;

const WALK: &str = "Paul et Marie sont sortis parce qu'il faisait beau, et ils ont couru.\n";

#[test]
fn the_first_example_marks_the_second_et_only() {
    let expected = "Paul et Marie sont sortis [parce qu']{Contingency.Cause.Reason}il faisait beau, \
        [et]{Expansion.Conjunction} ils ont couru.\n";
    assert_eq!(Sandbox::new().piped("tag", WALK), expected);
}

#[test]
fn all_adds_the_look_alikes() {
    let found = objects(Sandbox::new().piped("tag --all -f jsonl", WALK));
    let expected = [
        "- 1 5 7 et false",
        "- 1 26 35 parce que true",
        "- 1 52 54 et true",
    ];
    assert_eq!(
        fields(&found, "file sentence start end connective discourse"),
        expected
    );
    assert!(found[0]["probability"].as_f64() < Some(0.5) && found[0]["sense"].is_null());
}

#[test]
fn a_second_half_points_to_the_first_and_they_are_one_relation() {
    let (sandbox, text) = (
        Sandbox::new(),
        "Là, d'une part, il pleut ; d'autre part, il fait froid.",
    );
    assert_eq!(
        fields(
            &objects(sandbox.piped("tag -f jsonl", text)),
            "start continues"
        ),
        ["4 null", "27 4"]
    );
    let relations = objects(sandbox.piped("tag -f conll2015", text));
    assert_eq!(relations.len(), 1);
    assert_eq!(
        relations[0]["Connective"]["CharacterSpanList"].to_string(),
        "[[4,14],[27,39]]"
    );
}

#[test]
fn colour_is_for_terminals_or_on_request() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", RAIN);
    let forced = |args| {
        sandbox
            .command(args)
            .env("CLICOLOR_FORCE", "1")
            .output()
            .unwrap()
            .stdout
    };
    assert!(forced("tag a.txt").contains(&0x1b));
    forced("tag a.txt -o r.txt");
    assert!(!sandbox.read("r.txt").contains('\x1b') && !sandbox.run("tag a.txt").contains('\x1b'));
}

#[test]
fn rows_have_an_id_column_when_documents_have_ids() {
    let sandbox = Sandbox::with_fixtures();
    let rows = sandbox.run("tag fixtures/inputs/essais.csv -f tsv");
    let starts = [
        "file\tid\tsentence\t",
        "fixtures/inputs/essais.csv\te1\t1\t17\t26\tparce que\t",
    ];
    assert!(
        rows.lines()
            .zip(starts)
            .all(|(row, start)| row.starts_with(start)),
        "{rows}"
    );
    assert!(
        sandbox
            .piped("tag -f tsv", RAIN)
            .starts_with("file\tsentence\t")
    );
}

#[test]
fn xml_holds_the_text_as_it_was() {
    let text = "Q&A <b> :\r\n\r\nIl pleut, donc je reste.";
    let documents = inline::read(&Sandbox::new().piped("tag -f xml", text), "a.xml", &[]).unwrap();
    assert_eq!(documents[0].text, text);
    assert_eq!(&text[documents[0].labels[0].spans[0].clone()], "donc");
}

#[test]
fn several_texts_get_headings() {
    let sandbox = Sandbox::new();
    let text = sandbox
        .write("a.txt", "Oui.")
        .write("b.txt", "Yes.\n")
        .run("tag a.txt b.txt");
    assert_eq!(text, "==> a.txt <==\nOui.\n\n==> b.txt <==\nYes.\n\n");
}
