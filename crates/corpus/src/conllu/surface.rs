//! Where the words of a sentence stand in its text.

use std::ops::Range;

use crate::Token;

/// What is written for one word, or for several fused ones.
pub(super) struct Surface<'a> {
    pub form: &'a str,
    /// Indices in the sentence.
    pub words: Range<usize>,
    pub space_after: bool,
}

/// Appends the sentence to `text` and gives its tokens their spans. The `# text` comment is used
/// unless it disagrees with the forms.
pub(super) fn lay_out(
    text: &mut String,
    comment: Option<&str>,
    surfaces: &[Surface<'_>],
    tokens: &mut [Token],
) {
    if let Some(comment) = comment
        && find_in(comment, text.len(), surfaces, tokens)
    {
        text.push_str(comment);
        return;
    }
    let mut space = false;
    for surface in surfaces {
        if space {
            text.push(' ');
        }
        place(surface, text.len(), tokens);
        text.push_str(surface.form);
        space = surface.space_after;
    }
}

fn find_in(comment: &str, start: usize, surfaces: &[Surface<'_>], tokens: &mut [Token]) -> bool {
    let mut rest = comment;
    for surface in surfaces {
        rest = rest.trim_start();
        place(surface, start + comment.len() - rest.len(), tokens);
        match rest.strip_prefix(surface.form) {
            Some(after) => rest = after,
            None => return false,
        }
    }
    rest.is_empty()
}

/// *do* and *n't* each get their own letters; *de* and *le* share those of *du*.
fn place(surface: &Surface<'_>, mut start: usize, tokens: &mut [Token]) {
    let words = &mut tokens[surface.words.start..];
    let count = surface.words.len().min(words.len());
    let words = &mut words[..count];
    let spelled_out = count > 1
        && words.iter().try_fold(surface.form, |rest, word| {
            rest.strip_prefix(word.form.as_str())
        }) == Some("");
    for word in words {
        if spelled_out {
            word.span = start..start + word.form.len();
            start = word.span.end;
        } else {
            word.span = start..start + surface.form.len();
        }
    }
}
