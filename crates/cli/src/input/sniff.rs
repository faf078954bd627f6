//! What a file is, from its first bytes, so that nothing is tagged as prose that is not prose.

use encoding_rs::UTF_8;
use jonction_corpus::{Encoding, Format};

use super::Input;

/// How many bytes are looked at.
pub const START: usize = 1 << 14;

const SAVE_AS_TEXT: &str = "save it as .docx or as plain text";

/// Kinds of file that people keep among their texts: the signature, the name, and what to do.
const BINARY: [(&[u8], &str, &str); 9] = [
    (
        b"%PDF-",
        "a PDF",
        "extract its text first, for example with pdftotext",
    ),
    (b"{\\rtf", "an RTF document", SAVE_AS_TEXT),
    (
        b"\xd0\xcf\x11\xe0",
        "an old or locked Office file",
        "save it as .docx, CSV or plain text",
    ),
    (
        b"PK\x03\x04",
        "a ZIP archive or an office file",
        "unpack it, or save it as .docx, CSV or plain text",
    ),
    (
        b"\x1f\x8b",
        "a gzip archive",
        "unpack it, or send it through zcat",
    ),
    (
        b"\xfd7zXZ",
        "an xz archive",
        "unpack it, or send it through xzcat",
    ),
    (
        b"PAR1\x15",
        "a Parquet table",
        "export it as JSON Lines or CSV",
    ),
    (
        b"\x89PNG",
        "a picture",
        "text must be recognised in it first",
    ),
    (
        b"\xff\xd8\xff",
        "a picture",
        "text must be recognised in it first",
    ),
];

pub fn refuse_binary(start: &[u8]) -> Result<(), String> {
    match BINARY
        .iter()
        .find(|(signature, ..)| start.starts_with(signature))
    {
        Some((_, kind, advice)) => Err(format!("this is {kind}, not a text file; {advice}")),
        None => Ok(()),
    }
}

/// The format that `--from` or the extension gives or, failing those, the first line.
pub fn format(input: &Input, name: &str, start: &[u8]) -> Result<Format, String> {
    let told = input.from.or_else(|| Format::of_name(name));
    if told == Some(Format::Docx) && !start.starts_with(b"%PDF-") {
        return Ok(Format::Docx);
    }
    refuse_binary(start)?;
    let start = &start[..start.len().min(START)];
    if start.contains(&0) && input.encoding.is_none() && Encoding::for_bom(start).is_none() {
        return Err("this is not a text file, as it holds null bytes; if it is UTF-16 text with no byte-order mark, add --encoding utf-16le".into());
    }
    if let Some(named) = input
        .encoding
        .filter(|named| named.is_single_byte() && is_accented_utf8(start))
    {
        return Err(format!(
            "this file is UTF-8, not {}; read it without --encoding",
            named.name()
        ));
    }
    let text = || input.encoding.unwrap_or(UTF_8).decode(start).0;
    match told {
        // Excel saves a table as "Unicode text" in a .txt file.
        Some(Format::Text)
            if input.from.is_none()
                && input.text_column.is_some()
                && has_header(input, &text()) =>
        {
            Ok(Format::Csv)
        }
        Some(format) => Ok(format),
        None => of_opening(input, name, text().trim_start()),
    }
}

fn of_opening(input: &Input, name: &str, text: &str) -> Result<Format, String> {
    let opens_with = |opening: &str| {
        text.get(..opening.len())
            .is_some_and(|own| own.eq_ignore_ascii_case(opening))
    };
    let is_xml =
        opens_with("<?xml") || opens_with("<TEI") || opens_with("<") && !input.element.is_empty();
    let first_row = text
        .lines()
        .find(|line| !line.is_empty() && !line.starts_with('#'));
    if is_xml {
        Ok(Format::of_xml(text))
    } else if opens_with("<!DOCTYPE html") || opens_with("<html") {
        Err(format!(
            "this is a web page, not plain text; {SAVE_AS_TEXT}, or add --from text to tag its markup too"
        ))
    } else if opens_with("{\"") {
        Ok(Format::Jsonl)
    } else if name.to_lowercase().ends_with(".json") {
        Err("this is not JSON Lines, with one object a line; `jq -c '.[]'` makes that".into())
    } else if first_row.is_some_and(|row| row.starts_with('1') && row.split('\t').count() == 10) {
        Ok(Format::Conllu)
    } else if input.text_column.is_some() || has_header(input, text) {
        Ok(Format::Csv)
    } else {
        Ok(Format::Text)
    }
}

/// Whether the first line has several cells, of which one names the column of texts.
fn has_header(input: &Input, text: &str) -> bool {
    let column = input
        .text_column
        .as_deref()
        .unwrap_or("text")
        .to_lowercase();
    let line = text.lines().next().unwrap_or_default();
    let is_prose = !line.contains([',', ';', '\t']) || line.contains(", ") || line.contains("; ");
    let mut cells = line.split([',', ';', '\t']);
    !is_prose && cells.any(|cell| cell.trim_matches('"').to_lowercase() == column)
}

/// Any bytes are valid in a single-byte encoding, so a folder that mixes the two would be misread.
fn is_accented_utf8(start: &[u8]) -> bool {
    let (valid, rest) = start.split_at(Encoding::utf8_valid_up_to(start));
    let is_only_cut_short = start.len() == START && rest.len() < 4;
    !valid.is_ascii()
        && (rest.is_empty() || is_only_cut_short)
        && Encoding::for_bom(start).is_none()
}

/// Whether this starts a text in which `jonction tag` has marked connectives.
pub fn is_marked_text(start: &[u8]) -> bool {
    const CLASSES: [&[u8]; 4] = [b"Comparison.", b"Contingency.", b"Expansion.", b"Temporal."];
    let start = &start[..start.len().min(START)];
    let is_sense = |at: usize| {
        CLASSES
            .iter()
            .any(|class| start[at + 2..].starts_with(class))
    };
    memchr::memmem::find_iter(start, b"]{").any(is_sense)
}

/// Whether jonction wrote the file that starts like this.
pub fn is_result(start: &[u8]) -> bool {
    let text = UTF_8.decode(start).0;
    let line = text.lines().next().unwrap_or_default();
    let has_fields = |fields: [&str; 3]| fields.iter().all(|field| line.contains(field));
    match line.as_bytes() {
        [b'{'] => text.starts_with("{\n  \"total\": {"),
        [b'{', ..] => has_fields(["\"connective\":", "\"discourse\":", "\"probability\":"]),
        [b'<', ..] => {
            text.contains("content=\"jonction\"")
                || text.contains("<DiscourseCorpus>") && text.contains(" probability=")
        }
        _ => {
            has_fields(["connective", "discourse", "probability"])
                || has_fields(["group", "per_1000_words", ","])
                || has_fields(["connective", "frequency", "entropy"])
                || is_marked_text(start)
        }
    }
}
