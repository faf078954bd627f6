//! Which model tags which text.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use jonction::{Language, Model, Tagger, detect_language};
use jonction_report::Categories;
use jonction_report::study::List;

use crate::input::Input;

/// The arguments of every command that uses a model; `#[command(flatten)]` it.
#[derive(clap::Args, Debug, Clone, Default)]
pub struct ModelChoice {
    /// The language of the text [default: detected in each document]
    #[arg(long, value_name = "fr|en", visible_alias = "language")]
    pub lang: Option<String>,

    /// Use a model from `jonction train` in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    pub model: Option<PathBuf>,
}

impl ModelChoice {
    /// Loads the model that was asked for. Built-in ones otherwise wait until a text needs them.
    pub fn load(&self) -> Result<Models> {
        let chosen = match (&self.model, &self.lang) {
            (Some(path), lang) => {
                let tagger = read_tagger(path)?;
                let own = tagger.model().language();
                if let Some(lang) = lang {
                    let code = lang
                        .parse()
                        .map_or(lang.as_str(), |known: Language| known.code());
                    let agrees = own.eq_ignore_ascii_case(code);
                    ensure!(
                        agrees,
                        "{} is a model for {own}, not {lang}; leave out --lang",
                        path.display()
                    );
                }
                Some(tagger)
            }
            (None, Some(lang)) => {
                let advice = |error| {
                    anyhow!("{error}; for another, give --model a file from `jonction train`")
                };
                Some(Tagger::builtin(lang.parse().map_err(advice)?)?)
            }
            (None, None) => None,
        };
        Ok(Models {
            chosen,
            ..Models::default()
        })
    }
}

/// The tagger in a model file.
pub fn read_tagger(path: &Path) -> Result<Tagger> {
    let read = || {
        // A corpus named by mistake may be huge, and its first bytes show that it is no model.
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        (&mut file).take(64).read_to_end(&mut bytes)?;
        let length = Model::file_length(&bytes)?;
        file.take(length as u64).read_to_end(&mut bytes)?;
        anyhow::Ok(Tagger::new(Model::from_bytes(&bytes)?)?)
    };
    read().with_context(|| path.display().to_string())
}

/// The chosen tagger or, by default, the built-in one for each text's language.
#[derive(Debug, Default)]
pub struct Models {
    chosen: Option<Tagger>,
    /// By language; none where a study's list has nothing in that language.
    builtin: [OnceLock<Option<Tagger>>; Language::ALL.len()],
}

impl Models {
    /// The tagger that `--lang` or `--model` chose.
    pub fn chosen(&self) -> Option<&Tagger> {
        self.chosen.as_ref()
    }

    /// The tagger for a document's text.
    ///
    /// # Errors
    /// When none was chosen and the text is clearly in another language. Callers add the file's name.
    pub fn for_text(&self, text: &str) -> Result<&Tagger> {
        if let Some(chosen) = &self.chosen {
            return Ok(chosen);
        }
        let advice =
            |error| anyhow!("{error}; give --model a model for it, or --lang to tag it anyway");
        let language = detect_language(text).map_err(advice)?;
        self.builtin(language).with_context(|| {
            format!("the text is in {language:?}, and no connective of the list is; if that is wrong, add --lang")
        })
    }

    fn builtin(&self, language: Language) -> Option<&Tagger> {
        self.builtin[language as usize]
            .get_or_init(|| Tagger::builtin(language).ok())
            .as_ref()
    }

    /// These models restricted to the study's list in the file of `--connectives`, if there is
    /// one, and the categories that it gives. A list may mix the languages.
    pub fn for_study(self, list: Option<&Path>, input: &Input) -> Result<(Self, Categories)> {
        let Some(path) = list else {
            return Ok((self, Categories::new()));
        };
        let list = List::parse(&input.read_text(path)?, &path.to_string_lossy())?;
        let models = self
            .restricted_to(&list.connectives())
            .with_context(|| path.display().to_string())?;
        let categories = list.categories(|spelling| self.names_of(spelling))?;
        Ok((models, categories))
    }

    /// Models that report only these connectives, each of which at least one model must know.
    pub fn restricted_to(&self, connectives: &[String]) -> Result<Self> {
        let unknown = connectives
            .iter()
            .filter(|spelling| self.names_of(spelling).is_empty());
        let unknown: Vec<_> = unknown.cloned().collect();
        if !unknown.is_empty() {
            bail!(
                "{}; `jonction lexicon` lists those that it knows",
                jonction::Error::UnknownConnectives(unknown)
            );
        }
        let restrict = |tagger: &Tagger| {
            let mut own = connectives.to_vec();
            own.retain(|spelling| tagger.connective_named(spelling).is_some());
            tagger.restricted_to(&own).ok().filter(|_| !own.is_empty())
        };
        Ok(match &self.chosen {
            Some(chosen) => Self {
                chosen: Some(chosen.restricted_to(connectives)?),
                ..Self::default()
            },
            None => Self {
                chosen: None,
                builtin: Language::ALL
                    .map(|language| self.builtin(language).and_then(restrict).into()),
            },
        })
    }

    /// Every tagger that a text could get.
    pub fn all(&self) -> Vec<&Tagger> {
        match &self.chosen {
            Some(chosen) => vec![chosen],
            None => Language::ALL
                .into_iter()
                .filter_map(|language| self.builtin(language))
                .collect(),
        }
    }

    /// What the models call the connective that has this spelling.
    fn names_of(&self, spelling: &str) -> Vec<String> {
        let names = self
            .all()
            .into_iter()
            .filter_map(|tagger| tagger.connective_named(spelling));
        names.map(str::to_owned).collect()
    }
}
