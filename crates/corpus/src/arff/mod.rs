//! WEKA's ARFF tables, dense and sparse.
//!
//! ```
//! use jonction_corpus::arff;
//! let text = "@relation r\n@attribute conn {and,'as if'}\n@attribute outcome {false,true}\n\
//!             @data\n{0 'as if',1 true}\nand,?\n";
//! let table = arff::read(text, "a.arff")?;
//! assert_eq!(table.rows().collect::<Vec<_>>(), [[1, 1], [0, arff::MISSING]]);
//! assert_eq!(table.attributes[0].value(1), Some("as if"));
//! assert_eq!(arff::read(&arff::write(&table, arff::Layout::Sparse), "b.arff")?, table);
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

mod read;
mod syntax;
mod write;

pub use read::read;
pub use write::{Layout, write};

/// The cell of a missing value (`?`).
pub const MISSING: u32 = u32::MAX;

/// A table whose cells are indices into their column's [`Attribute::values`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Table {
    /// The table's name.
    pub relation: String,
    /// The columns. By convention the class comes last.
    pub attributes: Vec<Attribute>,
    /// The cells, row after row: an index, or [`MISSING`].
    pub cells: Vec<u32>,
}

/// A column.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Attribute {
    /// Its name.
    pub name: String,
    /// Its declared type.
    pub kind: Kind,
    /// The declared values of a nominal column; for the others, those met in the rows, as written.
    pub values: Vec<String>,
}

/// The type of a column.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// One of a declared list of values.
    #[default]
    Nominal,
    /// A number.
    Numeric,
    /// Any text, or a date.
    String,
}

impl Attribute {
    /// The value that a cell of this column stands for; none for [`MISSING`].
    pub fn value(&self, cell: u32) -> Option<&str> {
        self.values.get(cell as usize).map(String::as_str)
    }
}

impl Table {
    /// The rows, each with one cell per attribute.
    pub fn rows(&self) -> std::slice::ChunksExact<'_, u32> {
        self.cells.chunks_exact(self.attributes.len().max(1))
    }

    /// The index of the attribute with this name.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.attributes
            .iter()
            .position(|attribute| attribute.name == name)
    }
}
