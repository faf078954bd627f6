//! The text that is tagged.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jonction::{Language, Tagger};

use super::results::rounded;
use crate::corpora::{Split, gum, ud};
use crate::data::{Data, Unavailable, workspace};

const SENTENCES_PER_PARAGRAPH: usize = 5;

/// Text that no model was trained or tuned on. Larger inputs repeat it.
pub struct Text {
    pub language: Language,
    pub sentences: Vec<String>,
    /// All the sentences, in paragraphs.
    pub running: String,
    pub words: usize,
    source: &'static str,
}

impl Text {
    pub fn load(data: &Data, language: Language) -> Result<Self> {
        let (source, running) = match held_out(data, language) {
            Err(error) if error.is::<Unavailable>() => {
                ("fixtures/texts, for want of the corpora", sample(language)?)
            }
            outcome => outcome?,
        };
        let tagger = Tagger::builtin(language)?;
        let tagged = tagger.worker().tag(&running);
        let sentences = tagged.sentences.into_iter();
        Ok(Self {
            language,
            sentences: sentences.map(|span| running[span].into()).collect(),
            words: tagged.words,
            running,
            source,
        })
    }

    pub fn name(&self) -> String {
        format!("{:?}", self.language)
    }

    pub fn description(&self) -> String {
        let (name, words) = (self.name(), rounded(self.words as f64));
        format!("{name}: {} ({words} words), repeated.", self.source)
    }

    /// How many copies make about so many bytes.
    pub fn copies(&self, bytes: usize) -> usize {
        bytes.div_ceil(self.running.len())
    }

    /// Writes a file of about so many bytes, and gives its path and its number of words.
    pub fn file(&self, folder: &Path, bytes: usize) -> Result<(PathBuf, usize)> {
        let (path, copies) = (
            folder.join(format!("{}-{bytes}.txt", self.language)),
            self.copies(bytes),
        );
        fs::write(&path, self.running.repeat(copies))?;
        Ok((path, self.words * copies))
    }

    /// Writes two sub-folders of files of two paragraphs each, and gives their number of words.
    pub fn small_files(&self, folder: &Path, count: usize) -> Result<usize> {
        let tagger = Tagger::builtin(self.language)?;
        let paragraphs: Vec<_> = self.running.split_inclusive("\n\n").collect();
        let mut words = 0;
        for (index, pair) in paragraphs.chunks(2).cycle().take(count).enumerate() {
            let (group, text) = (folder.join(["a", "b"][index % 2]), pair.concat());
            words += tagger.worker().tag(&text).words;
            fs::create_dir_all(&group)?;
            fs::write(group.join(format!("{index}.txt")), text)?;
        }
        Ok(words)
    }
}

fn held_out(data: &Data, language: Language) -> Result<(&'static str, String)> {
    let (source, documents) = match language {
        Language::French => {
            let mut documents = ud(data, "ud/sequoia/fr_sequoia-ud-test")?;
            documents.extend(ud(data, "ud/gsd/fr_gsd-ud-test")?);
            ("the test sentences of UD Sequoia and GSD", documents)
        }
        Language::English => ("the test documents of GUM", gum(data, Split::Test)?),
    };
    let mut running = String::new();
    for document in &documents {
        for paragraph in document.sentences.chunks(SENTENCES_PER_PARAGRAPH) {
            let sentences = paragraph.iter().map(|s| &document.text[s.span.clone()]);
            running += &(sentences.collect::<Vec<_>>().join(" ") + "\n\n");
        }
    }
    Ok((source, running))
}

fn sample(language: Language) -> Result<String> {
    let mut paths = Vec::new();
    for genre in fs::read_dir(workspace().join("fixtures/texts").join(language.code()))? {
        for file in fs::read_dir(genre?.path())? {
            paths.push(file?.path());
        }
    }
    paths.sort();
    let text = |path| Ok(fs::read_to_string(path)?.trim().to_owned() + "\n\n");
    paths.iter().map(text).collect()
}
