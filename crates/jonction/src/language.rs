//! The languages that are built in.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use crate::{Error, Model, Tagger};

/// A language with a built-in model.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Language {
    /// Needs the `french` Cargo feature, which is on by default.
    French,
    /// Needs the `english` Cargo feature, which is on by default.
    English,
}

impl Language {
    /// Both languages.
    pub const ALL: [Language; 2] = [Language::French, Language::English];

    /// Its ISO 639-1 code.
    pub fn code(self) -> &'static str {
        match self {
            Language::French => "fr",
            Language::English => "en",
        }
    }

    fn model_bytes(self) -> Option<&'static [u8]> {
        #[cfg(feature = "french")]
        if self == Language::French {
            return Some(include_bytes!("../models/fr.model"));
        }
        #[cfg(feature = "english")]
        if self == Language::English {
            return Some(include_bytes!("../models/en.model"));
        }
        None
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match jonction_text::fold(name).as_str() {
            "fr" | "fra" | "french" | "français" => Ok(Language::French),
            "en" | "eng" | "english" => Ok(Language::English),
            _ => Err(Error::UnknownLanguage(name.to_owned())),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl Tagger {
    /// The built-in tagger for a language. It is set up once, and its weights are used in place.
    pub fn builtin(language: Language) -> Result<Tagger, Error> {
        static LOADED: [OnceLock<Tagger>; 2] = [OnceLock::new(), OnceLock::new()];
        let loaded = &LOADED[language as usize];
        if let Some(tagger) = loaded.get() {
            return Ok(tagger.clone());
        }
        let bytes = language.model_bytes().ok_or(Error::NotBuiltIn(language))?;
        let tagger = Tagger::new(Model::embedded(bytes)?)?;
        Ok(loaded.get_or_init(|| tagger).clone())
    }

    /// The built-in French tagger.
    #[cfg(feature = "french")]
    pub fn french() -> Tagger {
        Tagger::builtin(Language::French).expect("the embedded model is valid")
    }

    /// The built-in English tagger.
    #[cfg(feature = "english")]
    pub fn english() -> Tagger {
        Tagger::builtin(Language::English).expect("the embedded model is valid")
    }
}
