use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// Seven words, and one connective that no model doubts.
const CAUSE: &str = "Je reste ici parce qu'il pleut.\n";
const NOTHING: &str = "Le chat dort sur le lit.\n";

fn corpus() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("c/a/1.txt", CAUSE.repeat(2))
        .write("c/a/deep/2.txt", CAUSE);
    sandbox
        .write("c/b/3.txt", NOTHING)
        .write("c/b/4.txt", [CAUSE, NOTHING].concat());
    sandbox
}

fn stats(sandbox: &Sandbox, args: &str) -> Value {
    serde_json::from_str(&sandbox.run(&format!("stats --format json {args}"))).unwrap()
}

/// Each group's name, documents, words and connectives.
fn groups(sandbox: &Sandbox, args: &str) -> String {
    let study = stats(sandbox, args);
    let line = |g: &Value| {
        format!(
            "{} {} {} {}",
            g["name"].as_str().unwrap(),
            g["documents"],
            g["words"],
            g["connectives"]
        )
    };
    study["groups"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect::<Vec<_>>()
        .join("; ")
}

#[test]
fn groups_follow_the_folders() {
    let sandbox = corpus();
    assert_eq!(groups(&sandbox, "c"), "a 2 21 3; b 2 19 1");
    assert_eq!(groups(&sandbox, "c/b/ c/a"), "b 2 19 1; a 2 21 3");
    assert_eq!(groups(&sandbox, "c/a"), "a 1 14 2; deep 1 7 1");
    assert_eq!(
        groups(&sandbox, "c/a/1.txt c/b/3.txt c/b/4.txt"),
        "a 1 14 2; b 2 19 1"
    );
    assert_eq!(
        groups(&sandbox, "c/b/3.txt c/b/4.txt"),
        "3.txt 1 6 0; 4.txt 1 13 1"
    );
    sandbox.write("d/a/5.txt", CAUSE);
    assert_eq!(groups(&sandbox, "c/a d/a"), "c/a 2 21 3; d/a 1 7 1");
}

#[test]
fn two_groups_are_compared_and_more_need_naming() {
    let sandbox = corpus();
    let all = &stats(&sandbox, "c")["comparison"]["differences"][0];
    assert_eq!(
        (&all["count"], &all["documents"]),
        (&json!([3, 1]), &json!([2, 1]))
    );
    sandbox.write("c/z/5.txt", CAUSE);
    assert!(stats(&sandbox, "c")["comparison"].is_null());
    assert_eq!(
        stats(&sandbox, "c --compare z a")["comparison"]["groups"],
        json!(["z", "a"])
    );
    assert!(
        sandbox
            .fail("stats c --compare a y", 1)
            .contains(r#"the groups are "a", "b", "z""#)
    );
    assert!(
        sandbox
            .fail("stats c --table comparison", 1)
            .contains("two groups, not 3")
    );
}

#[test]
fn groups_come_from_a_column_or_a_table() {
    let sandbox = corpus();
    sandbox.write(
        "e.csv",
        format!("id;Level;text\ne1;B2;{CAUSE}e2;C1;{NOTHING}e3;B2;{CAUSE}e4;;{CAUSE}"),
    );
    assert_eq!(
        groups(&sandbox, "e.csv --group-by level"),
        "B2 2 14 2; C1 1 6 0; (none) 1 7 1"
    );
    assert!(
        sandbox
            .fail("stats e.csv --group-by age", 1)
            .contains("they have: Level")
    );

    sandbox.write(
        "c/who.csv",
        "group;File\r\nx;1.txt\r\ny;a\\deep\\2.txt\r\ny;3\r\nx;./c/b/4.txt\r\n",
    );
    assert_eq!(
        groups(&sandbox, "c --metadata c/who.csv"),
        "x 2 27 3; y 2 13 1"
    );
    sandbox.write("twice.csv", "file,group\n1.txt,x\n1.txt,y\n");
    assert!(
        sandbox
            .fail("stats c/a --metadata twice.csv", 1)
            .contains("twice.csv:3:")
    );
}

#[test]
fn a_list_restricts_and_sorts_into_categories() {
    let sandbox = corpus();
    sandbox
        .write("c/b/5.txt", "Il pleut, mais je sors.")
        .write("list.csv", "Parce qu’;cause\npuis;temps\n");
    let counts = &stats(&sandbox, "c --connectives list.csv")["total"]["counts"];
    assert_eq!(
        (&counts["connective"], &counts["category"]),
        (&json!({"parce que": 4}), &json!({"cause": 4}))
    );
    assert!(
        sandbox
            .fail("stats c --connectives list.csv -o list.csv", 1)
            .contains("is an input")
    );
}

#[test]
fn a_long_text_adds_up_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", [CAUSE, NOTHING].concat().repeat(5000));
    for threads in [1, 3] {
        assert_eq!(
            groups(&sandbox, &format!("long.txt --threads {threads}")),
            "long.txt 1 65000 5000"
        );
    }
}

#[test]
fn labels_are_counted_in_any_language_unless_retagged() {
    let sandbox = Sandbox::new();
    let document =
        |text: &str| format!("<DiscourseCorpus><DOCUMENT>{text}</DOCUMENT></DiscourseCorpus>");
    let labelled = r#"Ana e Ugo escono <DiscourseConnective sense="Expansion">e</DiscourseConnective> ridono."#;
    sandbox
        .write("gold/1.xml", document(labelled))
        .write("gold/2.xml", document(&format!("e e {CAUSE}")));
    sandbox.write("raw/3.xml", document(CAUSE));

    let study = stats(&sandbox, "gold raw");
    assert_eq!(study["labelled_documents"], 2);
    assert_eq!(
        study["total"]["counts"]["connective"],
        json!({"e": 1, "parce que": 1})
    );
    let entropy = sandbox.run("stats gold --table entropy");
    assert_eq!(
        entropy,
        "\u{feff}connective,frequency,uses,entropy\r\ne,4,1,0.8113\r\n"
    );
    assert_eq!(
        stats(&sandbox, "gold --retag --lang fr")["total"]["counts"]["connective"]["parce que"],
        1
    );
    assert!(
        sandbox
            .fail("stats raw --table entropy", 1)
            .contains("needs a labelled corpus")
    );
}

#[test]
fn a_table_of_candidates_is_counted_with_a_warning_about_its_rates() {
    let sandbox = corpus();
    sandbox.run("tag c --all -o all.csv");
    assert_eq!(stats(&sandbox, "all.csv")["total"]["connectives"], 4);
    let run = sandbox.command("stats all.csv").assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("rates too high"));
}

#[test]
fn results_kept_among_the_texts_are_not_counted() {
    let sandbox = corpus();
    for file in ["out.csv", "out.json", "out.html", "out.csv"] {
        sandbox.run(&format!("stats c -o c/{file}"));
    }
    assert!(sandbox.read("c/out.html").contains("<svg"));
    assert_eq!(groups(&sandbox, "c"), "a 2 21 3; b 2 19 1");
    assert!(
        sandbox
            .fail("stats c -o out.xlsx", 1)
            .contains("text, csv, json, html")
    );
}

#[test]
fn an_unreadable_file_is_reported_and_the_rest_counted() {
    let sandbox = corpus();
    sandbox.write("c/a/bad.txt", b"caf\xe9 noir");
    assert!(
        sandbox
            .fail("stats c --table groups -o groups.csv", 1)
            .contains("bad.txt")
    );
    assert!(
        sandbox
            .read("groups.csv")
            .contains("\r\na,2,21,3,142.8571,1,0.0000\r\n")
    );
}

#[test]
fn groups_that_differ_only_in_case_are_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.write("t.csv", format!("level,text\nB2,{CAUSE}b2,{CAUSE}"));
    let warning = sandbox.fail("stats t.csv --group-by level", 0);
    assert!(warning.contains(r#""B2" and "b2" are counted as two groups"#));
}
