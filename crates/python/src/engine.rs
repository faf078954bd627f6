//! Tagging, with one model or with the built-in model of each text's language.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::mpsc;

use jonction::{Error, Language, Model, Tagged, Tagger, Worker};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use rayon::prelude::*;

use crate::document::from_tokens;
use crate::found::Found;
use crate::text::utf8;
use crate::{file_error, threads, value_error};

/// Less text than this is tagged sooner than threads start.
const PARALLEL_BYTES: usize = 16 << 10;
/// Each thread tags about this much between two looks for a Ctrl-C.
const ROUND_BYTES: usize = 4 << 20;

type Reasons = Vec<(String, f32)>;

/// Holds the chosen tagger; with none, each text's language is detected.
#[pyclass(frozen, module = "jonction._native")]
pub struct Engine(pub Option<Tagger>);

/// One thread's workers: one for the chosen tagger, or one per language met so far.
struct Workers<'e> {
    engine: &'e Engine,
    all: bool,
    started: Vec<(&'e Tagger, Worker<'e>)>,
}

impl<'e> Workers<'e> {
    fn tag(&mut self, text: &str) -> Result<Found, Error> {
        let tagger = self.engine.for_text(text)?;
        let is_its = |(own, _): &(&Tagger, _)| std::ptr::eq(*own, tagger);
        let index = self.started.iter().position(is_its).unwrap_or_else(|| {
            self.started.push((tagger, tagger.worker().all(self.all)));
            self.started.len() - 1
        });
        let tagged = self.started[index].1.tag(text);
        Ok(Found::in_text(text, tagged, tagger.model().language()))
    }
}

impl Engine {
    pub fn for_text(&self, text: &str) -> Result<&Tagger, Error> {
        static FRENCH: LazyLock<Tagger> = LazyLock::new(Tagger::french);
        static ENGLISH: LazyLock<Tagger> = LazyLock::new(Tagger::english);
        Ok(match &self.0 {
            Some(chosen) => chosen,
            None => match jonction::detect_language(text)? {
                Language::French => &FRENCH,
                Language::English => &ENGLISH,
            },
        })
    }

    pub fn chosen(&self) -> PyResult<&Tagger> {
        let problem = "this needs a Tagger of one language: give it lang or model";
        self.0.as_ref().ok_or_else(|| value_error(problem))
    }

    fn workers(&self, all: bool) -> Workers<'_> {
        Workers {
            engine: self,
            all,
            started: Vec::new(),
        }
    }
}

#[pymethods]
impl Engine {
    #[new]
    fn new(language: Option<&str>) -> PyResult<Self> {
        let tagger = language.map(|name| Tagger::builtin(name.parse()?));
        Ok(Self(tagger.transpose().map_err(value_error)?))
    }

    #[staticmethod]
    fn from_bytes(py: Python<'_>, model: &[u8]) -> PyResult<Self> {
        let tagger = py.detach(|| Tagger::new(Model::from_bytes(model)?));
        Ok(Self(Some(tagger.map_err(value_error)?)))
    }

    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        self.chosen()?.model().to_bytes().map_err(value_error)
    }

    fn save(&self, path: PathBuf) -> PyResult<()> {
        jonction_cli::output::write(Some(&path), self.to_bytes()?).map_err(file_error)
    }

    fn restricted_to(&self, connectives: Vec<String>) -> PyResult<Self> {
        let tagger = self.chosen()?.restricted_to(&connectives);
        Ok(Self(Some(tagger.map_err(value_error)?)))
    }

    #[getter]
    fn language(&self) -> Option<&str> {
        Some(self.0.as_ref()?.model().language())
    }

    fn entries(&self) -> PyResult<String> {
        serde_json::to_string(&self.chosen()?.entries()).map_err(value_error)
    }

    fn tag(&self, py: Python<'_>, text: &Bound<'_, PyString>, all: bool) -> PyResult<Found> {
        let text = utf8(text)?;
        py.detach(|| self.workers(all).tag(&text))
            .map_err(language_error)
    }

    fn tag_batch<'py>(
        &self,
        py: Python<'py>,
        texts: Vec<Bound<'py, PyAny>>,
        ids: &Bound<'py, PyAny>,
        all: bool,
        threads: Option<usize>,
    ) -> PyResult<Bound<'py, PyList>> {
        let name = |index: usize| PyResult::Ok(format!("text {}", ids.get_item(index)?.repr()?));
        let texts = texts.iter().enumerate().map(|(i, text)| match text.cast() {
            Ok(text) => utf8(text),
            Err(_) => {
                let problem = format!("{} is a {}", name(i)?, text.get_type().name()?);
                Err(PyTypeError::new_err(problem + ", not a str"))
            }
        });
        let texts: Vec<Cow<str>> = texts.collect::<PyResult<_>>()?;
        let bytes: usize = texts.iter().map(|text| text.len()).sum();
        let parallel = bytes >= PARALLEL_BYTES && threads != Some(1);
        let pool = parallel.then(|| threads::pool(threads)).transpose()?;
        let round_bytes = ROUND_BYTES * pool.as_ref().map_or(1, |p| p.current_num_threads());
        let round_texts = round_bytes.div_ceil(bytes / texts.len().max(1) + 1);
        // With a few texts a round, threads would mostly wait for the longest.
        let round_texts = round_texts.max(8 * round_bytes / ROUND_BYTES);

        let found = PyList::empty(py);
        let hand_over = |results: Vec<Result<_, _>>| {
            for result in results {
                match result {
                    Ok(result) => found.append(result)?,
                    Err(e) => return Err(language_error(format!("{}: {e}", name(found.len())?))),
                }
            }
            py.check_signals()
        };
        let tag = |workers: &mut Workers, text: &Cow<str>| workers.tag(text);
        let mut results = Vec::new();
        for round in texts.chunks(round_texts) {
            let Some(pool) = &pool else {
                let mut workers = self.workers(all);
                hand_over(
                    py.detach(|| round.iter().map(|text| tag(&mut workers, text)).collect()),
                )?;
                continue;
            };
            // The last round's results become Python objects while the pool tags this one.
            let (sender, receiver) = mpsc::channel();
            results = pool.in_place_scope(|scope| {
                scope.spawn(move |_| {
                    let tagged = round.par_iter().map_init(|| self.workers(all), tag);
                    let _ = sender.send(tagged.collect());
                });
                let handed = hand_over(results);
                let tagged = py.detach(move || receiver.recv().unwrap_or_default());
                handed.map(|()| tagged)
            })?;
        }
        hand_over(results)?;
        Ok(found)
    }

    fn tag_tokens(
        &self,
        py: Python<'_>,
        sentences: Vec<Vec<Bound<'_, PyString>>>,
        unsegmented: bool,
        all: bool,
    ) -> PyResult<(String, Found)> {
        let document = from_tokens(&sentences, unsegmented)?;
        let tagger = self.for_text(&document.text).map_err(language_error)?;
        let tagged = py.detach(|| tagger.worker().all(all).tag_document(&document));
        let found = Found::in_tokens(&document, tagged, tagger.model().language());
        Ok((document.text, found))
    }

    fn explain(
        &self,
        py: Python<'_>,
        text: &Bound<'_, PyString>,
    ) -> PyResult<(Found, Vec<(Reasons, Reasons)>)> {
        let text = utf8(text)?;
        let tagger = self.for_text(&text).map_err(language_error)?;
        let (connectives, reasons) = (py.detach(|| tagger.explain(&text)).into_iter())
            .map(|why| (why.connective, (why.features, why.sense_features)))
            .unzip();
        let tagged = Tagged {
            connectives,
            ..Tagged::default()
        };
        let found = Found::in_text(&text, tagged, tagger.model().language());
        Ok((found, reasons))
    }
}

pub fn language_error(error: impl std::fmt::Display) -> PyErr {
    value_error(format!("{error}; to tag it anyway, give lang or model"))
}

/// "fr" or "en". Raises ValueError, with the language's name, when the text is clearly in another.
#[pyfunction]
pub fn detect_language(text: &Bound<'_, PyString>) -> PyResult<&'static str> {
    let language = jonction::detect_language(&utf8(text)?);
    Ok(language.map_err(value_error)?.code())
}
