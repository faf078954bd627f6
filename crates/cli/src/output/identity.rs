//! Telling whether two paths lead to one file.

use std::path::Path;

/// What all the names of a regular file share, through links and redirections.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct FileId(
    #[cfg(unix)] (u64, u64),
    #[cfg(not(unix))] std::path::PathBuf,
);

impl FileId {
    /// The existing file that `-o`, or the shell's redirection, would write to.
    pub fn of_output(path: Option<&Path>) -> Option<Self> {
        super::named(path).map_or_else(Self::of_stdout, Self::of)
    }
}

#[cfg(unix)]
impl FileId {
    pub fn of(path: &Path) -> Option<Self> {
        Self::of_metadata(path.metadata().ok()?)
    }

    pub fn of_stdout() -> Option<Self> {
        Self::of_stream(std::io::stdout())
    }

    pub fn of_stdin() -> Option<Self> {
        Self::of_stream(std::io::stdin())
    }

    fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Self> {
        let file = std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Self::of_metadata(file.metadata().ok()?)
    }

    fn of_metadata(metadata: std::fs::Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        metadata
            .is_file()
            .then(|| Self((metadata.dev(), metadata.ino())))
    }
}

#[cfg(not(unix))]
impl FileId {
    pub fn of(path: &Path) -> Option<Self> {
        path.canonicalize()
            .ok()
            .filter(|path| path.is_file())
            .map(Self)
    }

    pub fn of_stdout() -> Option<Self> {
        None
    }

    pub fn of_stdin() -> Option<Self> {
        None
    }
}
