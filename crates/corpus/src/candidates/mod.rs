//! A table of candidates, as `jonction tag --all --format csv` writes it, after a person has
//! corrected it in a spreadsheet.
//!
//! ```
//! let sheet = "file;sentence;text;discourse;sense;left;right\n\
//!              a.txt;1;et;FAUX;;Paul;Marie restent, car il pleut.\n\
//!              a.txt;1;car;VRAI;Contingency.Cause.Reason;Paul et Marie restent,;il pleut.\n";
//! let documents = jonction_corpus::candidates::read(sheet, "corrected.csv")?;
//! assert_eq!(documents[0].text, "Paul et Marie restent, car il pleut.");
//! assert_eq!(documents[0].labels[0].spans, [23..26]);
//! assert_eq!(documents[0].judged, Some(vec![5..7, 23..26]));
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

mod row;

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use self::row::{Candidate, Columns, NOT_MOVED, REQUIRED};
use crate::source::Source;
use crate::spreadsheet::Sheet;
use crate::{Document, Label, Result, Sentence, file_stem};

/// Whether a CSV or TSV file is a table of candidates, even one that has lost a column it needs.
pub fn has_columns(text: &str) -> bool {
    Sheet::open(Source::new(text, ""), &["discourse"]).is_ok_and(|sheet| {
        let others = ["connective", "probability", "left", "right"];
        others.iter().filter_map(|name| sheet.column(name)).count() >= 2
    })
}

/// Reads one document per `file` (and `id`, if any), made of the sentences that have a row.
///
/// Rows may come in any order. A deleted row says nothing, for or against: only the rows that remain
/// are [`judged`](Document::judged). A row's place comes from `left`, `text` and `right`, so a person
/// can move words between those cells, or copy a row to add a connective that was missed.
pub fn read(text: &str, file: &str) -> Result<Vec<Document>> {
    let source = Source::new(text, file);
    let mut sheet = Sheet::open(source, &REQUIRED)?;
    let columns = Columns::of(&sheet);
    // A sentence is known by its characters too, since its number is not enough once tables are joined.
    type Sentences<'a> = BTreeMap<(Option<usize>, String), Vec<Candidate<'a>>>;
    let mut files: BTreeMap<String, Sentences<'_>> = BTreeMap::new();
    while let Some(row) = sheet.row()? {
        if let Some(candidate) = columns.candidate(&row, &source)? {
            let characters = candidate.sentence.replace(' ', "");
            // A spreadsheet may put a capital at the start of a cell.
            let characters = characters.to_ascii_lowercase();
            let sentences = files.entry(candidate.file.clone()).or_default();
            sentences
                .entry((candidate.number, characters))
                .or_default()
                .push(candidate);
        }
    }
    let mut documents = Vec::new();
    for (name, sentences) in files {
        let mut document = Document::plain(
            if name.is_empty() {
                file_stem(file)
            } else {
                &name
            },
            "",
        );
        let rows = |edited| {
            sentences
                .values()
                .filter(move |rows| rows.iter().all(|row| row.edited) == edited)
        };
        let intact: FxHashSet<usize> = rows(false).filter_map(|rows| rows[0].number).collect();
        if let Some(rows) = rows(true).find(|rows| {
            rows[0]
                .number
                .is_some_and(|number| intact.contains(&number))
        }) {
            return Err(source.error(rows[0].row, NOT_MOVED));
        }
        for candidates in sentences.into_values() {
            push_sentence(&mut document, candidates, &source)?;
        }
        document.sort_labels();
        documents.push(document);
    }
    Ok(documents)
}

fn push_sentence(
    document: &mut Document,
    mut candidates: Vec<Candidate<'_>>,
    source: &Source<'_>,
) -> Result<()> {
    candidates.sort_by_key(|candidate| (candidate.characters.start, candidate.characters.end));
    let start = document.start_paragraph();
    let sentence = &candidates[0].sentence;
    document.text.push_str(sentence);
    let span = start..document.text.len();
    document.sentences.push(Sentence {
        span,
        ..Sentence::default()
    });

    let visible = sentence.char_indices().filter(|(_, c)| !c.is_whitespace());
    let characters: Vec<Range<usize>> = visible
        .map(|(at, c)| start + at..start + at + c.len_utf8())
        .collect();
    let judged = document.judged.get_or_insert_default();
    let mut label_starting_at: FxHashMap<usize, usize> = FxHashMap::default();
    let mut previous: Option<&Candidate<'_>> = None;
    for candidate in &candidates {
        if previous.is_some_and(|other| {
            other.characters == candidate.characters && other.discourse != candidate.discourse
        }) {
            return Err(source.error(
                candidate.row,
                "another row has the same words, and the opposite `discourse`",
            ));
        }
        previous = Some(candidate);
        let span = characters[candidate.characters.start].start
            ..characters[candidate.characters.end - 1].end;
        match judged.last_mut() {
            Some(last) if span.start < last.end => last.end = last.end.max(span.end),
            _ => judged.push(span.clone()),
        }
        if !candidate.discourse {
            continue;
        }
        match candidate
            .continues
            .and_then(|first| label_starting_at.get(&first))
        {
            Some(&first) => {
                let label: &mut Label = &mut document.labels[first];
                label.spans.push(span);
                if label.senses.is_empty() {
                    label.senses.extend(candidate.sense.clone());
                }
            }
            None => {
                label_starting_at
                    .extend(candidate.start.map(|start| (start, document.labels.len())));
                document.labels.push(Label {
                    connective: candidate.connective.clone(),
                    senses: Vec::from_iter(candidate.sense.clone()),
                    ..Label::at(span)
                });
            }
        }
    }
    Ok(())
}
