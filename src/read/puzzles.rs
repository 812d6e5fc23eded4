//! Which grids of a passage are boards to solve.
//!
//! A grid is passed over only if it is under a solution's name, or is the solution or the mask of a
//! board that it stands with. A record that is left with two boards, or with none, is an error.

use std::collections::VecDeque;

use itertools::Itertools;

use super::{
    Fault, Options, ParseError, Record, names,
    passage::{Content, Field, Origin, Passage, is_full},
    scanner::Scanner,
};
use crate::{board::Board, text::excerpt};

/// How many boards a solution or a mask may stand from its own.
const MEMORY: usize = 1000;

pub(super) struct Puzzles {
    options: Options,
    /// Passages of one board or one error each.
    ready: VecDeque<Passage>,
    /// The last boards, each with its line.
    recent: VecDeque<(usize, Vec<u8>)>,
    /// A solution that may belong to the board after it.
    waiting: Option<Passage>,
}

impl Puzzles {
    pub fn new(options: Options) -> Puzzles {
        Puzzles { options, ready: VecDeque::new(), recent: VecDeque::new(), waiting: None }
    }

    /// The next record among what the scanner has found so far.
    pub fn next(&mut self, scanner: &mut Scanner) -> Option<Record> {
        while self.ready.is_empty()
            && let Some(passage) = scanner.next()
        {
            self.add(passage);
        }
        if self.ready.is_empty() && scanner.has_ended {
            self.ready.extend(self.waiting.take());
        }
        let Passage { line, origin, mut fields, written } = self.ready.pop_front()?;
        let field = fields.pop()?;
        let board = match field.content {
            Content::Grid(cells) => {
                let board = Board::from_values(self.options.alphabet.size(), &cells);
                if self.recent.len() == MEMORY {
                    self.recent.pop_front();
                }
                // In a file of nothing but solutions, none is the solution of another.
                if origin != Origin::UnderSolution || !is_full(&cells) {
                    self.recent.push_back((line, cells));
                }
                Ok(board)
            }
            Content::Damaged(error) => Err(error),
            Content::EmptyList => Err(Fault::EmptyList.placed(field.position)),
            Content::Other => Err(Fault::EmptyRecord.placed(field.position)),
        };
        Some(Record { line, board, written })
    }

    fn add(&mut self, mut passage: Passage) {
        let chosen = match passage.origin {
            Origin::Record => self.choose_in_record(&mut passage),
            Origin::Text | Origin::UnderSolution => self.choose_in_text(&mut passage),
        };
        if let Err(error) = chosen {
            passage.fields = vec![Field::damaged(error)];
        }
        let Some(first) = passage.fields.first() else { return };
        let is_solution =
            passage.origin == Origin::UnderSolution && first.cells().is_some_and(is_full);
        if let Some(solution) = self.waiting.take() {
            let grids = solution.fields[0].cells().zip(first.cells());
            if is_solution || !grids.is_some_and(|(grid, board)| completes(grid, board)) {
                self.ready.push_back(solution);
            }
        }
        if passage.fields.len() > 1 {
            self.ready.extend(passage.fields.into_iter().map(Passage::of));
        } else if is_solution {
            self.waiting = Some(passage);
        } else {
            self.ready.push_back(passage);
        }
    }

    fn choose_in_text(&self, passage: &mut Passage) -> Result<(), ParseError> {
        let Passage { line, origin, fields, .. } = passage;
        // Only an item of a long list has a name here, which is the list's key.
        if let Some(wanted) = &self.options.field {
            if fields.iter().any(|field| field.name.is_none() && field.cells().is_some()) {
                return Err(Fault::MissingField(excerpt(wanted)).at(*line, 1));
            }
            fields.retain(|field| field.name.is_none() || names::is_under(field.name(), wanted));
            return Ok(());
        }
        fields.retain(|field| field.name.is_none() || !self.is_solution(field));
        set_aside(fields);
        // Beside a damaged board, a full grid cannot be checked, and the line is an error anyway.
        if fields.iter().any(|field| matches!(field.content, Content::Damaged(_))) {
            fields.retain(|field| !field.cells().is_some_and(is_full));
        }
        fields
            .retain(|field| field.cells().is_none_or(|grid| !self.is_known(grid, *line, *origin)));
        Ok(())
    }

    /// Whether a grid is the mask or the solution of an earlier board.
    fn is_known(&self, grid: &[u8], line: usize, origin: Origin) -> bool {
        let mut earlier = self.recent.iter().rev();
        if is_mask(grid) {
            return earlier.any(|(_, board)| masks(grid, board));
        } else if origin == Origin::UnderSolution {
            return earlier.any(|(_, board)| completes(grid, board));
        }
        let Some((_, board)) = earlier.next().filter(|last| last.0 == line) else { return false };
        is_puzzle(board) && completes(grid, board)
    }

    fn choose_in_record(&self, passage: &mut Passage) -> Result<(), ParseError> {
        let Passage { line, fields, .. } = passage;
        let name = |field: &Field| excerpt(field.name());
        if let Some(wanted) = &self.options.field {
            names::keep_named(fields, wanted);
            if fields.is_empty() {
                return Err(Fault::MissingField(excerpt(wanted)).at(*line, 1));
            }
        } else if let Some(rules) = fields.iter().find(|field| names::is_rules(field.name())) {
            return Err(Fault::RulesField(name(rules)).placed(rules.position));
        }
        let is_chosen = self.options.field.is_some();
        let is_named = |field: &&Field| is_chosen || names::is_puzzle(field.name());
        let named = fields.iter().filter(is_named).find_or_first(|field| field.is_like_grid());
        let has_named = named.is_some();
        if let Some(field) = named.filter(|field| !field.is_like_grid()) {
            return Err(Fault::EmptyField(name(field)).placed(field.position));
        }
        // In a list of boards, an item that is none keeps its place.
        let grids = fields.iter().filter(|field| field.is_like_grid());
        let names = grids.map(|field| field.name.clone()).dedup().collect_vec();
        fields.retain(|field| names.contains(&field.name));
        fields.retain(|field| is_chosen || !self.is_solution(field));
        if fields.is_empty() {
            return Err(Fault::EmptyRecord.at(*line, 1));
        }
        set_aside(fields);
        for (one, next) in fields.iter().tuple_windows() {
            let fault = if one.position == next.position {
                Fault::SecondBoard
            } else if has_named && one.name != next.name {
                Fault::TwoFields(name(one), name(next))
            } else {
                continue;
            };
            let Content::Damaged(error) = &one.content else {
                return Err(fault.placed(next.position));
            };
            return Err(error.clone());
        }
        Ok(())
    }

    fn is_solution(&self, field: &Field) -> bool {
        let answer_field = self.options.answer_field.as_deref();
        names::is_solution(field.name())
            || answer_field.is_some_and(|wanted| names::is_under(field.name(), wanted))
    }
}

/// Drops each grid that is the solution, the mask or a copy of another.
fn set_aside(fields: &mut Vec<Field>) {
    // Among different boards, two that are alike are still two.
    let boards =
        fields.iter().filter_map(Field::cells).filter(|grid| !is_full(grid) && !is_mask(grid));
    let is_one_board = fields.len() < 3 || boards.dedup().count() < 2;
    for index in (0..fields.len()).rev() {
        let field = &fields[index];
        let belongs_to = |other: &Field| {
            let (Some(grid), Some(board)) = (field.cells(), other.cells()) else { return false };
            // Two items of a list are two boards even if they are alike, or one of them is empty.
            let are_items = field.name == other.name && field.position != other.position;
            if are_items && field.name.is_some() && !is_puzzle(board) {
                return false;
            }
            let is_the_puzzle = field.position != other.position && names::is_puzzle(field.name());
            (grid == board && !are_items && is_one_board)
                || (completes(grid, board) && !is_the_puzzle)
                || masks(grid, board)
        };
        let before = fields[..index].iter().rev().take(MEMORY);
        if before.chain(fields[index + 1..].iter().take(MEMORY)).any(belongs_to) {
            fields.remove(index);
        }
    }
}

/// Whether a board has both givens and blanks.
fn is_puzzle(board: &[u8]) -> bool {
    !is_full(board) && board.iter().any(|&digit| digit > 0)
}

/// Whether a grid is full and keeps a board's givens.
fn completes(grid: &[u8], board: &[u8]) -> bool {
    grid.iter().zip(board).all(|(&digit, &given)| digit > 0 && (given == 0 || given == digit))
}

/// Whether a grid has only zeros and ones, with at least as many ones as a full board has.
fn is_mask(grid: &[u8]) -> bool {
    grid.iter().all(|&digit| digit <= 1)
        && grid.iter().filter(|&&digit| digit == 1).count().pow(2) >= grid.len()
}

/// Whether a grid has ones just where a board has its givens, or just where it has none.
fn masks(grid: &[u8], board: &[u8]) -> bool {
    is_mask(grid)
        && board.iter().any(|&digit| digit > 1)
        && grid.iter().zip(board).map(|(&mark, &given)| (mark > 0) == (given > 0)).all_equal()
}
