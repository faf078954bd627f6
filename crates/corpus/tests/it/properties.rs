use std::ops::Range;

use jonction_corpus::align::Alignment;
use jonction_corpus::arff::{self, Attribute, Layout, Table};
use jonction_corpus::spreadsheet::{guard, unguard};
use jonction_corpus::{
    CodePoints, Document, Format, ReadOptions, Written, conllu, passages, read, write,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::{docx, generate, read_files, surfaces};

/// Valid files in the formats that documents are not written in, and the harder corners of others.
const SAMPLES: [(&str, &str); 7] = [
    (
        "a.xml",
        "<TEI><teiHeader/><p>é <lb break='no'/>b<note>c</note><choice><a>d</a><b/></choice>&#233;</p></TEI>",
    ),
    (
        "a.xml",
        "<TEI><p>é <DiscourseConnective id='1'> b <lb break='no'/>é<p>c </p></DiscourseConnective> </p></TEI>",
    ),
    (
        "a.csv",
        "file,sentence,start,text,discourse,probability,sense,continues,left,right\né,1,0,Si,true,0.9,A,,, é or\né,1,5,or,1,0.8,A,0,\"Si é \",\n",
    ),
    (
        "a.conllu",
        "# text = Du é\n1-2\tDu\t_\t_\t_\t_\t_\t_\t_\t_\n1\tDe\t_\tX\t_\t_\t2\tx\t_\tConn=B-conn\n2\tle\t_\t_\t_\t_\t0\troot\t_\t_\n3\té\t_\t_\t_\t_\t_\t_\t_\tPDTB=Explicit:A:b:1,3:_:_\n",
    ),
    (
        "a.mrg",
        "( (SENT (NP (-NONE- *)) (ADV d'_é) (X -LRB-)) ) (())",
    ),
    (
        "a.arff",
        "@relation r\n@attribute a {é,'b\\' c'}\n@attribute n real\n@data\n{0 é,1 2}\n'b\\' c',?\n",
    ),
    (
        "a.tsv",
        "file\tunit\tstart\tend\tconnectives\nf\tp:1\t1\t4\t1-2:A 3-4:B\n",
    ),
];

fn files(documents: &[Document], format: Format) -> Vec<(String, String)> {
    match write(documents, format).unwrap() {
        Written::File(text) => vec![(format!("a.{}", format.extension().unwrap()), text)],
        Written::Folder(files) => files,
    }
}

pub fn round_trip(documents: &[Document], format: Format) -> Vec<Document> {
    let corpora = read_files(&files(documents, format)).unwrap();
    corpora
        .into_iter()
        .flat_map(|corpus| corpus.documents)
        .collect()
}

fn writable() -> impl Iterator<Item = Format> {
    Format::ALL
        .into_iter()
        .filter(|format| format.is_writable())
}

/// What the other crates rely on, whatever the input was.
pub fn check(document: &Document) {
    let is_valid = |span: &Range<usize>| document.text.get(span.clone()).is_some();
    let in_order = |spans: Vec<&Range<usize>>| {
        spans.is_sorted_by(|a, b| a.start <= b.start && a.end <= b.end)
            && spans.into_iter().all(is_valid)
    };
    assert!(
        in_order(document.tokens().map(|token| &token.span).collect()),
        "{document:?}"
    );
    assert!(
        in_order(
            document
                .sentences
                .iter()
                .map(|sentence| &sentence.span)
                .collect()
        ),
        "{document:?}"
    );
    assert!(
        document
            .labels
            .is_sorted_by_key(|label| label.spans[0].start)
    );
    let mut spans = document.labels.iter().flat_map(|label| &label.spans);
    assert!(
        spans.all(|span| is_valid(span) && !span.is_empty()),
        "{document:?}"
    );
    for sentence in &document.sentences {
        let count = sentence.tokens.len();
        assert!(sentence.tokens.iter().all(|token| token.head < Some(count)));
        assert!(
            sentence
                .tree
                .iter()
                .all(|tree| tree.nodes[0].tokens == (0..count))
        );
    }
}

fn survive(files: &[(String, Vec<u8>)]) {
    for corpus in read_files(files).into_iter().flatten() {
        corpus.documents.iter().for_each(check);
        writable().for_each(|format| _ = write(&corpus.documents, format));
    }
    let text = String::from_utf8_lossy(&files[0].1);
    _ = arff::read(&text, "a").map(|table| arff::write(&table, Layout::Sparse));
    passages::read(&text, "a")
        .into_iter()
        .flatten()
        .for_each(|passage| _ = passage.document("déjà vu"));
    if let Ok(documents) = conllu::read(&text, "a") {
        conllu::relabel(&text, "a", &documents).unwrap();
    }
}

/// A place, how many bytes to remove there, and what to put in their place.
fn edit() -> impl Strategy<Value = (Index, usize, String)> {
    (
        any::<Index>(),
        0..4_usize,
        "[0-9]|[()<>/\"',;|\t\n _é-]{0,2}|18446744073709551615",
    )
}

fn mutate(bytes: &mut Vec<u8>, edits: &[(Index, usize, String)]) {
    for (place, removed, inserted) in edits {
        let start = place.index(bytes.len() + 1);
        bytes.splice(start..bytes.len().min(start + removed), inserted.bytes());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_writer_round_trips_what_it_says_it_holds(documents in generate::documents()) {
        let trees = |documents: &[Document]| -> Vec<_> {
            let trees = documents.iter().flat_map(|document| &document.sentences).map(|sentence| sentence.tree.as_ref());
            // The French Treebank has one name for the root.
            trees.map(|tree| tree.map(|tree| tree.nodes[1..].to_vec())).collect()
        };
        let words = |documents: &[Document]| documents.iter().map(surfaces).collect::<Vec<_>>().join("|");
        for format in writable().filter(|&format| format != Format::Text) {
            let (again, losses) = (round_trip(&documents, format), format.losses(&documents));
            let holds = |what| !losses.contains(&what);
            if holds("constituency trees") {
                prop_assert_eq!(trees(&again), trees(&documents), "{}", format);
            }
            if holds("tokens") {
                prop_assert_eq!(words(&again), words(&documents), "{}", format);
            }
            if matches!(format, Format::Brackets | Format::Ftb) {
                continue;
            }
            prop_assert_eq!(again.len(), documents.len());
            for (again, document) in again.iter().zip(&documents) {
                prop_assert_eq!(&again.id, &document.id);
                if format == Format::Tok {
                    prop_assert_eq!(conllu::write_tok(std::slice::from_ref(again)), conllu::write_tok(std::slice::from_ref(document)));
                    continue;
                }
                prop_assert_eq!(&again.text, &document.text, "{}", format);
                if format.holds_labels() {
                    prop_assert_eq!(&again.labels, &document.labels, "{}", format);
                }
            }
        }
    }

    #[test]
    fn any_text_survives_the_formats_that_keep_it_exactly(text in "a[ -~é\t\r\n😀]{0,30}|['=+ -]{0,4}") {
        let documents = [Document::plain("a", text)];
        for format in [Format::Csv, Format::Tsv, Format::Jsonl, Format::Inline, Format::Pipe] {
            prop_assert_eq!(&round_trip(&documents, format), &documents, "{}", format);
        }
    }

    #[test]
    fn parsers_survive_mutated_output(documents in generate::documents(), file: Index, edits in vec(edit(), 1..3)) {
        for format in writable() {
            let mut files: Vec<_> = files(&documents[..1], format).into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
            mutate(&mut file.get_mut(&mut files).1, &edits);
            survive(&files);
        }
    }

    #[test]
    fn parsers_survive_mutated_samples(edits in vec(edit(), 0..4)) {
        let samples = SAMPLES.map(|(name, text)| (name, text.as_bytes().to_vec()));
        for (name, mut bytes) in samples.into_iter().chain([("a.docx", docx("<w:p><w:t>é</w:t></w:p>"))]) {
            mutate(&mut bytes, &edits);
            survive(&[(name.to_owned(), bytes)]);
        }
        let mut body = b"<w:p><w:pPr><w:del/></w:pPr><w:t>a</w:t><w:p><w:tab/></w:p></w:p>".to_vec();
        mutate(&mut body, &edits);
        survive(&[("a.docx".to_owned(), docx(&String::from_utf8_lossy(&body)))]);
    }

    #[test]
    fn parsers_survive_arbitrary_input(bytes in vec(any::<u8>(), 0..40), text in "[ -~é\t\n]{0,60}") {
        for bytes in [bytes, text.into_bytes()] {
            for format in Format::ALL {
                let options = ReadOptions { format: Some(format), ..ReadOptions::default() };
                read(&bytes, "a", &options).iter().flat_map(|corpus| &corpus.documents).for_each(check);
            }
            for name in ["a.pipe", "parses.json", "relations.json"] {
                survive(&[(name.to_owned(), bytes.clone()), ("a.txt".to_owned(), bytes.clone())]);
            }
        }
    }

    #[test]
    fn arff_round_trips(values in proptest::collection::btree_set("[ -~é\t\n]{0,3}", 1..6), cells in vec(0..6_u32, 0..9)) {
        let values = Vec::from_iter(values);
        let cell = |cell| if (cell as usize) < values.len() { cell } else { arff::MISSING };
        let table = Table {
            relation: values[0].clone(),
            cells: cells.into_iter().flat_map(|index| [cell(index), cell(index / 2)]).collect(),
            attributes: vec![Attribute { name: values[0].clone(), values, ..Attribute::default() }; 2],
        };
        for layout in [Layout::Dense, Layout::Sparse] {
            prop_assert_eq!(&arff::read(&arff::write(&table, layout), "a").unwrap(), &table);
        }
    }

    #[test]
    fn guarded_cells_are_no_formulas(cell in "['=+@ \ta-]{0,4}") {
        let guarded = guard(&cell);
        prop_assert!(!guarded.trim_start().starts_with(['=', '+', '-', '@']));
        prop_assert_eq!(unguard(&guarded), &cell);
    }

    #[test]
    fn code_points_are_those_of_the_standard_library(text in "[aé€😀]{0,9}") {
        let points = CodePoints::new(&text);
        for (point, (byte, character)) in text.char_indices().enumerate() {
            let bytes = byte..byte + character.len_utf8();
            prop_assert_eq!(points.from_bytes(&bytes), point..point + 1);
            prop_assert_eq!(points.to_bytes(point..point + 1), Some(bytes));
        }
    }

    #[test]
    fn words_after_an_insertion_still_align(before in "[a-m]{0,20}", inserted in "[n-z ]{1,40}", after in "[a-m]{1,20}") {
        let alignment = Alignment::new(&format!("{before} {after}"), &format!("{before}{inserted}{after}"));
        let (from, to) = (before.len() + 1, before.len() + inserted.len());
        prop_assert_eq!(alignment.map(&(from..from + after.len())), Some(to..to + after.len()));
    }
}
