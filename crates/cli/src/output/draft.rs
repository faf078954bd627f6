//! A file that has no name until it is complete, so that not even Ctrl-C leaves a part of it behind.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

pub struct Draft {
    file: File,
    target: PathBuf,
}

impl Draft {
    /// A draft of `target`, and a handle that writes to it. Missing folders are made.
    pub fn new(target: PathBuf) -> io::Result<(Self, File)> {
        let folder = folder_of(&target);
        if !folder.is_dir() {
            fs::create_dir_all(folder)?;
        }
        let file = tempfile::tempfile_in(folder)?;
        let handle = file.try_clone()?;
        Ok((Self { file, target }, handle))
    }

    /// Puts it in the target's place in one step, with the permissions of the file that it replaces.
    pub fn publish(self) -> io::Result<()> {
        let named = tempfile::Builder::new()
            .prefix(".jonction-")
            .make_in(folder_of(&self.target), |path| self.save_as(path))?;
        if let Ok(replaced) = self.target.metadata() {
            fs::set_permissions(named.path(), replaced.permissions())?;
        }
        named.persist(&self.target).map_err(|failure| failure.error)
    }

    fn save_as(&self, path: &Path) -> io::Result<()> {
        // Linux can name the file itself, which saves holding a large result twice on the disk.
        #[cfg(target_os = "linux")]
        {
            use rustix::fs::{AtFlags, CWD, linkat};
            use std::os::fd::AsRawFd;
            let own = format!("/proc/self/fd/{}", self.file.as_raw_fd());
            if linkat(CWD, own, CWD, path, AtFlags::SYMLINK_FOLLOW).is_ok() {
                return Ok(());
            }
        }
        let mut copy = File::create_new(path)?;
        let copied = (&self.file)
            .rewind()
            .and_then(|()| io::copy(&mut &self.file, &mut copy));
        copied.map(drop).inspect_err(|_| _ = fs::remove_file(path))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| *folder != "")
        .unwrap_or(Path::new("."))
}
