//! The Python environment of the peers, and the Python module against the library.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use jonction::Tagger;
use rayon::prelude::*;

use super::Bench;
use super::measure::{Job, Timing, output, time_call};
use super::results::{Results, Row, rounded};
use crate::data::workspace;

const BATCH_BYTES: usize = 20_000_000;
/// The module may take a quarter longer than the library.
const TARGET: f64 = 1.0 / 1.25;

/// A virtual environment.
pub struct Python(PathBuf);

/// What `xtask/bench/measure.py` prints.
#[derive(serde::Deserialize)]
pub struct Measured {
    pub seconds: f64,
    /// What the job computed, to hold against jonction's: a count or a loss.
    pub value: f64,
}

impl Python {
    pub fn set_up(work: &Path, xlmr: bool) -> Result<Self> {
        eprintln!("installing the peers");
        let python = Self(work.join("venv/bin/python"));
        if !python.0.exists() {
            output(
                Command::new("python3")
                    .args(["-m", "venv"])
                    .arg(work.join("venv")),
            )?;
        }
        python.pip(&["-r", "xtask/bench/requirements.txt"])?;
        if xlmr {
            python.pip(&["-r", "xtask/bench/requirements-xlmr.txt"])?;
        }
        Ok(python)
    }

    fn pip(&self, arguments: &[&str]) -> Result<String> {
        let mut pip = Command::new(&self.0);
        pip.args(["-m", "pip", "install", "--quiet"])
            .args(arguments);
        output(pip.current_dir(workspace()))
    }

    /// Runs a job of `measure.py`, which times only its work, after imports and loading.
    pub fn measure(
        &self,
        job: &str,
        cores: usize,
        runs: usize,
        files: &[&Path],
    ) -> Result<Measured> {
        let script = Job::new(&self.0, "").arg(workspace().join("xtask/bench/measure.py"));
        let job = script.arg(job).arg(runs.to_string()).on_cores(cores);
        Ok(serde_json::from_str(
            &files.iter().fold(job, Job::arg).output()?,
        )?)
    }
}

pub fn run(bench: &Bench, results: &mut Results) -> Result<()> {
    eprintln!("building the Python module");
    let python = &bench.python;
    python.pip(&["--force-reinstall", "./crates/python"])?;
    let code = "import jonction; jonction.tag('Il pleut, donc je reste.')";
    let timing = Job::new(&python.0, "-c").arg(code).time(5 * bench.runs())?;
    results.add(Row::new(
        "Python: start, import, tag one sentence, exit",
        timing,
    ));

    let file = tempfile::NamedTempFile::new_in(&bench.work)?;
    for text in &bench.texts {
        let (tagger, copies) = (
            Tagger::builtin(text.language)?,
            text.copies(bench.size(BATCH_BYTES)),
        );
        let sentences: Vec<String> = (0..copies).flat_map(|_| text.sentences.clone()).collect();
        fs::write(
            &file,
            serde_json::to_string(&(text.language.code(), &sentences))?,
        )?;
        let count = rounded(sentences.len() as f64);
        for (job, cores, name) in [
            ("batch", 1, "1 core"),
            ("batch", 2, "2 cores"),
            (
                "batch_and_loop",
                1,
                "1 core, then a loop over the connectives",
            ),
        ] {
            let (library, tagged) = time_call(bench.runs(), cores, || {
                let tagged = (sentences.par_iter()).map_init(|| tagger.worker(), |w, s| w.tag(s));
                tagged.collect::<Vec<_>>()
            })?;
            let found: usize = tagged.iter().map(|tagged| tagged.connectives.len()).sum();
            let module = python.measure(job, cores, bench.runs(), &[file.path()])?;
            ensure!(
                module.value == found as f64,
                "the module and the library disagree"
            );
            let timing = Timing {
                seconds: module.seconds,
                megabytes: None,
            };
            let name = format!(
                "Python: a batch of {count} {} sentences, {name}",
                text.name()
            );
            let row = Row::new(name, timing).words(copies * text.words);
            let target = (job == "batch").then_some(TARGET);
            results.add(row.against("the Rust library", library.seconds, target));
        }
    }
    Ok(())
}
