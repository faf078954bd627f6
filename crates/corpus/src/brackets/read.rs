//! Brackets to sentences.

use nom::branch::alt;
use nom::character::complete::char;
use nom::{IResult, Parser};

use crate::source::Source;
use crate::tree_builder::{TreeBuilder, is_french, join_compound, push_sentence};
use crate::{CompactString, Document, MAX_DEPTH, Problem, Result, Tree, file_stem};

const ESCAPES: [(&str, &str); 8] = [
    ("-LRB-", "("),
    ("-RRB-", ")"),
    ("-LSB-", "["),
    ("-RSB-", "]"),
    ("-LCB-", "{"),
    ("-RCB-", "}"),
    ("\\/", "/"),
    ("\\*", "*"),
];

/// Reads a file of trees as one document, whose text is their words.
///
/// Words are unescaped (`-LRB-` is `(`), and under `SENT` a compound loses its underscores but stays
/// one token. An unlabelled root is dropped. `-NONE-` nodes are traces, and have no token. Lines
/// between trees that start with `#`, `%`, `;` or `*` are comments.
pub fn read(text: &str, file: &str) -> Result<Document> {
    let source = Source::new(text, file);
    let mut document = Document::plain(file_stem(file), "");
    let mut builder = TreeBuilder::default();
    let mut rest = source.text;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if rest.is_empty() {
            return Ok(document);
        }
        if rest.starts_with(['#', '%', ';', '*']) {
            rest = rest.trim_start_matches(|c| c != '\n' && c != '\r');
            continue;
        }
        rest = tree(rest, &mut builder, &source)?;
        if let Some((tree, mut tokens)) = builder.finish() {
            if is_french(&tree) {
                for token in &mut tokens {
                    if token.form.as_bytes().contains(&b'_')
                        && !token.form.split('_').any(str::is_empty)
                    {
                        token.form = join_compound(token.form.split('_'));
                    }
                }
            }
            push_sentence(&mut document, None, tree, tokens);
        }
    }
}

/// Reads one tree that stands alone, and says how many words it has.
pub(crate) fn read_tree(
    text: &str,
    builder: &mut TreeBuilder,
) -> std::result::Result<Option<(Tree, usize)>, Problem> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let rest = tree(text, builder, &Source::new(text, "")).map_err(|error| error.problem)?;
    if !rest.trim().is_empty() {
        return Err("expected the tree to end".into());
    }
    Ok(builder.finish().map(|(tree, tokens)| (tree, tokens.len())))
}

enum Item<'a> {
    Open(&'a str),
    Leaf(&'a str, &'a str),
    Close,
}

/// A loop over a stack, where recursion would let a deep tree overflow.
fn tree<'a>(start: &'a str, builder: &mut TreeBuilder, source: &Source<'_>) -> Result<&'a str> {
    const EXPECTED: &str = "expected `(`, `)`, or a tag and one word as in `(NN dog)`";
    let mut rest = start;
    loop {
        rest = rest.trim_ascii_start();
        if rest.is_empty() {
            return Err(source.error(start, "this tree is never closed"));
        }
        let (after, item) = item(rest).map_err(|error| source.nom_error(error, EXPECTED))?;
        match item {
            Item::Open(_) if builder.depth() == MAX_DEPTH => {
                return Err(source.error(rest, Problem::TooDeep));
            }
            Item::Open(label) => builder.open(label.into()),
            Item::Leaf(label @ "-NONE-", trace) => builder.trace(label.into(), trace.into()),
            Item::Leaf(label, word) => builder.word(label.into(), unescape(word), None),
            Item::Close if builder.depth() == 0 => {
                return Err(source.error(rest, "this `)` closes nothing"));
            }
            Item::Close => builder.close(),
        }
        rest = after;
        if builder.depth() == 0 {
            return Ok(rest);
        }
    }
}

#[inline]
fn item(input: &str) -> IResult<&str, Item<'_>> {
    alt((char(')').map(|_| Item::Close), node)).parse(input)
}

#[inline]
fn node(input: &str) -> IResult<&str, Item<'_>> {
    let (rest, _) = char('(').parse(input)?;
    let (rest, label) = atom(rest);
    match atom(rest) {
        (rest, "") => Ok((rest, Item::Open(label))),
        (rest, word) => char(')')
            .map(|_| Item::Leaf(label, word))
            .parse(rest.trim_ascii_start()),
    }
}

/// A label or a word, which may be empty, after any white space.
#[inline]
fn atom(input: &str) -> (&str, &str) {
    let input = input.trim_ascii_start();
    let end = input
        .bytes()
        .position(|byte| byte <= b' ' || byte == b'(' || byte == b')');
    let (atom, rest) = input.split_at(end.unwrap_or(input.len()));
    (rest, atom)
}

#[inline]
pub(crate) fn unescape(word: &str) -> CompactString {
    if !word.bytes().any(|byte| byte == b'-' || byte == b'\\') {
        return word.into();
    }
    let mut form = CompactString::new(word);
    for (escape, character) in ESCAPES {
        if form.contains(escape) {
            form = form.replace(escape, character).into();
        }
    }
    form
}
