//! Documents from the rows of a CSV or TSV file, or from the objects of a JSON Lines file.
//!
//! ```
//! use jonction_corpus::records::{Columns, read_sheet};
//! let documents = read_sheet("id;level;text\ne1;B2;Mais non, merci.\n", "a.csv", &Columns::default())?;
//! assert_eq!((&*documents[0].id, &*documents[0].text), ("e1", "Mais non, merci."));
//! assert_eq!(documents[0].metadata["level"], "B2");
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::source::Source;
use crate::spreadsheet::{Sheet, push_row, unguard};
use crate::{Document, Result, file_stem};

/// Which columns, or keys, to read. Case is ignored. The others become metadata.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Columns {
    /// The one that holds the text; `text` by default.
    pub text: Option<String>,
    /// The one that names the document; by default `id`, or else the file's stem and the row's number.
    pub id: Option<String>,
}

impl Columns {
    fn text(&self) -> &str {
        self.text.as_deref().unwrap_or("text")
    }

    fn id(&self) -> &str {
        self.id.as_deref().unwrap_or("id")
    }
}

/// Reads a document per row. Commas, semicolons or tabs may separate the cells.
pub fn read_sheet(text: &str, file: &str, columns: &Columns) -> Result<Vec<Document>> {
    sheet_rows(text, file, columns)?.collect()
}

/// [`read_sheet`], a row at a time. Nothing after an error is meaningful.
pub fn sheet_rows<'a>(
    text: &'a str,
    file: &'a str,
    columns: &'a Columns,
) -> Result<impl Iterator<Item = Result<Document>> + 'a> {
    let source = Source::new(text, file);
    let required: Vec<&str> = [Some(columns.text()), columns.id.as_deref()]
        .into_iter()
        .flatten()
        .collect();
    let mut sheet = Sheet::open(source, &required)?;
    let (text_column, id_column) = (sheet.column(columns.text()), sheet.column(columns.id()));
    let header = sheet.header.clone();
    let rows = std::iter::from_fn(move || sheet.row().transpose());
    Ok(rows.enumerate().map(move |(number, row)| {
        let row = row?;
        if Some(row.cells.len()) <= text_column {
            let problem = format!(
                "this row ends before the column `{}`; a cell with a line break needs quotes around it",
                columns.text()
            );
            return Err(source.error(row.start, problem));
        }
        let cell = |column| unguard(row.cell(column));
        let mut document = record(cell(id_column), cell(text_column), file, number);
        for (index, name) in header.iter().take(row.cells.len()).enumerate() {
            let value = cell(Some(index)).trim();
            if ![text_column, id_column].contains(&Some(index))
                && !name.is_empty()
                && !value.is_empty()
            {
                document
                    .metadata
                    .insert(unguard(name).to_owned(), value.to_owned());
            }
        }
        Ok(document)
    }))
}

/// Reads a document per line.
pub fn read_json_lines(text: &str, file: &str, columns: &Columns) -> Result<Vec<Document>> {
    json_lines(text, file, columns).collect()
}

/// [`read_json_lines`], a line at a time.
pub fn json_lines<'a>(
    text: &'a str,
    file: &'a str,
    columns: &'a Columns,
) -> impl Iterator<Item = Result<Document>> + 'a {
    let source = Source::new(text, file);
    let lines = source
        .lines()
        .map(|line| line.trim_start_matches('\u{feff}'))
        .filter(|line| !line.trim().is_empty());
    lines.enumerate().map(move |(number, line)| {
        if line.trim_start().starts_with('[') {
            return Err(source.error(
                line,
                "expected one object a line, not an array; `jq -c '.[]'` converts it",
            ));
        }
        let mut object: BTreeMap<String, Value> = source.json(line)?;
        let mut take = |name: &str, required: bool| {
            let in_any_case = || {
                object
                    .keys()
                    .find(|key| key.to_lowercase() == name.to_lowercase())
                    .cloned()
            };
            let key = if object.contains_key(name) {
                Some(name.to_owned())
            } else {
                in_any_case()
            };
            match key.and_then(|key| object.remove(&key)) {
                Some(Value::Array(_) | Value::Object(_)) => {
                    Err(source.error(line, format!("expected `{name}` to be a string")))
                }
                None if required => {
                    let keys = Vec::from_iter(object.keys().map(String::as_str)).join(", ");
                    Err(source.error(
                        line,
                        format!("expected the key `{name}`; this object has: {keys}"),
                    ))
                }
                value => Ok(value.and_then(scalar).unwrap_or_default()),
            }
        };
        let (text, id) = (
            take(columns.text(), true)?,
            take(columns.id(), columns.id.is_some())?,
        );
        let mut document = record(&id, text, file, number);
        document.metadata.extend(
            object
                .into_iter()
                .filter_map(|(key, value)| Some((key, scalar(value)?))),
        );
        Ok(document)
    })
}

fn scalar(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn record(id: &str, text: impl Into<String>, file: &str, index: usize) -> Document {
    match id.trim() {
        "" => Document::plain(format!("{}-{}", file_stem(file), index + 1), text),
        id => Document::plain(id, text),
    }
}

fn is_metadata(key: &str) -> bool {
    !key.eq_ignore_ascii_case("id") && !key.eq_ignore_ascii_case("text")
}

/// The columns `id`, each key of the metadata, and `text`.
pub fn write_sheet(documents: &[Document], delimiter: char) -> String {
    let keys = documents
        .iter()
        .flat_map(|document| document.metadata.keys());
    let keys: BTreeSet<&str> = keys
        .map(String::as_str)
        .filter(|key| is_metadata(key))
        .collect();
    let mut text = String::new();
    push_row(
        ["id"]
            .into_iter()
            .chain(keys.iter().copied())
            .chain(["text"]),
        delimiter,
        &mut text,
    );
    for document in documents {
        let values = keys
            .iter()
            .map(|&key| document.metadata.get(key).map_or("", String::as_str));
        let cells = [document.id.as_str()]
            .into_iter()
            .chain(values)
            .chain([document.text.as_str()]);
        push_row(cells, delimiter, &mut text);
    }
    text
}

/// One object a line, with `id`, `text` and each key of the metadata.
pub fn write_json_lines(documents: &[Document]) -> String {
    let mut text = String::new();
    for document in documents {
        let metadata = document.metadata.iter().filter(|(key, _)| is_metadata(key));
        let fields = metadata.map(|(key, value)| (key.as_str(), value));
        let object: Value = fields
            .chain([("id", &document.id), ("text", &document.text)])
            .map(|(key, value)| (key, value.as_str()))
            .collect();
        text.extend([&object.to_string(), "\n"]);
    }
    text
}
