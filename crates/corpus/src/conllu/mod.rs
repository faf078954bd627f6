//! CoNLL-U, and the DISRPT shared task's `.conllu` and `.tok` files.
//!
//! ```
//! let text = "# text = Mais non.\n\
//!     1\tMais\tmais\tCCONJ\t_\t_\t2\tcc\t_\tConn=B-conn\n\
//!     2\tnon\tnon\tADV\t_\t_\t0\troot\t_\tConn=O|SpaceAfter=No\n\
//!     3\t.\t.\tPUNCT\t_\t_\t2\tpunct\t_\tConn=O\n";
//! let documents = jonction_corpus::conllu::read(text, "a.conllu")?;
//! assert_eq!(documents[0].text, "Mais non.");
//! assert_eq!(documents[0].labels[0].spans, [0..4]);
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

mod labels;
mod line;
mod read;
mod relabel;
mod surface;
mod write;

pub use read::read;
pub use relabel::{relabel, with_final_blank_line};
pub use write::{write, write_tok};
