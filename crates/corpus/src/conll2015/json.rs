//! The shape of the JSON, for reading and writing.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::CompactString;

/// The relation, the head and the dependent, each word as `form-number`.
pub(super) type Dependency = (CompactString, CompactString, CompactString);

#[derive(Serialize, Deserialize)]
pub(super) struct Parses<'a> {
    #[serde(borrow)]
    pub sentences: Vec<Parse<'a>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Parse<'a> {
    #[serde(default)]
    pub dependencies: Vec<Dependency>,
    #[serde(default, borrow)]
    pub parsetree: Cow<'a, str>,
    pub words: Vec<(CompactString, Word)>,
    /// Not part of the shared task's format.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct Word {
    pub character_offset_begin: usize,
    pub character_offset_end: usize,
    /// The relations that the word is in; `relations.json` says the same.
    #[serde(skip_deserializing)]
    pub linkers: Vec<String>,
    #[serde(default)]
    pub part_of_speech: CompactString,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct Relation {
    #[serde(skip_deserializing)]
    pub arg1: Spans,
    #[serde(skip_deserializing)]
    pub arg2: Spans,
    pub connective: Spans,
    #[serde(rename = "DocID")]
    pub document: String,
    #[serde(rename = "ID", skip_deserializing)]
    pub id: usize,
    #[serde(default)]
    pub sense: Vec<String>,
    #[serde(rename = "Type")]
    pub kind: CompactString,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "PascalCase", default)]
pub(super) struct Spans {
    pub character_span_list: Vec<(usize, usize)>,
    pub raw_text: String,
    pub token_list: Vec<TokenAddress>,
    /// The connective's name; not part of the shared task's format.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub head: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum TokenAddress {
    /// Its start and end, its index in the document, its sentence, and its index there.
    Full([usize; 5]),
    /// Its index in the document, as in a system's output.
    Index(usize),
}
