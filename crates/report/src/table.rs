//! A table for a terminal, Markdown, a spreadsheet or a page.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use crate::cells::Cells;
use crate::markdown;
use crate::plain::one_line;
use crate::write::Push;

/// A cell of a [`Table`]: a text, or a figure, which is aligned right.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cell {
    text: String,
    figure: bool,
    strong: bool,
}

impl Cell {
    /// A number with so many decimals; an empty cell if it is not finite.
    pub fn number(value: f64, decimals: usize) -> Self {
        if !value.is_finite() {
            return Self::default();
        }
        let text = format!("{value:.decimals$}");
        let zero = !text.contains(|c| matches!(c, '1'..='9'));
        Self::figure(if zero {
            text.trim_start_matches('-')
        } else {
            &text
        })
    }

    /// A p-value, to three decimals.
    pub fn p_value(p: f64) -> Self {
        if p < 0.001 {
            Self::figure("<0.001")
        } else {
            Self::number(p, 3)
        }
    }

    /// A text to align like a number, such as `94.2%` or `< 0.001`.
    pub fn figure(text: impl AsRef<str>) -> Self {
        Self {
            figure: true,
            ..text.as_ref().into()
        }
    }

    /// The same in bold, where the output has bold.
    pub fn strong(self) -> Self {
        Self {
            strong: true,
            ..self
        }
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self {
            text: one_line(text).into_owned(),
            ..Self::default()
        }
    }
}

macro_rules! cells_from {
    ($make:path: $($kind:ty),*) => {$(
        impl From<$kind> for Cell {
            fn from(value: $kind) -> Self {
                $make(value.to_string().as_str())
            }
        }
    )*};
}
cells_from!(Cell::from: String, &String);
cells_from!(Cell::figure: u32, u64, usize);

/// Rows under a header. Cells hold plain text, which each output escapes.
///
/// ```
/// use jonction_report::{Cell, Table};
///
/// let mut table = Table::new(["Connective", "Entropy"]);
/// table.row(["ainsi".into(), Cell::number(0.9812, 2)]);
/// assert_eq!(table.to_terminal(), "Connective  Entropy\n──────────  ───────\nainsi          0.98\n");
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Table {
    caption: Option<String>,
    header: Vec<Cell>,
    rows: Vec<Vec<Cell>>,
}

impl Table {
    /// An empty table with these columns.
    pub fn new(columns: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let header = columns
            .into_iter()
            .map(|name| name.as_ref().into())
            .collect();
        Self {
            header,
            ..Self::default()
        }
    }

    /// Gives it a title, which CSV leaves out.
    pub fn caption(self, caption: impl AsRef<str>) -> Self {
        Self {
            caption: Some(one_line(caption.as_ref()).into_owned()),
            ..self
        }
    }

    /// Adds a row. A short one is filled with empty cells; a long one adds unnamed columns.
    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        let mut row: Vec<Cell> = cells.into_iter().collect();
        if row.len() > self.header.len() {
            for shorter in self.rows.iter_mut().chain([&mut self.header]) {
                shorter.resize(row.len(), Cell::default());
            }
        }
        row.resize(self.header.len(), Cell::default());
        for (name, cell) in self.header.iter_mut().zip(&row) {
            name.figure |= cell.figure;
        }
        self.rows.push(row);
        self
    }

    /// Whether it has no rows.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Aligned columns of plain text.
    pub fn to_terminal(&self) -> String {
        let (mut lines, widths) = self.aligned(|cell| cell.text.clone());
        lines.insert(1, widths.iter().map(|&width| "─".repeat(width)).collect());
        let lines = lines
            .iter()
            .map(|line| line.join("  ").trim_end().to_owned());
        self.caption
            .clone()
            .into_iter()
            .chain(lines)
            .map(|line| line + "\n")
            .collect()
    }

    /// A pipe table.
    pub fn to_markdown(&self) -> String {
        let (mut lines, widths) = self.aligned(|cell| match markdown::escape(&cell.text) {
            text if cell.strong && !text.is_empty() => format!("**{text}**"),
            text => text,
        });
        let rules = widths.iter().zip(&self.header).map(|(&width, name)| {
            "-".repeat(width.max(2) - 1) + if name.figure { ":" } else { "-" }
        });
        lines.insert(1, rules.collect());
        let caption = self
            .caption
            .iter()
            .map(|text| format!("**{}**\n\n", markdown::escape(text)));
        caption
            .chain(
                lines
                    .iter()
                    .map(|line| format!("| {} |\n", line.join(" | "))),
            )
            .collect()
    }

    /// CSV that a spreadsheet opens as it is, with no formula in it.
    pub fn to_csv(&self) -> String {
        let mut out = Vec::new();
        let mut cells = Cells::csv(&mut out);
        cells.header(self.header.iter().map(|name| name.text.as_str()));
        for row in &self.rows {
            for cell in row {
                if cell.figure && cell.text.parse::<f64>().is_ok_and(f64::is_finite) {
                    cells.raw().text(&cell.text);
                } else {
                    cells.text(&cell.text);
                }
            }
            cells.end();
        }
        String::from_utf8_lossy(&out).into_owned()
    }

    /// A `<table>` element.
    pub fn to_html(&self) -> String {
        self.markup().into_string()
    }

    pub(crate) fn markup(&self) -> Markup {
        html! {
            table {
                @if let Some(caption) = &self.caption { caption { (caption) } }
                thead { tr { @for name in &self.header {
                    th scope="col" class=[name.figure.then_some("number")] { (name.text) }
                } } }
                tbody { @for row in &self.rows {
                    tr { @for (cell, name) in row.iter().zip(&self.header) {
                        td class=[name.figure.then_some("number")] {
                            @if cell.strong { strong { (cell.text) } } @else { (cell.text) }
                        }
                    } }
                    "\n"
                } }
            }
        }
    }

    /// The header and the rows, each cell padded to its column's width; and those widths.
    fn aligned(&self, show: impl Fn(&Cell) -> String) -> (Vec<Vec<String>>, Vec<usize>) {
        let rows = [&self.header].into_iter().chain(&self.rows);
        let mut lines: Vec<Vec<String>> = rows.map(|row| row.iter().map(&show).collect()).collect();
        let widths: Vec<usize> = (0..self.header.len())
            .map(|column| {
                lines
                    .iter()
                    .map(|line| line[column].width())
                    .max()
                    .unwrap_or(0)
            })
            .collect();
        for line in &mut lines {
            for ((text, width), name) in line.iter_mut().zip(&widths).zip(&self.header) {
                let padding = " ".repeat(width - text.width());
                text.insert_str(if name.figure { 0 } else { text.len() }, &padding);
            }
        }
        (lines, widths)
    }
}
