//! A highlighted text for someone else's page, such as a notebook.

use jonction::Tagged;

use crate::write::{Format, Piece, Push, Writer};

const STYLE: &str = "
white-space: pre-wrap; line-height: 2;
& p { margin: 0 0 .4em; }
& mark:not(.rejected) { color: #1c2128; }
& mark[data-s]::after { content: attr(data-s); display: inline-block; margin: 0 .3em 0 .5em; font-size: .7em; }
";

/// An HTML element with no script, whose styles apply to it alone. It shows the sentences that start
/// within `limit` bytes, and says how many are left.
///
/// # Panics
/// If the piece's spans are not those of its text.
pub fn fragment(piece: &Piece, limit: usize) -> String {
    let all = &piece.tagged.sentences;
    let (shown, rest) = all.split_at(all.partition_point(|sentence| sentence.start < limit));
    let tagged = Tagged {
        sentences: shown.to_vec(),
        ..piece.tagged.clone()
    };
    let text = &piece.text[..shown.last().map_or(0, |sentence| sentence.end)];

    let mut out = Vec::new();
    out.text("<style>.jonction {\n").text(super::MARKS);
    // Notebooks would typeset whatever stands between two dollar signs.
    out.text(STYLE)
        .text("}</style><div class=\"jonction tex2jax_ignore mathjax_ignore\"><p>");
    let shown = Piece::whole(piece.file, text, &tagged);
    super::piece(&Writer::new(Format::Html), &shown, &mut out);
    if !rest.is_empty() {
        out.text("</p><p><em>… sentences not shown: ");
        out.number(rest.len()).text("</em>");
    }
    out.text("</p></div>");
    String::from_utf8_lossy(&out).into_owned()
}
