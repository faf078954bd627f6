//! Text as people save it gives the connectives of the clean text, at its own offsets.

use super::*;

const FRENCH: &str = "Paul et Marie sont sortis parce qu'il faisait beau ; d'ailleurs, ils ont couru.\n\n\
    Étant donné que la carte était fausse, ils sont restés dehors. Je reste parce que je suis fatigué. \
    À condition que tu viennes, je partirai.\n";
const ENGLISH: &str = "Paul and Mary didn't leave, because it's raining.\n\n\
    As a result, the café stayed open. They'll wait even though the butter is gone.\n";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn connectives(bytes: &[u8], text: &str, args: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    let from_file = objects(
        sandbox
            .write("a.txt", bytes)
            .run(&format!("tag a.txt -f jsonl {args}")),
    );
    let from_pipe = objects(sandbox.piped(&format!("tag -f jsonl {args}"), bytes));
    assert_offsets(&from_file, text);
    let all = "sentence start end connective sense probability";
    assert_eq!(fields(&from_file, all), fields(&from_pipe, all));
    fields(&from_file, "sentence connective sense")
}

fn clean(text: &str) -> Vec<String> {
    connectives(text.as_bytes(), text, "")
}

#[test]
fn the_clean_texts_have_these_connectives_and_none_inside_a_word() {
    let sandbox = Sandbox::new();
    sandbox.write("fr.txt", FRENCH).write("en.txt", ENGLISH);
    let french = [
        "1 parce qu'",
        "1 d'ailleurs",
        "2 Étant donné que",
        "3 parce que",
        "4 À condition que",
    ];
    assert_eq!(sandbox.found("fr.txt", "sentence text"), french);
    assert_eq!(
        sandbox.found("en.txt", "sentence text"),
        ["1 because", "2 As a result", "3 even though"]
    );
    let candidates = sandbox.found("fr.txt en.txt --all", "text");
    assert!(
        !candidates
            .iter()
            .any(|text| ["car", "or", "but"].contains(&text.as_str()))
    );
}

#[test]
fn ways_of_typing_change_nothing() {
    for text in [FRENCH, ENGLISH] {
        let expected = clean(text);
        let decomposed = text
            .replace('é', "e\u{301}")
            .replace('É', "E\u{301}")
            .replace('À', "A\u{300}");
        let variants = [
            ("CRLF", text.replace('\n', "\r\n")),
            ("CR", text.replace('\n', "\r")),
            ("curly apostrophes", text.replace('\'', "’")),
            ("no-break spaces", text.replace(' ', "\u{a0}")),
            (
                "thin spaces",
                text.replace(' ', "\u{2009}")
                    .replace("\u{2009};", "\u{202f};"),
            ),
            ("decomposed accents", decomposed),
            ("a word a line", text.replace(' ', "\n")),
            (
                "a word a CRLF line",
                text.replace(' ', "\n").replace('\n', "\r\n"),
            ),
            ("several spaces", text.replace(' ', "   ")),
            (
                "a space after an elision",
                text.replace("d'", "d' ").replace("qu'", "qu' "),
            ),
            ("no final newline", text.trim_end().to_owned()),
            (
                "unaccented capitals",
                text.replace('É', "E").replace('À', "A"),
            ),
            ("capitals", text.to_uppercase()),
            ("an emoji", text.replace("Paul", "😀 Paul")),
        ];
        for (name, variant) in variants {
            assert_eq!(clean(&variant), expected, "{name}");
        }
    }
}

#[test]
fn encodings_change_nothing_and_offsets_start_after_the_mark() {
    for text in [FRENCH, ENGLISH] {
        let (expected, marked) = (clean(text), format!("\u{feff}{text}"));
        let files = [
            (marked.clone().into_bytes(), ""),
            (utf16(&marked, u16::to_le_bytes), ""),
            (utf16(&marked, u16::to_be_bytes), ""),
            (utf16(text, u16::to_le_bytes), "--encoding utf-16le"),
            (
                text.chars().map(|c| c as u8).collect(),
                "--encoding latin-1",
            ),
        ];
        for (bytes, args) in files {
            assert_eq!(connectives(&bytes, text, args), expected, "{args}");
        }
    }
}

#[test]
fn invalid_bytes_name_the_place_and_the_option() {
    let sandbox = Sandbox::new();
    let long = [RAIN.repeat(20_000).as_bytes(), b"D\xe9j\xe0"].concat();
    sandbox
        .write("short.txt", b"Oui.\nD\xe9j\xe0 vu.")
        .write("long.txt", long);
    for (file, place) in [
        ("short.txt", "short.txt:2:2: "),
        ("long.txt", "long.txt:20001:2: "),
    ] {
        let error = sandbox.fail(&format!("tag {file}"), 1);
        assert!(
            error.contains(place) && error.contains("--encoding"),
            "{error}"
        );
        assert_eq!(error.lines().count(), 1);
    }
}

#[test]
fn an_encoding_for_some_files_does_not_garble_the_others() {
    let error = Sandbox::new()
        .write("a.txt", FRENCH)
        .fail("tag a.txt --encoding windows-1252", 1);
    assert!(error.contains("a.txt: this file is UTF-8"), "{error}");
}

#[test]
fn other_kinds_of_file_are_named() {
    let files: [(&str, &[u8], &str); 7] = [
        ("a.pdf", b"%PDF-1.7\nmais donc", "a PDF, not a text file"),
        ("pdf.txt", b"%PDF-1.7\n%\xe2\xe3", "a PDF, not a text file"),
        (
            "a.rtf",
            b"{\\rtf1 Il pleut, donc je reste.}",
            "an RTF document",
        ),
        ("a.odt", b"PK\x03\x04\x14\0", "an office file"),
        ("a.bin", b"\x7fELF\x02\x01\0\0", "not a text file"),
        (
            "unmarked.txt",
            &utf16(RAIN, u16::to_le_bytes),
            "--encoding utf-16le",
        ),
        (
            "a.html",
            b"<!doctype html><p>Il pleut, donc je reste.",
            "a web page",
        ),
    ];
    for (name, bytes, message) in files {
        let error = Sandbox::new()
            .write(name, bytes)
            .fail(&format!("tag {name}"), 1);
        assert!(
            error.starts_with(&format!("jonction: {name}: ")) && error.contains(message),
            "{error}"
        );
    }
}

#[test]
fn empty_files_have_no_connectives() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.txt", "")
        .write("b.txt", "\u{feff}")
        .write("c.txt", " \r\n\r\n");
    assert_eq!(sandbox.run("tag a.txt b.txt c.txt -f jsonl"), "");
    assert_eq!(sandbox.piped("tag", ""), "");
}
