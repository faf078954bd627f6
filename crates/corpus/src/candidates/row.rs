//! One row, as a spreadsheet in any locale saves it.

use std::ops::Range;

use crate::Result;
use crate::source::Source;
use crate::spreadsheet::{Row, Sheet, unguard};

pub(super) const REQUIRED: [&str; 4] = ["text", "discourse", "left", "right"];

const TRUE: [&str; 13] = [
    "true",
    "vrai",
    "1",
    "yes",
    "oui",
    "y",
    "t",
    "v",
    "wahr",
    "vero",
    "verdadero",
    "verdadeiro",
    "waar",
];
const FALSE: [&str; 10] = [
    "false", "faux", "0", "no", "non", "n", "f", "falsch", "falso", "onwaar",
];

/// The tagger gives no sense to a candidate this unlikely, so a person typed it.
const SURELY_REJECTED: f64 = 0.15;

pub(super) const NOT_MOVED: &str = "`text` was edited, so `left`, `text` and `right` no longer make up the sentence; move the words from one cell to the other";

pub(super) struct Columns([Option<usize>; 13]);

pub(super) struct Candidate<'a> {
    /// The text from the start of the row, for errors.
    pub row: &'a str,
    pub file: String,
    pub number: Option<usize>,
    pub sentence: String,
    /// Its place in the sentence, not counting white space.
    pub characters: Range<usize>,
    /// Whether `text` is no longer as long as `start` and `end` say.
    pub edited: bool,
    pub discourse: bool,
    pub connective: Option<String>,
    pub sense: Option<String>,
    pub start: Option<usize>,
    pub continues: Option<usize>,
}

impl Columns {
    pub fn of(sheet: &Sheet<'_>) -> Self {
        let names = [
            "file",
            "id",
            "sentence",
            "start",
            "end",
            "text",
            "connective",
            "discourse",
            "probability",
            "sense",
            "continues",
            "left",
            "right",
        ];
        Self(names.map(|name| sheet.column(name)))
    }

    /// None for a row whose `discourse` and `sense` were emptied, which is not judged.
    pub fn candidate<'a>(
        &self,
        row: &Row<'a>,
        source: &Source<'_>,
    ) -> Result<Option<Candidate<'a>>> {
        let [
            file,
            id,
            number,
            start,
            end,
            text,
            connective,
            discourse,
            probability,
            sense,
            continues,
            left,
            right,
        ] = self.0.map(|column| unguard(row.cell(column)));
        let given = |cell: &str| Some(cell.trim().to_owned()).filter(|cell| !cell.is_empty());
        let sense = given(sense);
        let fail = |problem: String| Err(source.error(row.start, problem));
        let discourse = match discourse.trim().to_lowercase().as_str() {
            "" if sense.is_none() => return Ok(None),
            "" => true,
            word if TRUE.contains(&word) => true,
            word if FALSE.contains(&word) => false,
            word => {
                return fail(format!(
                    "expected true or false under `discourse`, found `{word}`"
                ));
            }
        };
        if let (false, Some(sense)) = (discourse, &sense)
            && fraction(probability).is_some_and(|probability| probability < SURELY_REJECTED)
        {
            return fail(format!(
                "`{text}` was given the sense {sense}, but `discourse` is still false; set it to true, or empty `sense`"
            ));
        }
        let count = |cell: &str| cell.chars().filter(|c| !c.is_whitespace()).count();
        if count(text) == 0 {
            return fail("`text` is empty".to_owned());
        }
        let length = integer(end)
            .zip(integer(start))
            .map(|(end, start)| end.saturating_sub(start));
        let edited = length.is_some_and(|length| length != text.trim().chars().count());
        if edited && (repeats(left, text) || repeats(text, right)) {
            return fail(NOT_MOVED.to_owned());
        }
        Ok(Some(Candidate {
            row: row.start,
            file: match id.trim() {
                "" => file.trim().to_owned(),
                id => format!("{}#{id}", file.trim()),
            },
            number: integer(number),
            sentence: sentence(left, text, right),
            characters: count(left)..count(left) + count(text),
            edited,
            discourse,
            connective: given(connective),
            sense,
            start: integer(start),
            continues: integer(continues),
        }))
    }
}

/// Whether the words that end one cell also start the next.
fn repeats(before: &str, after: &str) -> bool {
    fn words(cell: &str) -> impl DoubleEndedIterator<Item = &str> {
        cell.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
    }
    (1..=4).any(|count| {
        let start: Vec<&str> = words(after).take(count).collect();
        start.len() == count && words(before).rev().take(count).eq(start.into_iter().rev())
    })
}

/// Joins the cells, and puts back the spaces that a spreadsheet may have trimmed from them.
fn sentence(left: &str, text: &str, right: &str) -> String {
    let mut sentence = left.trim_start().to_owned();
    for cell in [text, right] {
        let glued = sentence.is_empty()
            || sentence.ends_with(|c: char| c.is_whitespace() || "'’([“/".contains(c))
            || sentence
                .strip_suffix('-')
                .is_some_and(|word| word.ends_with(char::is_alphabetic))
            || cell.starts_with(|c: char| c.is_whitespace() || ",.…)]”-/".contains(c));
        sentence.extend([if glued { "" } else { " " }, cell]);
    }
    // A blank line in a cell would end the sentence.
    sentence.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A whole number, however its thousands are grouped, and with any `.0` or `,00`.
fn integer(cell: &str) -> Option<usize> {
    let whole = match cell.trim().rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    };
    whole
        .replace(|c: char| !c.is_alphanumeric(), "")
        .parse()
        .ok()
}

fn fraction(cell: &str) -> Option<f64> {
    let number = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok();
    match cell.trim().strip_suffix('%') {
        Some(percent) => Some(number(percent)? / 100.0),
        None => number(cell),
    }
}
