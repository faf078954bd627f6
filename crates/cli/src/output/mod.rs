//! Where results go: standard output, or a file that is written whole or not at all.
//!
//! An output is never one of the inputs: [`Input::sources`](crate::input::Input::sources) checks
//! that before any work starts. Commands also call [`spare`] on files that options name.

mod draft;
mod folder;
mod identity;

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use self::draft::Draft;
pub use folder::{folder, paths_in, spare_sources};
pub(crate) use identity::FileId;

/// A buffered destination. Dropped without [`Output::finish`], it leaves an existing file as it was.
///
/// ```
/// use std::io::Write;
/// let mut output = jonction_cli::output::Output::create(None)?;
/// writeln!(output, "donc")?;
/// output.finish()?;
/// # anyhow::Ok(())
/// ```
pub struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    name: String,
    draft: Option<Draft>,
}

impl Output {
    /// Starts writing to the value of `-o`: standard output for none or `-`. Missing folders are made.
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let Some(path) = named(path) else {
            return Ok(Self::new(io::stdout(), "standard output".into(), None));
        };
        Self::create_file(path).with_context(|| format!("cannot write {}", path.display()))
    }

    fn new(writer: impl Write + Send + 'static, name: String, draft: Option<Draft>) -> Self {
        let writer = BufWriter::with_capacity(1 << 16, Box::new(writer) as _);
        Self {
            writer,
            name,
            draft,
        }
    }

    fn create_file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let existing = fs::metadata(path).ok();
        let is_folder = existing.as_ref().is_some_and(fs::Metadata::is_dir);
        ensure!(
            !is_folder && !folder::ends_with_separator(path),
            "it is a folder; name a file"
        );
        let mut target = path.to_owned();
        if let Some(existing) = &existing {
            // Pipes and devices such as /dev/null and /dev/stdout must not be replaced.
            if !existing.is_file() || FileId::of(path) == FileId::of_stdout() {
                return Ok(Self::new(
                    File::options().append(true).open(path)?,
                    name,
                    None,
                ));
            }
            ensure!(!existing.permissions().readonly(), "it is read-only");
            target = fs::canonicalize(path)?;
        }
        let (draft, file) = Draft::new(target)?;
        Ok(Self::new(file, name, Some(draft)))
    }

    /// Writes what is left and gives the file its name.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        drop(self.writer);
        if let Some(draft) = self.draft {
            draft
                .publish()
                .with_context(|| format!("cannot write {}", self.name))?;
        }
        Ok(())
    }

    fn named_error(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|e| self.named_error(e))
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer
            .write_all(bytes)
            .map_err(|e| self.named_error(e))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|e| self.named_error(e))
    }
}

/// Writes a result that is already in memory to the value of `-o`.
pub fn write(path: Option<&Path>, contents: impl AsRef<[u8]>) -> Result<()> {
    let mut output = Output::create(path)?;
    output.write_all(contents.as_ref())?;
    output.finish()
}

/// Refuses an output that is the same file as `input`, such as a model or a list of connectives.
pub fn spare(input: Option<&Path>, output: Option<&Path>) -> Result<()> {
    if let (Some(input), Some(output)) = (input, FileId::of_output(output)) {
        ensure!(
            FileId::of(input) != Some(output),
            "{} is an input, so it cannot be the output; write somewhere else",
            input.display()
        );
    }
    Ok(())
}

/// The extension of `-o` in lower case, from which a command infers its format.
pub fn extension(path: Option<&Path>) -> Option<String> {
    Some(path?.extension()?.to_str()?.to_ascii_lowercase())
}

/// The value of `--format` or else the format that the extension of `-o` names.
///
/// # Errors
/// When that extension is no format's, since the file would not be what its name says.
pub fn format<F: clap::ValueEnum>(asked: Option<F>, path: Option<&Path>) -> Result<Option<F>> {
    let (None, Some(extension)) = (&asked, extension(path)) else {
        return Ok(asked);
    };
    F::from_str(&extension, true).map(Some).map_err(|_| {
        let values = F::value_variants().iter().filter_map(F::to_possible_value);
        let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
        anyhow::anyhow!(
            "cannot write a .{extension} file; choose a --format: {}",
            names.join(", ")
        )
    })
}

/// Whether a person reads the output as it is written.
pub fn is_terminal(path: Option<&Path>) -> bool {
    named(path).is_none() && io::stdout().is_terminal()
}

/// Whether the output goes to files, so that nothing else is drawing on the terminal.
pub fn is_file(path: Option<&Path>) -> bool {
    named(path).is_some() || FileId::of_stdout().is_some()
}

/// Whether to colour the output: on a terminal, subject to `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn is_coloured(path: Option<&Path>) -> bool {
    named(path).is_none()
        && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|&path| path != "-")
}

/// Whether the error only says that the reader of a pipe, such as `head`, has seen enough.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let io = cause.downcast_ref().map(io::Error::kind);
        let json = cause
            .downcast_ref()
            .and_then(serde_json::Error::io_error_kind);
        io.or(json) == Some(io::ErrorKind::BrokenPipe)
    })
}
