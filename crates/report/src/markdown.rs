//! The little Markdown that a report's paragraphs use.

use maud::{Markup, html};

/// Plain text, as Markdown that shows it unchanged.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in crate::plain::one_line(text).chars() {
        if matches!(
            c,
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '|' | '&' | '~'
        ) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Splits a line into runs, each with its delimiter: `` ` ``, `**`, `*` or none.
fn runs(mut text: &str) -> Vec<(&'static str, &str)> {
    let mut runs = Vec::new();
    while let Some(at) = text.find(['\\', '`', '*']) {
        runs.push(("", &text[..at]));
        text = &text[at..];
        if text.starts_with('\\') && text[1..].starts_with(|c: char| c.is_ascii_punctuation()) {
            runs.push(("", &text[1..2]));
            text = &text[2..];
            continue;
        }
        let closed = ["`", "**", "*"].into_iter().find_map(|mark| {
            let (inner, rest) = text.strip_prefix(mark)?.split_once(mark)?;
            (!inner.is_empty() && inner.trim() == inner).then_some((mark, inner, rest))
        });
        let (mark, inner, rest) = closed.unwrap_or(("", &text[..1], &text[1..]));
        runs.push((mark, inner));
        text = rest;
    }
    runs.push(("", text));
    runs
}

pub(crate) fn to_html(text: &str) -> Markup {
    html! {
        @for (mark, run) in runs(text) {
            @match mark {
                "`" => code { (run) },
                "**" => strong { (run) },
                "*" => em { (run) },
                _ => (run),
            }
        }
    }
}

pub(crate) fn to_plain(text: &str) -> String {
    runs(text).into_iter().map(|(_, run)| run).collect()
}
