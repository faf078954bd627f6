use insta::assert_snapshot;
use jonction_report::{Categories, CodePointCursor, Format, Piece, Writer};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::marked::{SAMPLE, parse, write};

const FORMATS: [Format; 7] = [
    Format::Text,
    Format::Jsonl,
    Format::Tsv,
    Format::Csv,
    Format::Kwic,
    Format::Xml,
    Format::Html,
];

fn sample(format: Format) -> String {
    write(&Writer::new(format), &[("a.txt", SAMPLE)])
}

fn rows(csv: &str, separator: u8) -> Vec<csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .from_reader(csv.as_bytes());
    reader.records().map(Result::unwrap).collect()
}

#[test]
fn jsonl_counts_code_points_and_links_the_halves() {
    assert_snapshot!(sample(Format::Jsonl));
}

#[test]
fn text_reads_without_colour() {
    assert_snapshot!(sample(Format::Text));
}

#[test]
fn kwic_aligns_the_connectives() {
    assert_snapshot!(sample(Format::Kwic));
}

#[test]
fn csv_suits_a_spreadsheet() {
    let csv = sample(Format::Csv);
    assert!(csv.starts_with("\u{feff}file,") && csv.matches("\r\n").count() == 6);
    assert_snapshot!(csv[3..]);
    assert_eq!(rows(&csv, b','), rows(&sample(Format::Tsv), b'\t'));
}

#[test]
fn xml_reads_back_as_a_labelled_corpus() {
    assert_snapshot!(sample(Format::Xml));
    let marked = format!("<a> & \x01\u{ffff}\u{9b}\r\n{SAMPLE}");
    let xml = write(
        &Writer::new(Format::Xml),
        &[("\"a\"", &marked), ("b", "⟦et|et|⟧¶")],
    );
    let [a, b] = &jonction::corpus::inline::read(&xml, "x.xml", &[]).unwrap()[..] else {
        panic!("two documents in {xml}");
    };
    assert_eq!(a.text, parse(&marked).0.replace(['\x01', '\u{ffff}'], " "));
    let parts: Vec<usize> = a.labels.iter().map(|label| label.spans.len()).collect();
    assert_eq!(
        (&a.id[..], &parts[..], b.labels.len()),
        ("\"a\"", &[1, 1, 2][..], 0)
    );
}

#[test]
fn headings_name_several_documents() {
    let writer = Writer::new(Format::Text).headings(true);
    let text = write(&writer, &[("a", "Un.¶"), ("b", "Deux.¶\r\n")]);
    assert_eq!(text, "==> a <==\nUn.\n\n==> b <==\nDeux.\n\n");
}

#[test]
fn every_format_shows_categories() {
    let categories = Categories::from([("mais".into(), "opposition".into())]);
    for format in FORMATS {
        let writer = Writer::new(format).categories(categories.clone());
        assert_eq!(
            write(&writer, &[("a", SAMPLE)])
                .matches("opposition")
                .count(),
            1,
            "{format:?}"
        );
    }
}

#[test]
fn escapes_in_the_text_never_reach_a_terminal() {
    let marked = "\x1b[2J\u{9b}1m\x07 ⟦mais|mais|Comparison⟧ \x1b]0;x\x07\0.¶";
    for format in FORMATS {
        let written = write(&Writer::new(format).headings(true), &[("\x1b[31m", marked)]);
        assert!(written.contains("mais"));
        assert!(
            !written.contains(['\x1b', '\u{9b}', '\x07', '\0']),
            "{format:?}"
        );
    }
    let coloured = write(&Writer::new(Format::Text).colour(true), &[("a", marked)]);
    assert!(
        coloured.starts_with("␛[2J\u{fffd}1m␇ \x1b[1;38;5;169mmais\x1b[0m"),
        "{coloured:?}"
    );
}

#[test]
fn a_page_holds_markup_as_text() {
    let marked = "<script>a</script> &amp; ⟦mais|\"><b>|<i>⟧¶";
    let page = write(&Writer::new(Format::Html), &[("<img>", marked)]);
    assert!(
        page.contains("<h2>&lt;img></h2>") && page.contains("&lt;script>a&lt;/script> &amp;amp; ")
    );
    assert!(page.contains(r#"data-c="&quot;>&lt;b>" data-s="&lt;i>""#));
}

#[test]
fn pieces_give_the_bytes_of_the_whole() {
    for format in FORMATS {
        let (writer, mut out) = (Writer::new(format), Vec::new());
        writer.header(&mut out);
        writer.begin_document(&Piece::whole("a.txt", "", &Default::default()), &mut out);
        let (mut offset, mut last) = (0, String::new());
        for (sentence, marked) in SAMPLE.split_inclusive('¶').enumerate() {
            let (text, tagged) = parse(marked);
            writer.piece(
                &Piece {
                    offset,
                    sentence,
                    ..Piece::whole("a.txt", &text, &tagged)
                },
                &mut out,
            );
            offset += text.chars().count();
            last = text;
        }
        writer.end_document(&last, &mut out);
        writer.footer(&mut out);
        assert_eq!(
            String::from_utf8(out).unwrap(),
            sample(format),
            "{format:?}"
        );
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_cursor_agrees_with_counting(text in "\\PC{0,40}", bytes in prop::collection::vec(0..130usize, 0..9)) {
        let mut cursor = CodePointCursor::starting_at(&text, 7);
        for byte in bytes {
            let whole = text.char_indices().filter(|(at, c)| at + c.len_utf8() <= byte).count();
            prop_assert_eq!(cursor.at(byte), 7 + whole);
        }
    }

    #[test]
    fn rows_give_back_the_sentence(left in "[-=a\"'é][-=@ ,;\"'\t\r\n\u{85}é😀]{0,8}", right in "[-=+ ,;\"'\t\né]{0,8}") {
        let marked = format!("{left}⟦car|car|Cause⟧{right}¶");
        for (format, separator) in [(Format::Csv, b','), (Format::Tsv, b'\t')] {
            let written = write(&Writer::new(format), &[("=1+1", &marked)]);
            prop_assert_eq!(written.lines().count(), 2);
            let row = &rows(&written, separator)[0];
            prop_assert!(!row.iter().any(|cell| cell.trim().starts_with(['=', '+', '-', '@'])));
            for (column, expected) in [(0, "=1+1"), (10, &left), (11, &right)] {
                let cell = jonction::corpus::spreadsheet::unguard(&row[column]);
                prop_assert_eq!(cell, expected.replace(char::is_control, " "));
            }
        }
    }
}
