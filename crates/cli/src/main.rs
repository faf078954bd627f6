//! The `jonction` command.

fn main() {}
