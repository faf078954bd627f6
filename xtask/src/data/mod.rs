//! Other people's corpora: found on disk, or downloaded by the manifest.

mod download;
mod manifest;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use anyhow::{Context, Result, anyhow, ensure};

pub use manifest::files_under;
use manifest::{MANIFEST, Source};

const GITHUB: &str = "https://raw.githubusercontent.com";

/// The options of every task that reads the corpora.
#[derive(Debug, Clone, clap::Args)]
pub struct DataArgs {
    /// Look for the corpora here first, then in $JONCTION_DATA, the download cache and ../shared/data
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Never download
    #[arg(long)]
    pub offline: bool,
    /// Download from this mirror, which serves REPOSITORY/COMMIT/PATH
    #[arg(long, value_name = "URL", env = "JONCTION_DATA_URL", default_value = GITHUB)]
    pub base_url: String,
}

/// The context of an error that arose because files are neither on disk nor within reach.
/// Test for it with `error.is::<Unavailable>()`.
#[derive(Debug)]
pub struct Unavailable {
    file: String,
}

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} is not available: go online, or pass --data a folder that holds the files of \
             xtask/data/MANIFEST.tsv",
            self.file
        )
    }
}

/// The corpora, by their paths in the manifest.
#[derive(Debug)]
pub struct Data {
    manifest: Vec<Source<'static>>,
    folders: Vec<PathBuf>,
    cache: PathBuf,
    /// None when offline.
    base_url: Option<String>,
}

/// The root of the repository.
pub fn workspace() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

impl Data {
    pub fn new(args: &DataArgs) -> Result<Self> {
        let variable = env::var_os("JONCTION_DATA").filter(|value| !value.is_empty());
        let named = args
            .data
            .clone()
            .into_iter()
            .chain(variable.map(PathBuf::from));
        let mut folders: Vec<_> = named.collect();
        for folder in &folders {
            ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        }
        let cache = workspace().join("target/data");
        folders.extend([cache.clone(), workspace().join("../shared/data")]);
        Ok(Self {
            manifest: MANIFEST.clone(),
            folders,
            cache,
            base_url: (!args.offline).then(|| args.base_url.clone()),
        })
    }

    /// The corpora that are already on disk.
    #[cfg(test)]
    pub fn on_disk() -> Self {
        let args = DataArgs {
            data: None,
            offline: true,
            base_url: String::new(),
        };
        Self::new(&args).unwrap()
    }

    /// Only the corpora in `folder`.
    #[cfg(test)]
    pub fn only_in(folder: &Path) -> Self {
        Self {
            folders: vec![folder.into()],
            ..Self::on_disk()
        }
    }

    /// Downloads, in parallel, those of `files` that are not on disk.
    pub fn fetch(&self, files: &[impl AsRef<str>]) -> Result<()> {
        let files = files.iter().map(AsRef::as_ref);
        let missing = files.filter(|file| self.find(file).is_none());
        let sources: Vec<_> = missing.map(|f| self.source(f)).collect::<Result<_>>()?;
        let Some(first) = sources.first() else {
            return Ok(());
        };
        let outcome = match &self.base_url {
            Some(url) => download::download(&sources, url, &self.cache),
            None => Err(anyhow!("--offline forbids downloading it")),
        };
        outcome.context(Unavailable {
            file: first.file.into(),
        })
    }

    /// The content of `file`, downloaded if need be.
    pub fn bytes(&self, file: &str) -> Result<Vec<u8>> {
        self.fetch(&[file])?;
        let path = self.find(file).unwrap_or_else(|| self.cache.join(file));
        let bytes = fs::read(&path).with_context(|| format!("reading {}", path.display()))?;
        if !self.source(file)?.is_checksum_of(&bytes) {
            eprintln!("warning: {} differs from the manifest's", path.display());
        }
        Ok(bytes)
    }

    /// The content of a UTF-8 `file`, downloaded if need be.
    pub fn text(&self, file: &str) -> Result<String> {
        String::from_utf8(self.bytes(file)?).with_context(|| format!("reading {file}"))
    }

    fn find(&self, file: &str) -> Option<PathBuf> {
        let mut paths = self.folders.iter().map(|folder| folder.join(file));
        paths.find(|path| path.is_file())
    }

    fn source(&self, file: &str) -> Result<Source<'static>> {
        let source = self.manifest.iter().find(|source| source.file == file);
        source
            .copied()
            .with_context(|| format!("{file} is not in the manifest"))
    }
}
