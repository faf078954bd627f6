//! Input that is more than plain text, and the corpus formats as output.

use super::*;

const CONLLU: &str = "fixtures/inputs/pluie.conllu";

#[test]
fn documents_keep_their_ids() {
    let sandbox = Sandbox::with_fixtures();
    let files: [(&str, &[&str]); 5] = [
        ("essais.csv", &["e1 17 parce que", "e2 20 mais"]),
        ("reviews.jsonl", &["r1 20 but", "r2 17 because"]),
        ("lettre.xml", &["null 14 parce que", "null 61 puis"]),
        ("essay.docx", &["null 28 because"]),
        ("pluie.conllu", &["pluie 10 donc"]),
    ];
    for (name, expected) in files {
        assert_eq!(
            sandbox.found(&format!("fixtures/inputs/{name}"), "id start text"),
            expected
        );
    }
}

#[test]
fn standard_input_is_told_by_its_first_line() {
    let sandbox = Sandbox::with_fixtures();
    for (name, args) in [
        ("reviews.jsonl", ""),
        ("lettre.xml", ""),
        ("pluie.conllu", ""),
        ("essais.csv", ""),
    ] {
        let path = format!("fixtures/inputs/{name}");
        let piped = objects(sandbox.piped(&format!("tag -f jsonl {args}"), sandbox.read(&path)));
        assert_eq!(
            fields(&piped, "id start text"),
            sandbox.found(&path, "id start text")
        );
    }
}

#[test]
fn columns_and_elements_can_be_chosen() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", format!("élève;copie\nzoé;{RAIN}"));
    assert!(
        sandbox
            .fail("tag a.csv", 1)
            .contains("élève, copie; name the one that holds the text with --text-column")
    );
    assert_eq!(
        sandbox.found("a.csv --text-column copie --id-column élève", "id text"),
        ["zoé donc"]
    );

    sandbox
        .write("excel.txt", format!("id\tCopie\nzoé\t{RAIN}"))
        .write("plain.txt", RAIN);
    let found = sandbox.found("excel.txt plain.txt --text-column copie", "id start");
    assert_eq!(found, ["zoé 10", "null 10"]);

    sandbox.write("a.xml", format!("<a><fr>{RAIN}</fr><en>{LATE}</en></a>"));
    assert!(sandbox.fail("tag a.xml", 1).contains("--element"));
    assert_eq!(sandbox.found("a.xml --element en", "text"), ["because"]);
}

#[test]
fn conllu_gets_labels_and_keeps_every_other_byte() {
    let sandbox = Sandbox::with_fixtures();
    let clean = sandbox.read(CONLLU);
    for original in [
        clean.clone(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n").trim_end()),
    ] {
        let tagged = sandbox.write("a.conllu", &original).run("tag a.conllu");
        let marked: Vec<_> = tagged
            .lines()
            .filter(|line| line.contains("-conn"))
            .collect();
        assert_eq!(
            marked,
            ["4\tdonc\tdonc\tADV\t_\t_\t6\tadvmod\t_\tConn=B-conn"]
        );
        assert_eq!(
            tagged
                .replace("|Conn=O", "")
                .replace("Conn=O", "_")
                .replace("Conn=B-conn", "_"),
            original
        );
        assert_eq!(
            sandbox.write("b.conllu", &tagged).run("tag b.conllu"),
            tagged
        );
        assert_eq!(sandbox.piped("tag -f conllu", original), tagged);
    }
}

#[test]
fn joined_conllu_files_keep_their_sentences_apart() {
    let sandbox = Sandbox::with_fixtures();
    sandbox.write(
        "a.conllu",
        format!("\u{feff}{}", sandbox.read(CONLLU).trim_end()),
    );
    assert_eq!(
        sandbox.run(&format!("tag a.conllu {CONLLU}")),
        sandbox.run(&format!("tag {CONLLU}")).repeat(2)
    );
}

#[test]
fn plain_text_can_be_written_as_tokens() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "Je reste parce qu’il pleut. Donc je lis.");
    for format in ["conllu", "tok"] {
        sandbox.run(&format!("tag a.txt -o a.{format}"));
        let tagged = sandbox.read(&format!("a.{format}"));
        let marked = tagged.lines().filter(|line| line.contains("-conn"));
        assert_eq!(
            Vec::from_iter(marked.filter_map(|line| line.split('\t').nth(1))),
            ["parce", "qu’", "Donc"]
        );
    }
    assert!(
        sandbox
            .fail("tag a.txt --all -f conllu", 1)
            .contains("--all")
    );
}

#[test]
fn blanked_text_gets_a_message() {
    let words = (1..40).map(|n| format!("{n}\t____\t_\t_\t_\t_\t_\t_\t_\t_\n"));
    let sandbox = Sandbox::new();
    sandbox.write("a.conllu", String::from_iter(words));
    for format in ["conllu", "jsonl"] {
        assert!(
            sandbox
                .fail(&format!("tag a.conllu -f {format}"), 1)
                .contains("underscores")
        );
    }
}

#[test]
fn relations_point_into_the_shared_tasks_text_and_tokens() {
    let sandbox = Sandbox::with_fixtures();
    sandbox.run("tag fixtures/sample/pdtb -f conll2015 -o out/");
    let relations = objects(sandbox.read("out/relations.json"));
    assert!(relations.len() > 10);
    for (number, relation) in relations.iter().enumerate() {
        let raw = sandbox.read(&format!(
            "fixtures/sample/pdtb/raw/{}",
            relation["DocID"].as_str().unwrap()
        ));
        let connective = &relation["Connective"];
        let start = &connective["CharacterSpanList"][0][0];
        let rest: String = raw.chars().skip(start.as_u64().unwrap() as usize).collect();
        assert!(
            rest.starts_with(
                connective["RawText"]
                    .as_str()
                    .unwrap()
                    .split(' ')
                    .next()
                    .unwrap()
            )
        );
        assert_eq!(
            (&connective["TokenList"][0][0], &relation["ID"]),
            (start, &number.into())
        );
    }
}

#[test]
fn pipe_files_come_with_their_text() {
    let sandbox = Sandbox::with_fixtures();
    assert!(
        sandbox
            .piped("tag -f pipe", RAIN)
            .starts_with("Explicit|10..14|")
    );
    assert!(
        sandbox
            .fail("tag fixtures/inputs/essais.csv -f pipe", 1)
            .contains("folder")
    );
    sandbox.run("tag fixtures/inputs/essais.csv -f pipe -o out/");
    assert_eq!(
        sandbox.found("out", "file text"),
        ["out/e1.pipe parce que", "out/e2.pipe mais"]
    );
}

#[test]
fn treebanks_are_tagged_on_their_own_sentences() {
    let sandbox = Sandbox::with_fixtures();
    sandbox.write(
        "a.mrg",
        "(S (NP (PRP It)) (VP (VBD rained)))\n(S (CC But) (NP (PRP we)) (VP (VBD left)) (. .))",
    );
    assert_eq!(sandbox.found("a.mrg", "sentence text"), ["2 But"]);
    let alone = sandbox.found("fixtures/sample/ftb", "connective");
    assert!(alone.len() > 10);
    assert_eq!(
        sandbox.found("fixtures/sample/fdtb fixtures/sample/ftb", "connective"),
        alone
    );
}

#[test]
fn prose_that_starts_like_a_header_is_prose() {
    let found = objects(Sandbox::new().piped(
        "tag -f jsonl",
        "Text, sound and film sell because people want them.",
    ));
    assert_eq!(fields(&found, "text"), ["because"]);
}
