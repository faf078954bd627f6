//! Help, completions and the manual.

use crate::sandbox::Sandbox;

#[test]
fn no_arguments_show_the_help() {
    assert!(Sandbox::new().fail("", 2).contains("Examples:"));
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Sandbox::new().run(&format!("completions {shell}"));
        assert!(script.contains("threads"), "{shell}");
    }
}

#[test]
fn the_manual_has_a_page_per_command() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("man").contains(".TH jonction 1"));
    sandbox.run("man -o pages");
    assert_eq!(sandbox.read("pages/jonction.1"), sandbox.run("man"));
    assert!(
        sandbox
            .read("pages/jonction-completions.1")
            .contains("bash")
    );
}
