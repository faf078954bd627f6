use jonction_corpus::{Document, FileNames, ReadOptions, conll2015, group, passages, pipe};

use crate::{fails_with, labels, read_files, surfaces};

const RAW: &str = "Café?\nIf so, then go.";
const PARSES: &str = r#"{"d": {"sentences": [{"parsetree": "(())", "dependencies": [["x", "so-2", "If-1"]], "words": [
  ["If", {"CharacterOffsetBegin": 6, "CharacterOffsetEnd": 8, "PartOfSpeech": "IN", "Linkers": []}],
  ["so", {"CharacterOffsetBegin": 9, "CharacterOffsetEnd": 11, "PartOfSpeech": "RB"}]]}]}}"#;
const RELATIONS: &str = r#"{"DocID": "d", "Type": "Implicit", "Connective": {"RawText": "so"}, "Sense": ["B"]}
{"DocID": "d", "Type": "Explicit", "Connective": {"TokenList": [0, 1]}, "Sense": ["A"]}"#;

fn row(count: usize, fields: &[(usize, &str)]) -> String {
    let field = |index| {
        fields
            .iter()
            .find(|field| field.0 == index)
            .map_or("", |field| field.1)
    };
    (0..count).map(field).collect::<Vec<_>>().join("|") + "\n"
}

fn explicit(spans: &str) -> String {
    row(
        34,
        &[
            (0, "Explicit"),
            (1, spans),
            (7, "if then"),
            (8, "A"),
            (9, "B"),
        ],
    )
}

#[test]
fn both_pipe_layouts_count_code_points() {
    let pdtb_3 = explicit("6..8;13..17") + &explicit("") + &row(34, &[(0, "AltLex"), (1, "9..11")]);
    let pdtb_2 = row(
        48,
        &[
            (0, "Explicit"),
            (3, "6..8;13..17"),
            (8, "if then"),
            (11, "A"),
            (12, "B"),
        ],
    );
    let document = pipe::read(&pdtb_3, "a.pipe", RAW).unwrap();
    assert_eq!(labels(&document), ["If … then=A+B"]);
    assert_eq!(pipe::read(&pdtb_2, "a.pipe", RAW).unwrap(), document);
    assert_eq!(
        pipe::read(&pdtb_3, "a.pipe", &RAW.replace('\n', "\r\n")).unwrap(),
        document
    );
}

#[test]
fn a_mistyped_relation_is_not_skipped() {
    let read = |kind| pipe::read(&explicit("6..8").replace("Explicit", kind), "a", RAW);
    assert_eq!(labels(&read("explicit ").unwrap()), ["If=A+B"]);
    let error = read("Explict").unwrap_err().to_string();
    assert!(error.starts_with("a:1:1:") && error.contains("`Explict`"));
    let read = |kind| {
        let relations = RELATIONS.replace("Explicit", kind);
        conll2015::read(Some((PARSES, "p")), Some((&relations, "r")), &[], |_| {
            Ok(None)
        })
    };
    assert_eq!(labels(&read("explicit ").unwrap()[0]), ["If so=A"]);
    assert!(
        read("Explict")
            .unwrap_err()
            .to_string()
            .starts_with("r:2:1:")
    );
}

#[test]
fn pipe_faults_name_their_place() {
    fails_with(
        pipe::read("Explicit|1..2", "a", RAW),
        "a:1:1: expected 34 fields",
    );
    fails_with(
        pipe::read(&explicit("6-8"), "a", RAW),
        "a:1:10: expected spans",
    );
    fails_with(
        pipe::read(&explicit("6..80"), "a", RAW),
        "a:1:10: the offsets do not fit",
    );
    fails_with(
        pipe::read(&explicit("6..8"), "a", "Edited text"),
        "a: the offsets do not fit",
    );
    fails_with(
        read_files(&[("a.pipe", explicit("6..8"))]),
        "a.pipe: a pipe file needs its text",
    );
}

#[test]
fn a_pipe_file_takes_the_nearest_raw_text_and_trees() {
    let rows = explicit("6..8");
    let trees = "(S (N Café) (. ?)) (S (I If) (R so) (, ,) (R then) (V go) (. .))";
    let files = [
        ("x/raw/00/d", "Other"),
        ("y/gold/00/d", &rows),
        ("y/raw/00/d", RAW),
        ("const/d.ptb", trees),
    ];
    let corpora = read_files(&files).unwrap();
    assert_eq!(corpora.len(), 2);
    assert_eq!(
        surfaces(&corpora[1].documents[0]),
        "Café|?|If|so|,|then|go|."
    );
    assert_eq!(labels(&corpora[1].documents[0]), ["If=A+B"]);
}

#[test]
fn conll_2015_is_read_under_old_names_and_without_raw_text() {
    let files = [
        ("c/pdtb-data.json", RELATIONS),
        ("c/pdtb-parses.json", PARSES),
        ("c/raw/d", RAW),
    ];
    for (count, text) in [(3, RAW), (2, "      If so")] {
        let corpora = read_files(&files[..count]).unwrap();
        let (document, count) = (&corpora[0].documents[0], corpora.len());
        assert_eq!((count, &*document.text), (1, text));
        assert_eq!(labels(document), ["If so=A"]);
        assert_eq!(
            (
                &document.sentences[0].tree,
                document.sentences[0].tokens[0].head
            ),
            (&None, Some(1))
        );
    }
}

#[test]
fn conll_2015_faults_name_their_place() {
    let read = |relations: &str, raw: &str| {
        read_files(&[
            ("parses.json", PARSES),
            ("relations.json", relations),
            ("raw/d", raw),
        ])
    };
    fails_with(
        read("\n{\"DocID\": 3}", RAW),
        "relations.json:2:11: invalid JSON",
    );
    fails_with(
        read(&RELATIONS.replace("\"d\"", "\"e\""), RAW),
        "relations.json:1:1: parses.json has no document `e`",
    );
    fails_with(
        read(RELATIONS, "Something else entirely"),
        "parses.json: document `d`: the offsets do not fit",
    );
}

#[test]
fn ids_never_lead_out_of_the_folder() {
    let load = |name: &str| {
        assert!(!name.contains(".."), "{name}");
        match name {
            "parses.json" => Ok(PARSES.replace("\"d\"", "\"../d\"").into_bytes()),
            _ => Err(std::io::ErrorKind::NotFound.into()),
        }
    };
    let options = ReadOptions::default();
    assert!(
        group(&["parses.json"], &options, load)[0]
            .read(&options, load)
            .is_ok()
    );

    let mut names = FileNames::default();
    let names = ["../a/b", "Doc", "doc", ".."].map(|id| names.next(&Document::plain(id, "")));
    assert_eq!(names, ["_a_b", "Doc", "doc_3", "_4"]);
}

#[test]
fn passage_faults_name_their_place() {
    let read = |row| passages::read(&format!("file\tunit\tstart\tend\tconnectives\n{row}"), "a");
    fails_with(read("f\tline:0\t0\t3\t"), "a:2:3: expected a file");
    fails_with(
        read("f\tline:1\t0\t3\t2-5:A").unwrap()[0].document("Un peu"),
        "f: the labels do not fit line:1",
    );
}
