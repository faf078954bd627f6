//! A progress bar on standard error, for runs that last.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::input::Source;

const DELAY: Duration = Duration::from_secs(1);

pub struct Progress {
    bar: ProgressBar,
    /// When the bar appears, until it has.
    due: Option<Instant>,
    /// The bytes up to the end of each source. Text and file differ in length, so it is set right there.
    ends: Vec<u64>,
}

impl Progress {
    pub fn new(sources: &[Source], wanted: bool) -> Self {
        let bar = ProgressBar::hidden().with_finish(ProgressFinish::AndClear);
        if !wanted || !io::stderr().is_terminal() || sources.iter().any(Source::is_typed) {
            return Self {
                bar,
                due: None,
                ends: Vec::new(),
            };
        }
        let add = |total: &mut u64, source: &Source| {
            *total += source.size()?;
            Some(*total)
        };
        let ends: Vec<u64> = sources.iter().scan(0, add).collect();
        let template = match ends.last() {
            Some(&total) if ends.len() == sources.len() => {
                bar.set_length(total);
                "{wide_bar} {decimal_bytes} of {decimal_total_bytes}, {eta} left"
            }
            _ => "{spinner} {decimal_bytes} tagged",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        Self {
            bar,
            due: Some(Instant::now() + DELAY),
            ends,
        }
    }

    pub fn advance(&mut self, bytes: usize) {
        if self.due.take_if(|due| *due <= Instant::now()).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(bytes as u64);
    }

    pub fn finish_source(&self, index: usize) {
        if let Some(&end) = self.ends.get(index) {
            self.bar.set_position(end);
        }
    }

    /// Takes the bar out of the way of a message.
    pub fn suspend(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }
}
