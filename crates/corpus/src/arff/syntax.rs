//! The pieces of an ARFF line.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, space0};
use nom::combinator::{cut, rest};
use nom::error::{Error, ErrorKind};
use nom::multi::separated_list0;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::{Attribute, Kind};

pub(super) enum Declaration {
    Relation(String),
    Attribute(Attribute),
    Data,
}

pub(super) fn declaration(line: &str) -> IResult<&str, Declaration> {
    let list = separated_list0(char(','), value.map(Cow::into_owned));
    let plain = |name, kind| (tag_no_case(name), rest).map(move |_| (kind, Vec::new()));
    let kind = alt((
        delimited(char('{'), list, cut((space0, char('}')))).map(|values| (Kind::Nominal, values)),
        plain("numeric", Kind::Numeric),
        plain("real", Kind::Numeric),
        plain("integer", Kind::Numeric),
        plain("string", Kind::String),
        plain("date", Kind::String),
    ));
    let attribute = (value, kind).map(|(name, (kind, values))| {
        let name = name.into_owned();
        Declaration::Attribute(Attribute { name, kind, values })
    });
    alt((
        preceded(tag_no_case("@relation"), cut((value, rest)))
            .map(|(name, _)| Declaration::Relation(name.into_owned())),
        preceded(tag_no_case("@attribute"), cut(attribute)),
        tag_no_case("@data").map(|_| Declaration::Data),
    ))
    .parse(line)
}

/// Whether a value that holds this byte must be quoted.
pub(super) fn is_special(byte: u8) -> bool {
    byte <= b' ' || matches!(byte, b',' | b'{' | b'}' | b'%' | b'\'' | b'"')
}

/// A bare or quoted value, with the spaces around it.
#[inline]
pub(super) fn value(input: &str) -> IResult<&str, Cow<'_, str>> {
    let input = input.trim_ascii_start();
    let (after, value) = match input.as_bytes().first() {
        Some(&quote @ (b'\'' | b'"')) => quoted(input, quote as char)?,
        _ => match input.bytes().position(is_special).unwrap_or(input.len()) {
            0 => return Err(nom::Err::Error(Error::new(input, ErrorKind::TakeTill1))),
            end => (&input[end..], input[..end].into()),
        },
    };
    Ok((after.trim_ascii_start(), value))
}

fn quoted(input: &str, quote: char) -> IResult<&str, Cow<'_, str>> {
    let unclosed = || nom::Err::Failure(Error::new(input, ErrorKind::Char));
    let mut unescaped = String::new();
    let mut rest = &input[1..];
    loop {
        let stop = rest.find([quote, '\\']).ok_or_else(unclosed)?;
        let (piece, mut after) = (&rest[..stop], rest[stop..].chars());
        if after.next() == Some(quote) {
            let value = if unescaped.is_empty() {
                piece.into()
            } else {
                (unescaped + piece).into()
            };
            return Ok((after.as_str(), value));
        }
        unescaped.push_str(piece);
        unescaped.push(match after.next().ok_or_else(unclosed)? {
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            other => other,
        });
        rest = after.as_str();
    }
}
