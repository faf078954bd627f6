//! Training and evaluation.

use std::path::PathBuf;

use jonction::Tagger;
use jonction::evaluate::{Evaluation, answers};
use jonction_cli::training::{Base, options, read_lexicon, respell_senses};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::document::Document;
use crate::engine::{Engine, language_error};
use crate::threads::on_every_core;
use crate::{file_error, value_error};

/// The trained model, and the report of its training as JSON.
#[pyfunction]
pub fn train(
    py: Python<'_>,
    documents: Vec<Py<Document>>,
    language: Option<&str>,
    lexicon: Option<PathBuf>,
    base: Option<&Engine>,
    features: Option<&str>,
) -> PyResult<(Engine, String)> {
    let lexicon = lexicon
        .as_deref()
        .map(read_lexicon)
        .transpose()
        .map_err(file_error)?;
    let features = features.map(str::parse).transpose().map_err(value_error)?;
    let base = base.map(Engine::chosen).transpose()?.cloned();
    let base = base.map_or(Base::Usual, Base::Given);
    let mut documents: Vec<_> = documents.iter().map(|d| d.get().0.clone()).collect();
    let options = options(&documents, language, lexicon, features, base).map_err(value_error)?;
    if let Some(base) = &options.base {
        respell_senses(&mut documents, base);
    }
    let trained = on_every_core(py, || jonction::train(&documents, &options))?;
    let (model, report) = trained.map_err(value_error)?;
    let engine = Engine(Some(Tagger::new(model).map_err(value_error)?));
    Ok((engine, serde_json::to_string(&report).map_err(value_error)?))
}

/// The JSON that `jonction evaluate` writes.
#[pyfunction]
pub fn evaluate(py: Python<'_>, engine: &Engine, documents: Vec<Py<Document>>) -> PyResult<String> {
    let documents: Vec<_> = documents.iter().map(|document| &document.get().0).collect();
    let tagged: PyResult<Vec<_>> = on_every_core(py, || {
        let tagged = documents.par_iter().map(|document| {
            let tagger = engine.for_text(&document.text).map_err(language_error)?;
            Ok(answers(tagger, document))
        });
        tagged.collect()
    })?;
    let mut evaluation = Evaluation::default();
    for (document, tagged) in documents.iter().zip(tagged?) {
        evaluation.add(document, &tagged);
    }
    serde_json::to_string(&evaluation).map_err(value_error)
}
