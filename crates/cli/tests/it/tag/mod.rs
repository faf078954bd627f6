//! `jonction tag`.

mod as_saved;
mod corpora;
mod files;
mod formats;
mod languages;
mod outputs;
mod streams;

use serde_json::Value;

use crate::sandbox::Sandbox;

const RAIN: &str = "Il pleut, donc je reste.\n";
const LATE: &str = "She was late because the train broke down.\n";

fn objects(jsonl: impl AsRef<[u8]>) -> Vec<Value> {
    let lines = str::from_utf8(jsonl.as_ref()).unwrap().lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// These space-separated fields of each object, joined by spaces.
fn fields(objects: &[Value], names: &str) -> Vec<String> {
    let show = |value: &Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), String::from)
    };
    let row =
        |object: &Value| Vec::from_iter(names.split(' ').map(|name| show(&object[name]))).join(" ");
    objects.iter().map(row).collect()
}

/// Checks each object as Python would: `text[start:end]` is its `text`.
fn assert_offsets(objects: &[Value], text: &str) {
    let chars: Vec<char> = text.chars().collect();
    for object in objects {
        let [start, end] = ["start", "end"].map(|name| object[name].as_u64().unwrap() as usize);
        assert_eq!(object["text"], String::from_iter(&chars[start..end]));
    }
}

impl Sandbox {
    /// These fields of each connective that `jonction tag` finds.
    fn found(&self, args: &str, names: &str) -> Vec<String> {
        fields(
            &objects(self.run(&format!("tag --format jsonl {args}"))),
            names,
        )
    }

    /// The standard output and error of a run in which something fails.
    fn partly(&self, args: &str) -> (String, String) {
        let run = self.command(args).assert().code(1);
        let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
        (
            text(&run.get_output().stdout),
            text(&run.get_output().stderr),
        )
    }

    /// The standard output of a run that reads `input`.
    fn piped(&self, args: &str, input: impl Into<Vec<u8>>) -> String {
        let run = self.command(args).write_stdin(input).assert().success();
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }
}
