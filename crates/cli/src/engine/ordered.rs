//! Parallel work whose results are taken in order, with a bounded backlog.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread;

use anyhow::Result;

/// How many jobs per thread may be ahead of the oldest one whose result is not yet taken.
const BACKLOG_PER_THREAD: usize = 4;

/// Results are no longer wanted.
#[derive(Debug, thiserror::Error)]
#[error("stopped")]
pub struct Stopped;

/// Hands over a job, and waits if the backlog is full.
pub type Submit<'a, Job> = dyn FnMut(Job) -> Result<(), Stopped> + 'a;

/// Gives `take` the result of `work` on each job that `feed` submits, in order, until `take` fails.
///
/// A job starts only after all the earlier ones have, so it may wait for them.
pub fn run<Job: Send, T: Send>(
    threads: usize,
    feed: impl FnOnce(&mut Submit<Job>) -> Result<(), Stopped> + Send,
    work: impl Fn(Job) -> T + Sync,
    take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let (to_do, jobs) = channel::<(Job, SyncSender<T>)>();
    let (promised, promises) = sync_channel::<Receiver<T>>(BACKLOG_PER_THREAD * threads);
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().ok()?.recv().ok();
    let serve = || {
        while let Some((job, reply)) = next_job() {
            let _ = reply.send(work(job));
        }
    };
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut workers = 0;
            feed(&mut |job| {
                // Threads start as jobs turn up, so that one sentence does not wake every core.
                if workers < threads {
                    scope.spawn(serve);
                    workers += 1;
                }
                let (reply, promise) = sync_channel(1);
                promised.send(promise).map_err(|_| Stopped)?;
                to_do.send((job, reply)).map_err(|_| Stopped)
            })
        });
        // A broken promise means that a worker panicked, which the scope passes on.
        promises
            .into_iter()
            .map_while(|promise| promise.recv().ok())
            .try_for_each(take)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use anyhow::ensure;

    use super::*;

    fn uneven(job: usize) -> usize {
        (0..job % 7).for_each(|_| thread::yield_now());
        job
    }

    #[test]
    fn results_come_in_order_and_jobs_never_run_far_ahead() {
        for threads in [1, 2, 9] {
            let (latest, mut taken) = (AtomicUsize::new(0), Vec::new());
            let mut jobs = (0..500).inspect(|&job| latest.store(job, SeqCst));
            let take = |job| {
                assert!(latest.load(SeqCst) <= job + BACKLOG_PER_THREAD * threads + 1);
                taken.push(job);
                Ok(())
            };
            run(threads, |submit| jobs.try_for_each(submit), uneven, take).unwrap();
            assert_eq!(taken, Vec::from_iter(0..500));
        }
    }

    #[test]
    fn an_error_stops_endless_jobs() {
        let take = |job| {
            ensure!(job < 20, "enough at {job}");
            Ok(())
        };
        let error = run(4, |submit| (0..).try_for_each(submit), uneven, take).unwrap_err();
        assert_eq!(error.to_string(), "enough at 20");
    }

    #[test]
    #[should_panic(expected = "panicked")]
    fn a_panic_is_passed_on_and_nothing_hangs() {
        let _ = run(
            4,
            |submit| (0..).try_for_each(submit),
            |job| assert_ne!(job, 20),
            Ok,
        );
    }
}
