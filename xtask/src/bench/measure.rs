//! Clocks and peak memory.

use std::ffi::{OsStr, OsString};
use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

/// The fastest of some runs.
#[derive(Debug, Clone, Copy)]
pub struct Timing {
    pub seconds: f64,
    /// The peak resident memory of a process, where GNU time is there to tell.
    pub megabytes: Option<f64>,
}

/// A command line to time, with its output thrown away.
pub struct Job<'a> {
    words: Vec<OsString>,
    /// What it reads on standard input, and how many times over.
    input: (&'a str, usize),
}

impl<'a> Job<'a> {
    /// A program with `options`, which are split at spaces.
    pub fn new(program: impl AsRef<OsStr>, options: &str) -> Self {
        let options = options.split_whitespace().map(Into::into);
        Self {
            words: [(&program).into()].into_iter().chain(options).collect(),
            input: ("", 0),
        }
    }

    pub fn arg(mut self, word: impl AsRef<OsStr>) -> Self {
        self.words.push((&word).into());
        self
    }

    pub fn reading(self, text: &'a str, times: usize) -> Self {
        let input = (text, times);
        Self { input, ..self }
    }

    /// Confines all its threads to so many cores, where Linux lets it.
    pub fn on_cores(mut self, cores: usize) -> Self {
        let list = allowed_cores().map(|all| all[..cores.min(all.len())].join(","));
        if let Some(list) = list {
            (self.words).splice(..0, ["taskset", "-c", &list].map(Into::into));
        }
        self
    }

    /// Runs it once, and gives what it prints.
    pub fn output(&self) -> Result<String> {
        output(Command::new(&self.words[0]).args(&self.words[1..]))
    }

    /// Only the first run goes through GNU time, which adds a little to it.
    pub fn time(&self, runs: usize) -> Result<Timing> {
        let record = tempfile::NamedTempFile::new()?;
        let mut wrapped = Job::new("time", "-f %M -o").arg(record.path()).words;
        let has_time = Command::new("time").args(["-f", "", "true"]).output();
        if !has_time.is_ok_and(|probe| probe.status.success()) {
            wrapped.clear();
        }
        wrapped.extend(self.words.iter().cloned());
        let mut seconds = self.run(&wrapped)?;
        for _ in 1..runs {
            seconds = seconds.min(self.run(&self.words)?);
        }
        let kibibytes = fs::read_to_string(record)?.trim().parse::<f64>().ok();
        let megabytes = kibibytes.map(|kibibytes| kibibytes * 1024.0 / 1e6);
        Ok(Timing { seconds, megabytes })
    }

    fn run(&self, words: &[OsString]) -> Result<f64> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdout(Stdio::null());
        command.stdin(Stdio::piped()).stderr(Stdio::piped());
        let start = Instant::now();
        let mut child = (command.spawn()).with_context(|| format!("running {command:?}"))?;
        let mut pipe = child.stdin.take().context("no pipe")?;
        let (text, times) = self.input;
        let ending = thread::scope(|scope| {
            // A command that stops reading has failed, which its status tells.
            scope.spawn(move || (0..times).try_for_each(|_| pipe.write_all(text.as_bytes())));
            child.wait_with_output()
        })?;
        let seconds = start.elapsed().as_secs_f64();
        let complaint = String::from_utf8_lossy(&ending.stderr);
        ensure!(ending.status.success(), "{command:?} failed: {complaint}");
        Ok(seconds)
    }
}

/// Times a call in this process on so many threads, and gives its last result too.
pub fn time_call<T: Send>(
    runs: usize,
    threads: usize,
    call: impl Fn() -> T + Sync,
) -> Result<(Timing, T)> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()?;
    let (mut seconds, mut last) = (f64::INFINITY, None);
    for _ in 0..runs {
        let start = Instant::now();
        let result = black_box(pool.install(&call));
        seconds = seconds.min(start.elapsed().as_secs_f64());
        last = Some(result);
    }
    let megabytes = None;
    Ok((Timing { seconds, megabytes }, last.context("no runs")?))
}

/// What a command prints, if it succeeds.
pub fn output(command: &mut Command) -> Result<String> {
    let ending = command.stderr(Stdio::inherit()).output();
    let ending = ending.with_context(|| format!("running {command:?}"))?;
    ensure!(ending.status.success(), "{command:?} failed");
    Ok(String::from_utf8(ending.stdout)?)
}

/// The value of a `name: value` line of one of Linux's files under /proc.
pub fn system_fact(file: &str, name: &str) -> Option<String> {
    let facts = fs::read_to_string(file).ok()?;
    let line = facts.lines().find(|line| line.starts_with(name))?;
    Some(line.split_once(':')?.1.trim().to_owned())
}

fn allowed_cores() -> Option<Vec<String>> {
    let mut cores = Vec::new();
    for range in system_fact("/proc/self/status", "Cpus_allowed_list")?.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        cores.extend(first.parse::<u32>().ok()?..=last.parse().ok()?);
    }
    Some(cores.iter().map(u32::to_string).collect())
}
