//! A scratch folder to run the command in.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use tempfile::TempDir;

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds a copy of `fixtures/`.
    pub fn with_fixtures() -> Self {
        let (sandbox, root) = (
            Self::new(),
            Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."),
        );
        for entry in walkdir::WalkDir::new(root.join("fixtures")) {
            let path = entry.unwrap().into_path();
            if let Ok(contents) = fs::read(&path) {
                sandbox.write(
                    path.strip_prefix(&root).unwrap().to_str().unwrap(),
                    contents,
                );
            }
        }
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders above it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The command with these space-separated arguments, to be run in the folder.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_jonction"));
        command.current_dir(&self.0).args(args.split_whitespace());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    /// The standard output of a run that must succeed.
    pub fn run(&self, args: &str) -> String {
        let run = self.command(args).assert().success();
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    /// The standard error of a run that must fail with this status.
    pub fn fail(&self, args: &str, status: i32) -> String {
        let run = self.command(args).assert().code(status);
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    }
}
