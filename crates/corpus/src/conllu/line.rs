//! One line of a CoNLL-U file.

use nom::Parser;
use nom::character::complete::{one_of, usize as number};
use nom::combinator::{all_consuming, opt};

use crate::Result;
use crate::source::Source;

pub(super) enum Line<'a> {
    Blank,
    /// `# key = value`. The value is empty when there is no `=`.
    Comment(&'a str, &'a str),
    /// A word, with its number.
    Word(usize, Columns<'a>),
    /// A multiword token, with the number of words that it stands for.
    Fused(usize, Columns<'a>),
    EmptyNode,
}

pub(super) struct Columns<'a> {
    pub form: &'a str,
    pub lemma: &'a str,
    pub upos: &'a str,
    pub xpos: &'a str,
    pub features: &'a str,
    pub head: &'a str,
    pub relation: &'a str,
    pub misc: &'a str,
}

#[inline]
pub(super) fn parse<'a>(line: &'a str, source: &Source<'_>) -> Result<Line<'a>> {
    // Files joined with `cat` have byte-order marks in the middle.
    let line = line.trim_start_matches(['\u{feff}', ' ']);
    if let Some(comment) = line.strip_prefix('#') {
        let (key, value) = comment.split_once('=').unwrap_or((comment, ""));
        return Ok(Line::Comment(key.trim(), value.trim()));
    }
    if line.trim_start().is_empty() {
        return Ok(Line::Blank);
    }
    let Some(
        [
            id,
            form,
            lemma,
            upos,
            xpos,
            features,
            head,
            relation,
            _,
            misc,
        ],
    ) = split(line)
    else {
        let found = line.split('\t').count();
        let problem = format!("expected 10 columns separated by tabs, found {found}");
        return Err(source.error(line, problem));
    };
    if form.is_empty() {
        return Err(source.error(form, "the word is missing"));
    }
    let columns = Columns {
        form,
        lemma,
        upos,
        xpos,
        features,
        head,
        relation,
        misc,
    };
    match all_consuming((number::<_, ()>, opt((one_of("-."), number)))).parse(id) {
        Ok((_, (id, None))) => Ok(Line::Word(id, columns)),
        Ok((_, (_, Some(('.', _))))) => Ok(Line::EmptyNode),
        Ok((_, (first, Some((_, last))))) if first <= last => {
            Ok(Line::Fused((last - first).saturating_add(1), columns))
        }
        _ => Err(source.error(
            id,
            format!("expected a word number such as 3, 3-4 or 3.1, found `{id}`"),
        )),
    }
}

#[inline]
fn split(line: &str) -> Option<[&str; 10]> {
    let mut columns = [""; 10];
    let mut tabs = memchr::memchr_iter(b'\t', line.as_bytes());
    let mut start = 0;
    for column in &mut columns[..9] {
        let end = tabs.next()?;
        *column = &line[start..end];
        start = end + 1;
    }
    columns[9] = line[start..].trim_ascii_end();
    tabs.next()
        .is_none_or(|tab| tab >= start + columns[9].len())
        .then_some(columns)
}

/// The `Name=Value` items of a MISC column.
pub(super) fn items(misc: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    memchr::memchr_iter(b'|', misc.as_bytes())
        .chain([misc.len()])
        .map(move |end| {
            let item = &misc[start..end];
            start = end + 1;
            item
        })
}
