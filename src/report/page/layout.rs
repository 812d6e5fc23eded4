//! Which rules are drawn on the board, and as what.
//!
//! A rule is drawn only if a reader would take the picture for that very rule. So its cells must
//! lie as the figure needs them to, and no earlier figure may be in its way. Any other rule is
//! listed in words.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;

use super::geometry::{
    Point, is_connected, is_one_move, is_one_side, is_square, middle, moved, step, steps,
};
use crate::{
    Rules,
    board::{Cell, Digit},
    rules::{Drawing, LineEnd, Rule},
};

/// A region is told from the others by a tint and a letter, and equal cells by a letter.
const LATIN_LETTERS: &str = "abcdefghi";
const GREEK_LETTERS: &str = "αβγδεζηθκλμξπρστφχψω";

/// What `shapes.js` can paint, in the order in which it paints them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Figure {
    Region,
    Even,
    Odd,
    // The lines, from the widest down, so that none hides another.
    Tube,
    Band,
    Steps,
    Thread,
    Diagonal,
    Jigsaw,
    Cage,
    Letter,
    Dot,
    PairSum,
    Quadruple,
    DiagonalSum,
    Clue,
}

/// A rule, or one region of a rule, as it is drawn.
#[derive(Serialize)]
pub struct Shape {
    figure: Figure,
    /// The rule's place among the variant rules, and its line.
    rule: usize,
    text: String,
    /// Its kind, and what rules of that kind mean.
    word: &'static str,
    means: &'static str,
    /// Its colour and the marks at its ends, as far as it has those.
    style: Vec<&'static str>,
    /// What is written on it, such as a cage's total.
    label: String,
    /// On a line of steps, the label stands between the cell at this place and the next.
    label_after: usize,
    /// Rows and columns, from 0.
    cells: Vec<[usize; 2]>,
}

/// A part of the picture that has room for one figure.
#[derive(PartialEq, Eq, Hash)]
enum Spot {
    /// A cell, among the figures of one kind and style.
    Cell(Figure, Vec<&'static str>, Cell),
    /// The inside of a cell, which one filled shape would hide from another.
    Inside(Cell),
    /// A side or a corner, as a place for a mark.
    Mark(Point),
    /// A side or a corner, as a place where lines of steps cross.
    Crossing(Point),
    /// The place just off the board, by its row and column.
    Outside(isize, isize),
}

/// How a figure uses a spot. Two figures may share a spot if they use it in the same way.
#[derive(Clone, PartialEq)]
enum Use {
    Alone,
    /// A line that comes from this cell, or starts here. So lines may branch, but not cross.
    From(Option<Cell>),
    /// A line that relates only neighbours, by this label. Such lines may cross.
    Labelled(String),
    /// A cage's total, or a bar that joins two of its cells. Those leave room for each other.
    OfCage,
}

pub struct Layout<'a> {
    rules: &'a Rules,
    taken: HashMap<Spot, Use>,
    pub shapes: Vec<Shape>,
    /// The places among the variant rules of those that are not drawn.
    pub listed: Vec<usize>,
}

impl Layout<'_> {
    pub fn of(rules: &Rules) -> Layout<'_> {
        let mut layout = Layout { rules, taken: HashMap::new(), shapes: vec![], listed: vec![] };
        // A line of steps can move its label out of the way, so it goes last.
        let goes_last = |rule: &Rule| matches!(rule.kind().drawing(), Drawing::Steps(_));
        let all = rules.variants().iter().enumerate();
        for (place, rule) in all.sorted_by_key(|(_, rule)| goes_last(rule)) {
            let before = layout.shapes.len();
            if layout.add(place, rule).is_none() {
                layout.shapes.truncate(before);
                layout.listed.push(place);
            }
        }
        layout.shapes.sort_by_key(|shape| shape.figure);
        layout
    }

    /// `None` if any part of the rule cannot be drawn.
    fn add(&mut self, place: usize, rule: &Rule) -> Option<()> {
        let kind = rule.kind();
        let parts = match kind.drawing() {
            Drawing::Diagonals | Drawing::Regions => {
                let regions = self.rules.regions().filter(|(own, _)| *own == rule);
                regions.map(|(_, cells)| cells).collect()
            }
            _ => vec![rule.cells()],
        };
        let mut wanted = Vec::new();
        for cells in parts {
            let figure = self.figure(rule, cells)?;
            let shape = Shape {
                figure,
                rule: place,
                text: rule.to_string(),
                word: kind.word(),
                means: kind.means(),
                style: style(kind.drawing()),
                label: self.label(rule, figure)?,
                label_after: if figure == Figure::Steps { self.free_step(cells)? } else { 0 },
                cells: cells.iter().map(|cell| [cell.row() - 1, cell.column() - 1]).collect(),
            };
            wanted.extend(spots(&shape, kind.drawing(), cells));
            self.shapes.push(shape);
        }
        let is_free = |(spot, own): &(Spot, Use)| {
            self.taken.get(spot).is_none_or(|other| other == own && *own != Use::Alone)
        };
        wanted.iter().all(is_free).then(|| self.taken.extend(wanted))
    }

    /// The figure for some cells of a rule, if they lie as that figure needs.
    fn figure(&self, rule: &Rule, cells: &[Cell]) -> Option<Figure> {
        let is_full = cells.len() == self.rules.size().side();
        let has_boxes = self.rules.box_shape().is_some();
        let is_pair = cells.len() == 2 && is_connected(cells, is_one_side);
        let is_line = cells.len() > 1 && steps(cells).all(is_one_move);
        let crossing = self.crossing(cells);
        let is_diagonal = crossing.is_some_and(|(down, across)| down != 0 && across != 0);
        Some(match rule.kind().drawing() {
            Drawing::Diagonals | Drawing::Regions if is_full && is_diagonal => Figure::Diagonal,
            Drawing::Regions if is_full && !has_boxes && is_connected(cells, is_one_side) => {
                Figure::Jigsaw
            }
            Drawing::Regions => Figure::Region,
            Drawing::Letter => Figure::Letter,
            Drawing::Parity if self.is_every_other(&rule.digits(), 1) => Figure::Odd,
            Drawing::Parity if self.is_every_other(&rule.digits(), 2) => Figure::Even,
            Drawing::Cage if is_connected(cells, is_one_move) => Figure::Cage,
            Drawing::Total if is_pair => Figure::PairSum,
            Drawing::Total if is_diagonal => Figure::DiagonalSum,
            Drawing::Dot(_) if is_pair => Figure::Dot,
            Drawing::Line { start: LineEnd::Bulb, .. } if is_line => Figure::Tube,
            Drawing::Line { start: LineEnd::Plain, .. } if is_line => Figure::Band,
            Drawing::Line { .. } if is_line => Figure::Thread,
            Drawing::Steps(_) if is_line => Figure::Steps,
            Drawing::Outside(_) if crossing.is_some() && !is_diagonal => Figure::Clue,
            Drawing::Quadruple if is_square(cells) && rule.digits().len() <= 4 => Figure::Quadruple,
            _ => return None,
        })
    }

    /// `None` if the figure needs a letter of its own, and they are used up.
    fn label(&self, rule: &Rule, figure: Figure) -> Option<String> {
        let next_of = |letters: &str| {
            let used = self.shapes.iter().filter(|shape| shape.figure == figure).count();
            letters.chars().nth(used).map(String::from)
        };
        let name = |&digit: &Digit| self.rules.alphabet().name(digit);
        match figure {
            Figure::Region => next_of(LATIN_LETTERS),
            Figure::Letter => next_of(GREEK_LETTERS),
            Figure::Quadruple => Some(rule.digits().iter().map(name).join(" ")),
            _ => Some(rule.number().map_or(String::new(), |number| number.to_string())),
        }
    }

    /// The first step of a line that has no mark on it.
    fn free_step(&self, cells: &[Cell]) -> Option<usize> {
        cells.windows(2).position(|pair| !self.taken.contains_key(&Spot::Mark(middle(pair))))
    }

    /// The step from each cell to the next, if they run straight from one edge of the board to another.
    fn crossing(&self, cells: &[Cell]) -> Option<(isize, isize)> {
        let (down, across) = steps(cells).all_equal_value().ok()?;
        let lines = 1..=self.rules.size().side() as isize;
        let is_outside = |(row, column)| !lines.contains(&row) || !lines.contains(&column);
        let before = moved(cells[0], -down, -across);
        let after = moved(cells[cells.len() - 1], down, across);
        let is_unbroken = is_one_move((down, across));
        (is_unbroken && is_outside(before) && is_outside(after)).then_some((down, across))
    }

    /// Whether these are the digits `first`, `first + 2` and so on to the end.
    fn is_every_other(&self, digits: &[Digit], first: usize) -> bool {
        let wanted = self.rules.size().digits().skip(first - 1).step_by(2);
        digits.iter().copied().sorted().dedup().eq(wanted)
    }
}

fn style(drawing: Drawing) -> Vec<&'static str> {
    match drawing {
        Drawing::Line { colour, start, end } => vec![colour.into(), start.into(), end.into()],
        Drawing::Steps(colour) | Drawing::Dot(colour) => vec![colour.into()],
        Drawing::Outside(mark) => vec![mark.into()],
        Drawing::NotDrawn | Drawing::Diagonals | Drawing::Regions | Drawing::Cage => Vec::new(),
        Drawing::Total | Drawing::Letter | Drawing::Parity | Drawing::Quadruple => Vec::new(),
    }
}

/// The spots that a shape takes.
fn spots(shape: &Shape, drawing: Drawing, cells: &[Cell]) -> Vec<(Spot, Use)> {
    use Figure::*;
    match shape.figure {
        Diagonal => Vec::new(),
        Even | Odd => vec![(Spot::Inside(cells[0]), Use::Alone)],
        Region | Jigsaw | Cage | Letter | Tube | Band | Steps | Thread => {
            let mut spots = Vec::new();
            for (at, &cell) in cells.iter().enumerate() {
                let spot = Spot::Cell(shape.figure, shape.style.clone(), cell);
                spots.push((spot, use_of_cell(shape, drawing, cells, at)));
            }
            spots.extend(further_spots(shape, cells));
            spots
        }
        Dot | PairSum | Quadruple => vec![(Spot::Mark(middle(cells)), Use::Alone)],
        DiagonalSum | Clue => {
            let (down, across) = steps(cells).next().unwrap_or_default();
            let (row, column) = moved(cells[0], -down, -across);
            vec![(Spot::Outside(row, column), Use::Alone)]
        }
    }
}

/// What a figure that runs through cells takes besides those: its bulb, its label or its bars.
fn further_spots(shape: &Shape, cells: &[Cell]) -> Vec<(Spot, Use)> {
    let mut spots = Vec::new();
    if shape.figure == Figure::Tube {
        spots.push((Spot::Inside(cells[0]), Use::From(None)));
    }
    if shape.figure == Figure::Steps {
        spots.push((Spot::Mark(middle(&cells[shape.label_after..][..2])), Use::Alone));
        for pair in cells.windows(2) {
            spots.push((Spot::Crossing(middle(pair)), Use::Labelled(shape.label.clone())));
        }
    }
    if shape.figure == Figure::Cage
        && let Some(&first) = cells.iter().min()
    {
        spots.push((Spot::Mark((2 * first.row() - 1, 2 * first.column() - 1)), Use::OfCage));
        for (&one, &other) in cells.iter().tuple_combinations() {
            let is_beside =
                |&cell: &Cell| is_one_side(step(cell, one)) && is_one_side(step(cell, other));
            if matches!(step(one, other), (-1 | 1, -1 | 1)) && !cells.iter().any(is_beside) {
                spots.push((Spot::Mark(middle(&[one, other])), Use::OfCage));
            }
        }
    }
    spots
}

fn use_of_cell(shape: &Shape, drawing: Drawing, cells: &[Cell], at: usize) -> Use {
    let is_end = at == 0 || at == cells.len() - 1;
    match drawing {
        Drawing::Steps(_) => Use::Labelled(shape.label.clone()),
        Drawing::Line { start, end, .. } if start != end => Use::From(cells[..at].last().copied()),
        Drawing::Line { start, .. } if is_end && start != LineEnd::Plain => Use::From(None),
        _ => Use::Alone,
    }
}
