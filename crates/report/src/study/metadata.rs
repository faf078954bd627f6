//! A table that gives each document's group.

use std::collections::HashMap;

use jonction::corpus::{file_stem, spreadsheet};
use jonction_text::fold;

use super::Error;

/// What people call the column that names the documents.
const NAMES: [&str; 7] = [
    "file", "filename", "path", "document", "id", "fichier", "name",
];

/// The groups of documents that are kept in other files.
///
/// ```
/// use jonction_report::study::Metadata;
///
/// let table = Metadata::parse("file,age,level\nana.docx,19,B2\n", "learners.csv", "level")?;
/// assert_eq!(table.group_of("essays/ana.docx"), Some("B2"));
/// # Ok::<(), jonction_report::study::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Metadata {
    groups: HashMap<String, String>,
}

impl Metadata {
    /// Reads the groups from `column`. The documents are in the column `file`, `document` or
    /// `id`, or else in the first.
    ///
    /// # Errors
    /// When the column is missing, or a document has two groups.
    pub fn parse(text: &str, file: &str, column: &str) -> Result<Self, Error> {
        let fail = |line, problem| Error::Unclear {
            file: file.into(),
            line,
            problem,
        };
        let find =
            |cells: &[String], name: &str| cells.iter().position(|cell| fold(cell) == fold(name));
        let rows = spreadsheet::rows(text, file)?;
        let header = rows.iter().enumerate().find_map(|(at, (_, cells))| {
            let groups = find(cells, column)?;
            let named = NAMES.iter().filter_map(|name| find(cells, name));
            let filled = (0..cells.len()).filter(|&at| !cells[at].is_empty());
            Some((at, named.chain(filled).find(|&at| at != groups)?, groups))
        });
        let Some((header, documents, groups)) = header else {
            let (line, cells) = rows.into_iter().next().unwrap_or((1, Vec::new()));
            let found = cells.join(", ");
            return Err(fail(
                line,
                format!("expected a header with `file` and `{column}`; the first row has: {found}"),
            ));
        };

        let mut table = HashMap::new();
        for (line, cells) in &rows[header + 1..] {
            if cells
                .iter()
                .skip(rows[header].1.len())
                .any(|cell| !cell.is_empty())
            {
                return Err(fail(
                    *line,
                    "this row has more cells than the header".into(),
                ));
            }
            let cell = |at: usize| cells.get(at).filter(|cell| !cell.is_empty());
            if let (Some(document), Some(group)) = (cell(documents), cell(groups))
                && let Some(other) = table.insert(key(document), group.clone())
                && other != *group
            {
                return Err(fail(
                    *line,
                    format!("{document:?} is in {group:?} here, and in {other:?} above"),
                ));
            }
        }
        Ok(Self { groups: table })
    }

    /// The group of a document, which the table may name by its id or path, by the end of its
    /// path, or without its extension.
    pub fn group_of(&self, document: &str) -> Option<&str> {
        let path = key(document);
        let ends = path.match_indices('/').map(|(at, _)| &path[at + 1..]);
        let mut names = [path.as_str()]
            .into_iter()
            .chain(ends)
            .chain([file_stem(&path)]);
        names
            .find_map(|name| self.groups.get(name))
            .map(String::as_str)
    }
}

fn key(name: &str) -> String {
    fold(&name.replace('\\', "/"))
        .trim_start_matches("./")
        .to_owned()
}
