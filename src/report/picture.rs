//! Boards as a person likes to see them.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use minijinja::HtmlEscape;

use super::Colour;
use crate::{
    Grid, Puzzle, Rules,
    board::{Alphabet, Digit, Placement},
};

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const MARKED: Style = AnsiColor::Red.on_default().bold();

/// Two boards of up to this size fit a terminal side by side.
const LARGEST_IN_A_ROW: usize = 9;

/// A board with some text in each cell.
#[derive(Clone)]
pub struct Picture {
    side: usize,
    box_shape: (usize, usize),
    /// In reading order.
    cells: Vec<(String, Tone)>,
    /// Shorter texts are moved right to line up with one this long.
    digit_width: usize,
    cell_width: usize,
}

#[derive(Clone, Copy)]
enum Tone {
    Plain,
    Given,
    Found,
    Marked,
}

impl Picture {
    /// A completion. Givens are bold on a colour terminal, and otherwise in brackets.
    pub fn completion(puzzle: Puzzle, grid: &Grid) -> Picture {
        let rules = puzzle.rules();
        let (alphabet, side) = (rules.alphabet(), rules.size().side());
        let cells = grid.placements().map(|Placement { cell, digit }| {
            let tone = if puzzle.board()[cell].is_some() { Tone::Given } else { Tone::Found };
            (alphabet.name(digit), tone)
        });
        let digit_width = if alphabet.is_usual() && side > 9 { 2 } else { 1 };
        let (box_shape, cell_width) = (box_shape(rules), digit_width + 2);
        Picture { side, box_shape, cells: cells.collect(), digit_width, cell_width }
    }

    /// Every digit that the placements put in each cell, with some cells marked as `>3<`.
    pub fn marked(
        rules: &Rules,
        placements: impl IntoIterator<Item = Placement>,
        marks: &[Placement],
    ) -> Picture {
        let digits = placements.into_iter().map(|one| (one.cell, one.digit)).into_group_map();
        let has_several = digits.values().any(|own| own.len() > 1);
        let cells = Vec::from_iter(rules.size().cells().map(|cell| {
            let text = match digits.get(&cell) {
                None => ".".into(),
                Some(own) if has_several => spell(rules.alphabet(), own),
                Some(own) => rules.alphabet().name(own[0]),
            };
            let is_marked = marks.iter().any(|mark| mark.cell == cell);
            (text, if is_marked { Tone::Marked } else { Tone::Plain })
        }));
        let widest = cells.iter().map(|(text, _)| text.chars().count()).max().unwrap_or(1);
        Picture {
            side: rules.size().side(),
            box_shape: box_shape(rules),
            cells,
            digit_width: if has_several { 0 } else { widest },
            cell_width: widest + if marks.is_empty() && has_several { 1 } else { 2 },
        }
    }

    /// Pictures next to each other, or one under another if they are too wide for that.
    pub(super) fn in_a_row(pictures: &[Picture], colour: Colour) -> String {
        let drawn = pictures.iter().map(|picture| picture.to_text(colour)).collect_vec();
        match &drawn[..] {
            [left, right] if pictures[0].side <= LARGEST_IN_A_ROW => {
                let lines = left.lines().zip(right.lines());
                lines.map(|(left, right)| format!("{left}  {right}\n")).collect()
            }
            _ => drawn.concat(),
        }
    }

    pub fn to_text(&self, colour: Colour) -> String {
        let (box_height, box_width) = self.box_shape;
        let edges = vec!["─".repeat(box_width * self.cell_width); self.side / box_width];
        let mut text = format!("┌{}┐\n", edges.join("┬"));
        for (row, cells) in self.cells.chunks(self.side).enumerate() {
            if row > 0 && row % box_height == 0 {
                text += &format!("├{}┤\n", edges.join("┼"));
            }
            for in_box in cells.chunks(box_width) {
                text.push('│');
                text.extend(in_box.iter().map(|(own, tone)| self.cell(own, *tone, colour)));
            }
            text += "│\n";
        }
        text + &format!("└{}┘\n", edges.join("┴"))
    }

    fn cell(&self, text: &str, tone: Tone, colour: Colour) -> String {
        let (width, padded) = (self.cell_width, format!("{text:>0$}", self.digit_width));
        let marked = || format!("{:^width$}", format!(">{padded}<"));
        match (tone, colour) {
            (Tone::Given, Colour::On) => format!(" {GIVEN}{padded}{GIVEN:#} "),
            (Tone::Given, Colour::Off) => format!("{:>width$}", format!("[{text}]")),
            (Tone::Found, Colour::On) => format!(" {FOUND}{padded}{FOUND:#} "),
            (Tone::Marked, Colour::On) => format!("{MARKED}{}{MARKED:#}", marked()),
            (Tone::Marked, Colour::Off) => marked(),
            (Tone::Plain, _) | (Tone::Found, Colour::Off) => format!("{padded:^width$}"),
        }
    }

    /// A table that brings its own colours, so that it reads the same in any theme.
    pub(super) fn to_html(&self) -> String {
        let line = |place: usize, step: usize| if place.is_multiple_of(step) { 2 } else { 1 };
        let mut html = String::from(
            "<table style=\"display:inline-table;margin:0.5em 1em 0.5em 0;border-collapse:collapse;\
             border:2px solid #333;font-size:1em\">",
        );
        for (row, cells) in self.cells.chunks(self.side).enumerate() {
            html += "<tr>";
            for (column, (text, tone)) in cells.iter().enumerate() {
                let look = match tone {
                    Tone::Plain => "color:#111;background:#fff",
                    Tone::Given => "color:#111;background:#eee;font-weight:bold",
                    Tone::Found => "color:#0b4ea2;background:#fff",
                    Tone::Marked => "color:#a30f0f;background:#ffe0e0;text-decoration:underline",
                };
                html += &format!(
                    "<td style=\"min-width:1.8em;height:1.8em;padding:0 2px;text-align:center;\
                     border:solid #333;border-width:{}px 0 0 {}px;{look}\">{}</td>",
                    line(row, self.box_shape.0),
                    line(column, self.box_shape.1),
                    HtmlEscape(if text == "." { "" } else { text }),
                );
            }
            html += "</tr>";
        }
        html + "</table>"
    }
}

/// A cell's digits. Eight or more are written as ranges, `1-3,5-9`, so that a row fits 80 columns.
fn spell(alphabet: &Alphabet, digits: &[Digit]) -> String {
    let symbol = |&digit: &Digit| alphabet.symbol(Some(digit));
    if digits.len() < 8 {
        return digits.iter().map(symbol).collect();
    }
    let runs = digits.chunk_by(|low, high| low.value() + 1 == high.value());
    runs.map(|run| [run[0], run[run.len() - 1]].iter().dedup().map(symbol).join("-")).join(",")
}

/// The rows and columns of a box, or of the whole board if it has none.
pub fn box_shape(rules: &Rules) -> (usize, usize) {
    let side = rules.size().side();
    rules.box_shape().unwrap_or((side, side))
}
