//! Constituency trees.

use jonction::corpus::{NodeId, Tree};
use maud::html;

use super::{Figure, label, text_width};
use crate::plain::one_line;

const LEVEL: i32 = 54;

/// A node as it is shown.
struct Shown {
    label: String,
    /// For a leaf, its words.
    words: Option<String>,
    note: Option<String>,
    depth: usize,
}

/// Draws a tree over its sentence's words, in SVG and in text.
///
/// Each of the `notes` highlights a node and names its role, such as `SelfCat`.
pub fn tree(
    caption: &str,
    tree: &Tree,
    words: &[impl AsRef<str>],
    notes: &[(NodeId, &str)],
) -> Figure {
    let mut shown: Vec<Shown> = Vec::new();
    for (id, node) in tree.nodes.iter().enumerate() {
        let covered = || {
            words
                .get(node.tokens.clone())
                .unwrap_or_default()
                .iter()
                .map(AsRef::as_ref)
        };
        let leaf = || {
            node.trace
                .as_deref()
                .map_or_else(|| covered().collect::<Vec<_>>().join(" "), str::to_owned)
        };
        let roles: Vec<&str> = notes
            .iter()
            .filter(|note| note.0 == id)
            .map(|note| note.1)
            .collect();
        shown.push(Shown {
            label: label(&node.label),
            words: node.is_leaf().then(|| label(&leaf())),
            note: (!roles.is_empty()).then(|| label(&roles.join(", "))),
            depth: node
                .parent
                .and_then(|parent| shown.get(parent))
                .map_or(0, |parent| parent.depth + 1),
        });
    }
    Figure {
        caption: one_line(caption).into_owned(),
        svg: svg(tree, &shown),
        text: Some(text(tree, &shown)),
    }
}

fn text(tree: &Tree, shown: &[Shown]) -> String {
    let mut lines = String::new();
    // For each level above the current node, whether more of its siblings follow.
    let mut open: Vec<bool> = Vec::new();
    for (id, (node, shown)) in tree.nodes.iter().zip(shown).enumerate() {
        if node.parent.is_some() {
            let more = tree.next_sibling(id).is_some();
            open.truncate(shown.depth.saturating_sub(1));
            lines.extend(open.iter().map(|&more| if more { "│  " } else { "   " }));
            lines += if more { "├─ " } else { "└─ " };
            open.push(more);
        }
        lines += &shown.label;
        lines.extend(shown.words.iter().flat_map(|words| [" ", words]));
        lines.extend(shown.note.iter().flat_map(|note| ["  ← ", note]));
        lines.push('\n');
    }
    lines
}

fn svg(tree: &Tree, shown: &[Shown]) -> String {
    let mut x = vec![0; shown.len()];
    let mut width = 30;
    for (id, node) in shown.iter().enumerate() {
        if let Some(words) = &node.words {
            let texts = [words, &node.label].into_iter().chain(&node.note);
            let room = texts.map(|text| text_width(text)).max().unwrap_or(0) * 7 / 6 + 18;
            x[id] = width + room / 2;
            width += room;
        }
    }
    for id in (0..shown.len()).rev() {
        if let Some(last) = tree.children(id).last() {
            x[id] = (x[id + 1] + x[last]) / 2;
        }
    }
    let y = |id: NodeId| 22 + shown[id].depth as i32 * LEVEL;
    let baseline = (0..shown.len()).map(y).max().unwrap_or(0) + LEVEL;
    let foot = |id: NodeId| y(id) + if shown[id].note.is_some() { 22 } else { 6 };
    let (width, height) = (width + 30, baseline + 14);
    let drawing = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } font-family="sans-serif" font-size="14"
            text-anchor="middle" fill="#1c2128" {
            rect width=(width) height=(height) fill="#fff" {}
            @for (id, node) in shown.iter().enumerate() {
                @if let Some(parent) = tree.nodes[id].parent {
                    line x1=(x[parent]) y1=(foot(parent)) x2=(x[id]) y2=(y(id) - 15) stroke="#8a939d" {}
                }
                @if let Some(words) = &node.words {
                    line x1=(x[id]) y1=(foot(id)) x2=(x[id]) y2=(baseline - 15) stroke="#8a939d" stroke-dasharray="2 3" {}
                    text x=(x[id]) y=(baseline) font-style="italic" { (words) }
                }
                @if let Some(note) = &node.note {
                    @let half = text_width(&node.label) * 7 / 12 + 6;
                    rect x=(x[id] - half) y=(y(id) - 15) width=(2 * half) height="20" rx="4" fill="#cfe6f7" {}
                    text x=(x[id]) y=(y(id) + 17) font-size="11" fill="#0b5394" { (note) }
                }
                text x=(x[id]) y=(y(id)) font-weight="600" { (node.label) }
            }
        }
    };
    drawing.into_string()
}
