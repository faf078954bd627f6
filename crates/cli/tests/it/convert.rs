use std::fs;

use crate::sandbox::Sandbox;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/sample");

/// Paths are passed whole, since the workspace's may hold a space.
fn convert(sandbox: &Sandbox, samples: &[&str], args: &str) -> String {
    let mut command = sandbox.command(&format!("convert {args}"));
    let run = command
        .args(samples.iter().map(|name| format!("{SAMPLE}/{name}")))
        .assert()
        .success();
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

fn with_file(name: &str, text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path(name), text).unwrap();
    sandbox
}

#[test]
fn the_fdtb_and_its_treebank_give_the_same_features_after_conversion() {
    let sandbox = Sandbox::new();
    convert(&sandbox, &["fdtb", "ftb"], "--to conll2015 -o out");
    let marked = fs::read_to_string(format!("{SAMPLE}/fdtb/village.xml"))
        .unwrap()
        .matches("<CONN")
        .count();
    assert_eq!(sandbox.read("out/relations.json").lines().count(), marked);
    convert(&sandbox, &["fdtb", "ftb"], "--to arff -o direct.arff");
    let sorted = |table: String| {
        let mut rows: Vec<_> = table
            .split("@data")
            .nth(1)
            .unwrap()
            .lines()
            .map(String::from)
            .collect();
        rows.sort();
        rows
    };
    let direct = sorted(sandbox.read("direct.arff"));
    assert!(direct.len() > marked);
    assert_eq!(sorted(sandbox.run("convert out --to arff")), direct);
}

#[test]
fn labels_survive_a_chain_of_formats() {
    let sandbox = Sandbox::new();
    convert(&sandbox, &["pdtb"], "--to tok -o direct.tok");
    convert(&sandbox, &["pdtb"], "--to pipe -o pipes");
    sandbox.run("convert pipes --to conllu -o a.conllu");
    sandbox.run("convert a.conllu --to conll2015 -o folder");
    assert!(sandbox.read("direct.tok").contains("Conn=I-conn"));
    assert_eq!(
        sandbox.run("convert folder/parses.json --to tok"),
        sandbox.read("direct.tok")
    );
}

#[test]
fn what_is_lost_is_said() {
    let notes = convert(&Sandbox::new(), &["pdtb"], "--to inline");
    assert!(
        notes.contains("only explicit connectives and their senses"),
        "{notes}"
    );
    assert!(
        notes.contains("inline cannot hold: sentence boundaries, tokens, part-of-speech tags"),
        "{notes}"
    );
}

#[test]
fn text_gets_tokens_that_respect_its_labels() {
    let sandbox = with_file(
        "a.xml",
        "<t>Il part <DiscourseConnective>puis</DiscourseConnective>qu'il pleut. Bon.</t>",
    );
    let output = sandbox.run("convert a.xml --to conllu --lang fr");
    assert!(
        output.contains("# text = Il part puisqu'il pleut.\n"),
        "{output}"
    );
    assert!(
        output.contains("3\tpuis\t_\t_\t_\t_\t_\t_\t_\tConn=B-conn|SpaceAfter=No\n4\tqu'\t"),
        "{output}"
    );

    sandbox.run("convert a.xml --to tok --lang fr -o a.tok");
    assert_eq!(
        sandbox
            .run("convert a.tok --to conllu --lang fr")
            .matches("# sent_id")
            .count(),
        2
    );
}

#[test]
fn conllu_goes_to_conllu_unchanged() {
    let text = "\u{feff}# odd comment\r\n1\tOui\toui\tX\t_\t_\t0\troot\t0:root\tA=1";
    assert_eq!(
        with_file("a.conllu", text).run("convert a.conllu --to conllu"),
        text
    );
}

#[test]
fn a_folder_gets_a_file_per_input() {
    let sandbox = with_file("a.xml", "<d><fr>Un.</fr><en>One.</en><fr>Deux.</fr></d>");
    sandbox.run("convert a.xml --element fr --to text -o out/");
    assert_eq!(sandbox.read("out/a.txt"), "Un.\n\nDeux.\n");
}

#[test]
fn nothing_is_written_over_an_input_or_from_a_partial_one() {
    let sandbox = with_file("bad.conllu", "1 Oui");
    convert(&sandbox, &["pdtb"], "--to pipe -o pipes");
    assert!(
        sandbox
            .fail("convert pipes/gold --to pipe -o pipes", 1)
            .contains("is an input")
    );
    assert!(
        sandbox
            .fail("convert pipes bad.conllu --to inline -o a.xml", 1)
            .contains("bad.conllu:1:1")
    );
    assert!(!sandbox.path("a.xml").exists());
    assert!(
        sandbox
            .fail("convert pipes --to conll2015", 1)
            .contains("give -o a folder")
    );
}

#[test]
fn tree_features_need_trees() {
    let sandbox = with_file(
        "a.xml",
        "<t>Go <DiscourseConnective>and</DiscourseConnective> see Al and Jo.</t>",
    );
    assert!(
        sandbox
            .fail("convert a.xml --to arff", 1)
            .contains("need constituency trees")
    );
    assert!(
        sandbox
            .run("convert a.xml --to arff --features conn")
            .ends_with("@data\nand,true\nand,false\n")
    );
}
