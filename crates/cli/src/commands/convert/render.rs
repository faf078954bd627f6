//! What was read, as the bytes of one output.

use std::path::Path;

use anyhow::{Result, bail};
use jonction_corpus::{self as corpus, Document, Format, Written, conllu, decode, pipe};

use super::{Args, File, tokenise};

pub struct Converted {
    /// Each file's bytes, with its path in the output if that is a folder.
    pub files: Vec<(Option<String>, Vec<u8>)>,
    pub losses: Vec<&'static str>,
}

pub fn convert(mut files: Vec<File>, args: &Args) -> Result<Converted> {
    let single = |bytes, losses| {
        Ok(Converted {
            files: vec![(None, bytes)],
            losses,
        })
    };
    if let (
        [
            File {
                unchanged: Some(bytes),
                ..
            },
        ],
        None,
    ) = (&mut files[..], args.input.encoding)
    {
        return single(std::mem::take(bytes), Vec::new());
    }
    if let Some(unchanged) = files
        .iter()
        .map(|file| file.unchanged.as_ref())
        .collect::<Option<Vec<_>>>()
    {
        let mut joined = String::new();
        for (bytes, file) in unchanged.into_iter().zip(&files) {
            let text = decode(bytes, args.input.encoding, &file.source.label())?;
            joined.push_str(&conllu::with_final_blank_line(text.into_owned()));
        }
        return single(joined.into_bytes(), Vec::new());
    }

    let mut documents: Vec<Document> = files
        .into_iter()
        .flat_map(|file| file.corpus.documents)
        .collect();
    let mut losses = args.to.losses(&documents);
    if args.to.needs_tokens() {
        tokenise(&mut documents, args.lang.as_deref());
    }
    let path = args
        .output
        .as_deref()
        .filter(|&path| path != Path::new("-"));
    let wants_rows = args.to == Format::Pipe
        && path.is_none_or(|path| Format::of_name(&path.to_string_lossy()) == Some(Format::Pipe));
    match (&documents[..], path) {
        ([document], _) if wants_rows => {
            losses.push("the text that its offsets point into (give -o a folder to keep it)");
            return single(pipe::write(document).into_bytes(), losses);
        }
        _ if wants_rows => {
            bail!("a pipe file holds one document; give -o a folder, such as -o converted/")
        }
        (_, path) if args.to.is_folder() && path.is_none_or(Path::is_file) => {
            bail!(
                "{} is several files; give -o a folder, such as -o converted/",
                args.to
            )
        }
        _ => {}
    }
    match corpus::write(&documents, args.to)? {
        Written::File(text) => single(text.into_bytes(), losses),
        Written::Folder(files) => {
            let files = files
                .into_iter()
                .map(|(name, text)| (Some(name), text.into_bytes()));
            Ok(Converted {
                files: files.collect(),
                losses,
            })
        }
    }
}
