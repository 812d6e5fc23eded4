//! Self-contained web pages. One of them steps through a trace or a propagation.

use minijinja::{Environment, value::Serde};
use serde::Serialize;

use super::{Encoded, picture, wording};
use crate::{
    Rules,
    board::{Cell, Placement},
    rules::Rule,
};

/// Fills in a template, with all text escaped.
pub fn render(template: &str, values: impl Serialize) -> String {
    // The name's ending is what turns escaping on.
    let page = Environment::new().render_named_str("page.html", template, Serde(values));
    page.expect("our templates fit our values")
}

/// An input's name without its folders, which mean nothing to whoever sees the page.
pub fn short_name(source: &str) -> &str {
    match source {
        "<argument>" => "the command line",
        "<stdin>" => "standard input",
        path => path.rsplit(['/', '\\']).next().unwrap_or(path),
    }
}

/// One step. The page keeps the digits and eliminations of the steps before it.
#[derive(Default, Serialize)]
pub struct Frame {
    pub assumption: String,
    pub verdict: &'static str,
    pub sentence: String,
    /// Further lines, such as clauses.
    pub notes: Vec<String>,
    pub focus: Option<Focus>,
    /// Cells.
    pub blamed: Vec<String>,
    /// Placements, as `r1c1=3`. Candidates are shown only if the frames have these.
    pub eliminated: Option<Vec<String>>,
}

/// The placement that a step is about.
#[derive(Serialize)]
pub struct Focus {
    cell: String,
    digit: u8,
    holds: bool,
}

impl Frame {
    pub fn new(
        assumption: impl Into<String>,
        verdict: &'static str,
        sentence: impl Into<String>,
    ) -> Frame {
        Frame {
            assumption: assumption.into(),
            verdict,
            sentence: sentence.into(),
            ..Frame::default()
        }
    }
}

impl Focus {
    pub fn new(Placement { cell, digit }: Placement, holds: bool) -> Focus {
        Focus { cell: cell.to_string(), digit: digit.value(), holds }
    }
}

#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    source: &'a str,
    recipe: String,
    /// The rules that are not drawn.
    listed: Vec<String>,
    data: Data,
    style: &'static str,
    scripts: [&'static str; 2],
}

#[derive(Serialize)]
struct Data {
    /// The digits' names, smallest first.
    names: Vec<String>,
    /// By cell: a digit's value, or 0.
    givens: Vec<u8>,
    box_shape: (usize, usize),
    shapes: Vec<Shape>,
    frames: Vec<Frame>,
}

/// A rule, or part of one, that is drawn on the board.
#[derive(Serialize)]
struct Shape {
    word: &'static str,
    text: String,
    total: Option<u32>,
    /// Rows and columns, from 0.
    cells: Vec<[usize; 2]>,
}

/// The page that steps through these frames.
pub fn steps(title: &str, source: &str, encoded: Encoded, frames: Vec<Frame>) -> String {
    let (rules, board, recipe) = (encoded.puzzle.rules(), encoded.puzzle.board(), encoded.recipe);
    let (drawn, listed): (Vec<_>, Vec<_>) = rules
        .variants()
        .iter()
        .map(|rule| (rule, shapes(rules, rule)))
        .partition(|(_, own)| !own.is_empty());
    let data = Data {
        names: rules.size().digits().map(|digit| rules.alphabet().name(digit)).collect(),
        givens: board.digits().iter().map(|digit| digit.map_or(0, |digit| digit.value())).collect(),
        box_shape: picture::box_shape(rules),
        shapes: drawn.into_iter().flat_map(|(_, own)| own).collect(),
        frames,
    };
    let source = match source {
        "<argument>" => "A typed board",
        "<stdin>" => "A board from standard input",
        "<empty>" => "The empty board",
        name => name,
    };
    let (style, scripts) =
        (include_str!("steps.css"), [include_str!("shapes.js"), include_str!("steps.js")]);
    let listed = listed.into_iter().map(|(rule, _)| rule.to_string()).collect();
    render(
        include_str!("steps.html"),
        Page { title, source, recipe: wording::recipe(recipe), listed, data, style, scripts },
    )
}

fn shapes(rules: &Rules, rule: &Rule) -> Vec<Shape> {
    let touch = |one: Cell, other: Cell| {
        one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
    };
    let (parts, total) = match *rule {
        Rule::Diagonal | Rule::Windoku => (
            rules.regions().filter(|(own, _)| *own == rule).map(|(_, cells)| cells).collect(),
            None,
        ),
        Rule::Cage(total, _) => (vec![rule.cells()], Some(total)),
        Rule::Different(_) | Rule::Arrow(_) | Rule::Thermo(_) => (vec![rule.cells()], None),
        Rule::Consecutive([one, other]) | Rule::Double([one, other]) if touch(one, other) => {
            (vec![rule.cells()], None)
        }
        _ => (Vec::new(), None),
    };
    let shape = |cells: &[Cell]| {
        let cells = cells.iter().map(|cell| [cell.row() - 1, cell.column() - 1]).collect();
        Shape { word: rule.word(), text: rule.to_string(), total, cells }
    };
    parts.into_iter().map(shape).collect()
}
