//! Reading a pipe or a terminal, whose writer may pause.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

/// How long text that has arrived waits for more before it is passed on.
const PATIENCE: Duration = Duration::from_millis(200);
/// The same at a terminal: short, but lines that are pasted together stay together.
const TERMINAL_PATIENCE: Duration = Duration::from_millis(30);
const PIPE_CAPACITY: usize = 1 << 16;

/// A reader that fails with [`ErrorKind::WouldBlock`] when what it has given should not be kept
/// waiting any longer. Reading can go on afterwards.
pub struct Live {
    arrivals: Receiver<io::Result<Vec<u8>>>,
    current: Cursor<Vec<u8>>,
    patience: Duration,
    deadline: Option<Instant>,
}

impl Live {
    pub fn new(mut reader: impl Read + Send + 'static, terminal: bool) -> io::Result<Self> {
        let (sender, arrivals) = sync_channel(4);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; PIPE_CAPACITY];
            loop {
                let arrival = match reader.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                if sender.send(arrival).is_err() {
                    return;
                }
            }
        })?;
        let patience = if terminal {
            TERMINAL_PATIENCE
        } else {
            PATIENCE
        };
        Ok(Self {
            arrivals,
            current: Cursor::default(),
            patience,
            deadline: None,
        })
    }
}

impl Read for Live {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            let arrival = match self.deadline {
                Some(deadline) => self
                    .arrivals
                    .recv_timeout(deadline.saturating_duration_since(Instant::now())),
                None => self.arrivals.recv().map_err(Into::into),
            };
            self.current = match arrival {
                Ok(bytes) => Cursor::new(bytes?),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
                Err(RecvTimeoutError::Timeout) => {
                    self.deadline = None;
                    return Err(ErrorKind::WouldBlock.into());
                }
            };
            self.deadline
                .get_or_insert_with(|| Instant::now() + self.patience);
        }
        self.current.read(buffer)
    }
}
