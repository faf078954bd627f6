//! The choice of a model, and a study's own list.

use super::*;

pub const GERMAN: &str =
    "Ich bleibe heute zu Hause, weil es draußen regnet und ich keinen Schirm habe.";

#[test]
fn each_document_gets_its_own_language() {
    let sandbox = Sandbox::new();
    sandbox
        .write("c/a.txt", RAIN)
        .write("c/b.txt", GERMAN)
        .write("c/c.txt", LATE);
    sandbox.write(
        "c/d.tsv",
        format!("id\ttext\nde\t{GERMAN}\nfr\t{RAIN}en\t{LATE}"),
    );
    let (output, error) = sandbox.partly("tag c -f jsonl");
    assert_eq!(
        fields(&objects(output), "text"),
        ["donc", "because", "donc", "because"]
    );
    for place in ["c/b.txt: ", "c/d.tsv: document de: "] {
        assert!(
            error.contains(&format!("{place}the text looks like German")),
            "{error}"
        );
    }
}

#[test]
fn lang_overrides_detection() {
    let sandbox = Sandbox::new();
    sandbox
        .write("de.txt", GERMAN)
        .write("fr.txt", RAIN)
        .run("tag de.txt --lang en");
    assert!(sandbox.found("fr.txt --lang en", "text").is_empty());
    assert!(sandbox.fail("tag de.txt --lang de", 1).contains("--model"));
}

#[test]
fn a_model_file_replaces_the_built_in_ones() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "fr.model",
        jonction::Tagger::french().model().to_bytes().unwrap(),
    );
    sandbox.write("a.txt", RAIN).write("b.txt", LATE);
    assert_eq!(
        sandbox.found("a.txt b.txt --model fr.model", "text"),
        ["donc"]
    );
    assert!(
        sandbox
            .fail("tag a.txt --model fr.model --lang en", 1)
            .contains("a model for fr")
    );
    assert!(
        sandbox
            .fail("tag a.txt --model b.txt", 1)
            .starts_with("jonction: b.txt: ")
    );
}

#[test]
fn a_list_restricts_and_names_categories_in_both_languages() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.txt", "Je reste parce qu’il pleut, mais je partirai.")
        .write("b.txt", LATE);
    sandbox.write(
        "list.csv",
        "connecteur;catégorie\r\nParce que;cause\r\nbecause;reason\r\n",
    );
    let found = sandbox.found("a.txt b.txt --connectives list.csv", "text category");
    assert_eq!(found, ["parce qu’ cause", "because reason"]);
}

#[test]
fn a_list_that_cannot_match_says_why() {
    let sandbox = Sandbox::new();
    sandbox
        .write("b.txt", LATE)
        .write("typo.txt", "because\nbecuase\n")
        .write("french.txt", "mais\n");
    assert!(
        sandbox
            .fail("tag b.txt --connectives typo.txt", 1)
            .contains("connectives: becuase;")
    );
    assert!(
        sandbox
            .fail("tag b.txt --connectives french.txt", 1)
            .contains("is in English")
    );
}
