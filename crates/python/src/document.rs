//! Documents, from files or from Python's values.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use jonction::corpus::{self, CodePoints, Label, Sentence, Token};
use jonction_cli::input::Input;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::text::utf8;
use crate::{file_error, threads, value_error};

/// A text and its labelled connectives, to train or evaluate on.
///
/// Each label is `(start, end)` or `(start, end, sense)`. Every other word is a negative example.
/// A document from `read` also keeps its sentences, tokens, tags and trees.
#[pyclass(frozen, module = "jonction")]
pub struct Document(pub corpus::Document);

#[pymethods]
impl Document {
    #[new]
    #[pyo3(signature = (text, labels = Vec::new(), *, id = ""))]
    fn new(text: &Bound<'_, PyString>, labels: Vec<Bound<'_, PyAny>>, id: &str) -> PyResult<Self> {
        let mut document = corpus::Document::plain(id, utf8(text)?);
        let points = CodePoints::new(&document.text);
        let labels = labels.iter().map(|given| label(given, &points));
        document.labels = labels.collect::<PyResult<_>>()?;
        document.sort_labels();
        Ok(Self(document))
    }

    #[getter]
    fn id(&self) -> &str {
        &self.0.id
    }

    #[getter]
    fn text(&self) -> &str {
        &self.0.text
    }

    #[getter]
    fn metadata(&self) -> &BTreeMap<String, String> {
        &self.0.metadata
    }

    /// The start, end and first sense of each connective, or of each half of a two-part one.
    #[getter]
    fn labels(&self) -> Vec<(usize, usize, Option<&String>)> {
        let points = CodePoints::new(&self.0.text);
        let mut labels = Vec::new();
        for label in &self.0.labels {
            let spans = label.spans.iter().map(|bytes| points.from_bytes(bytes));
            labels.extend(spans.map(|span| (span.start, span.end, label.senses.first())));
        }
        labels.sort();
        labels
    }

    fn __repr__(&self) -> String {
        let (id, labels) = (&self.0.id, self.0.labels.len());
        format!("<Document {id:?}, {labels} labels>")
    }
}

fn label(given: &Bound<'_, PyAny>, points: &CodePoints) -> PyResult<Label> {
    let refusal = || {
        let shape = "(start, end) or (start, end, sense), with 0 <= start < end <= len(text)";
        value_error(format!("the label {given} is not {shape}"))
    };
    let fields: Vec<Bound<PyAny>> = given.extract().map_err(|_| refusal())?;
    let (start, end, sense): (_, _, Option<String>) = match &fields[..] {
        [start, end] => (start, end, None),
        [start, end, sense] => (start, end, sense.extract().map_err(|_| refusal())?),
        _ => return Err(refusal()),
    };
    let span = start.extract().ok().zip(end.extract().ok());
    let bytes = span.and_then(|(start, end)| points.to_bytes(start..end));
    Ok(Label {
        senses: sense.into_iter().collect(),
        ..Label::at(bytes.filter(|b| !b.is_empty()).ok_or_else(refusal)?)
    })
}

/// Joins tokens with spaces, a sentence a line.
pub fn from_tokens(
    sentences: &[Vec<Bound<'_, PyString>>],
    unsegmented: bool,
) -> PyResult<corpus::Document> {
    let mut document = corpus::Document {
        unsegmented,
        ..Default::default()
    };
    for forms in sentences {
        let text = &mut document.text;
        let (start, mut tokens) = (text.len(), Vec::with_capacity(forms.len()));
        for form in forms {
            let form = utf8(form)?;
            text.push_str(if tokens.is_empty() { "" } else { " " });
            let span: Range<usize> = text.len()..text.len() + form.len();
            text.push_str(&form);
            tokens.push(Token {
                span,
                form: form.into(),
                ..Token::default()
            });
        }
        document.sentences.push(Sentence {
            span: start..text.len(),
            tokens,
            ..Sentence::default()
        });
        text.push('\n');
    }
    Ok(document)
}

/// The documents of files and folders, read as the command reads them.
#[pyfunction]
#[pyo3(signature = (paths, labelled, format=None, encoding=None, elements=Vec::new(), text_column=None, id_column=None))]
#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
pub fn read(
    py: Python<'_>,
    paths: Vec<PathBuf>,
    labelled: bool,
    format: Option<&str>,
    encoding: Option<&str>,
    elements: Vec<String>,
    text_column: Option<String>,
    id_column: Option<String>,
) -> PyResult<Vec<Document>> {
    let encoding = encoding.map(corpus::encoding_named);
    let input = Input {
        paths,
        from: format.map(str::parse).transpose().map_err(value_error)?,
        encoding: encoding.transpose().map_err(value_error)?,
        element: elements,
        text_column,
        id_column,
    };
    let documents = threads::on_every_core(py, || match labelled {
        true => input.labelled(None),
        false => input.documents(None),
    })?;
    let documents = documents.map_err(file_error)?;
    Ok(documents.into_iter().map(Document).collect())
}
