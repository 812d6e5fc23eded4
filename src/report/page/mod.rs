//! Self-contained web pages. One of them steps through a trace or a propagation.

mod frame;
mod geometry;
mod layout;

use minijinja::{Environment, value::Serde};
use serde::Serialize;

use super::{Encoded, picture, wording};
use crate::Rules;
pub use frame::{Clause, Frame, Tone};
use layout::{Layout, Shape};

/// Fills in a template, with all text escaped.
pub fn render(template: &str, values: impl Serialize) -> String {
    // The name's ending is what turns escaping on.
    let page = Environment::new().render_named_str("page.html", template, Serde(values));
    page.expect("our templates fit our values")
}

/// An input's name without its folders, which mean nothing to whoever sees the page.
pub fn short_name(source: &str) -> &str {
    match source {
        "<argument>" => "typed input",
        "<stdin>" => "standard input",
        "<empty>" => "the empty board",
        path => path.rsplit(['/', '\\']).next().unwrap_or(path),
    }
}

/// Whether an empty cell shows the digits that no step has removed from it.
#[derive(PartialEq, Eq)]
pub enum Candidates {
    Shown,
    Hidden,
}

#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    source: &'a str,
    recipe: String,
    listed: Vec<Listed>,
    data: Data,
    style: &'static str,
    scripts: [&'static str; 3],
}

/// The rules of one kind that are not drawn.
#[derive(Serialize)]
struct Listed {
    word: &'static str,
    means: &'static str,
    /// Each rule's place among the variant rules, and its line.
    lines: Vec<(usize, String)>,
}

#[derive(Serialize)]
struct Data {
    /// The digits' names, smallest first.
    names: Vec<String>,
    /// By cell: a digit's value, or 0.
    givens: Vec<u8>,
    box_shape: (usize, usize),
    has_candidates: bool,
    shapes: Vec<Shape>,
    frames: Vec<Frame>,
}

/// The page that steps through these frames.
pub fn steps(
    title: &str,
    source: &str,
    encoded: Encoded,
    candidates: Candidates,
    frames: Vec<Frame>,
) -> String {
    let (rules, board) = (encoded.puzzle.rules(), encoded.puzzle.board());
    let Layout { shapes, listed, .. } = Layout::of(rules);
    let data = Data {
        names: rules.size().digits().map(|digit| rules.alphabet().name(digit)).collect(),
        givens: board.digits().iter().map(|digit| digit.map_or(0, |digit| digit.value())).collect(),
        box_shape: picture::box_shape(rules),
        has_candidates: candidates == Candidates::Shown,
        shapes,
        frames,
    };
    let page = Page {
        title,
        source: short_name(source),
        recipe: wording::recipe(encoded.recipe),
        listed: by_kind(rules, &listed),
        data,
        style: include_str!("steps.css"),
        scripts: [include_str!("shapes.js"), include_str!("board.js"), include_str!("steps.js")],
    };
    render(include_str!("steps.html"), page)
}

fn by_kind(rules: &Rules, places: &[usize]) -> Vec<Listed> {
    let mut kinds: Vec<Listed> = Vec::new();
    for &place in places {
        let rule = &rules.variants()[place];
        let (word, line) = (rule.kind().word(), (place, rule.to_string()));
        match kinds.iter_mut().find(|kind| kind.word == word) {
            Some(kind) => kind.lines.push(line),
            None => kinds.push(Listed { word, means: rule.kind().means(), lines: vec![line] }),
        }
    }
    kinds
}
