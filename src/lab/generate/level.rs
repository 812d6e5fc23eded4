//! What makes a board easy, medium or hard.
//!
//! A level says whether unit propagation fills the board, so it depends on the very clauses. And a
//! seed must give the same boards for ever. So this file names every choice that shapes those
//! clauses, and takes none from a default. The defaults are then free to change.
//!
//! The schemes that it names must keep their clauses, and the test below fails if one does not. To
//! improve a scheme, put the change behind a new field of [`Tuning`], and turn it off here.

use std::sync::OnceLock;

use super::needed::needed_givens;
use crate::{
    board::{Board, Placement},
    cnf::{AtMostOne, Encoding, Recipe, RelationEncoding, SumEncoding, Translation},
    explain::propagator::Propagator,
    rules::{Puzzle, Rules, Tuning},
    solve::{Deadline, TimedOut},
};

const EASY: Recipe = Recipe {
    encoding: Encoding::Minimal,
    amo: AtMostOne::Pairwise,
    relation: RelationEncoding::Support,
    sum: SumEncoding::Combinations,
    implied: true,
};

const MEDIUM: Recipe = Recipe { encoding: Encoding::Extended, ..EASY };

const TUNING: Tuning = Tuning {
    longest_implied: 4,
    most_combinations: 100,
    most_supported: 3,
    most_sets_of_side: 126,
};

/// How much it takes to fill a board without search.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Unit propagation fills it under the minimal encoding.
    Easy,
    /// It takes the extended encoding.
    Medium,
    /// Unit propagation does not fill it.
    Hard,
}

impl Level {
    /// The level of a board or a [`Puzzle`].
    pub fn of<'a>(puzzle: impl Into<Puzzle<'a>>) -> Level {
        let puzzle = puzzle.into();
        if Level::Easy.fills(puzzle) {
            Level::Easy
        } else if Level::Medium.fills(puzzle) {
            Level::Medium
        } else {
            Level::Hard
        }
    }

    /// Whether unit propagation fills the board, in the formula of this level.
    fn fills(self, Puzzle { rules, board }: Puzzle) -> bool {
        let formulas = rules.kept::<Formulas>();
        let (propagator, outcome) = Propagator::of_board(formulas.of(self, rules), board);
        outcome.is_ok() && propagator.board(rules.size()).is_full()
    }

    /// Goes through a grid's placements in this order, and removes each if the rest still
    /// [fill](Level::fills) the board.
    pub(super) fn thin_out(
        self,
        rules: &Rules,
        order: &[Placement],
        deadline: Deadline,
    ) -> Result<Board, TimedOut> {
        let (formulas, size) = (rules.kept::<Formulas>(), rules.size());
        let (mut propagator, outcome) =
            Propagator::of_board(formulas.of(self, rules), &Board::empty(size));
        debug_assert!(outcome.is_ok(), "the rules allow the grid");
        let givens = Vec::from_iter(order.iter().map(|&given| size.literal(given)));
        let needed = needed_givens(&mut propagator, givens, deadline)?;
        Ok(Board::of(size, needed.iter().map(|literal| size.placement(literal.index()))))
    }
}

/// The two formulas of some rules. Each is built when it is first needed.
#[derive(Default)]
struct Formulas {
    easy: OnceLock<Translation>,
    medium: OnceLock<Translation>,
}

impl Formulas {
    fn of(&self, level: Level, rules: &Rules) -> &Translation {
        let (formula, recipe) = match level {
            Level::Easy => (&self.easy, EASY),
            Level::Medium | Level::Hard => (&self.medium, MEDIUM),
        };
        formula.get_or_init(|| Translation::new(&rules.tuned(TUNING), recipe))
    }
}

#[cfg(test)]
mod tests {
    use siphasher::sip::SipHasher13;

    use super::*;
    use crate::rules::RulesFile;

    /// A hash of the DIMACS text of both formulas.
    fn fingerprint(text: &str) -> u64 {
        let file = RulesFile::read(text.as_bytes()).unwrap();
        let size = file.size().unwrap_or(crate::board::Size::CLASSIC);
        let rules = Rules::new(size, file.puzzle(size).unwrap().1).unwrap();
        let formulas = Formulas::default();
        let [easy, medium] = [Level::Easy, Level::Medium].map(|level| formulas.of(level, &rules));
        SipHasher13::new().hash(format!("{}{}", easy.cnf, medium.cnf).as_bytes())
    }

    #[test]
    fn the_formulas_that_define_levels_never_change() {
        let puzzles = [
            include_str!("../../../docs/boards/killer.rules"),
            include_str!("../../../docs/boards/mixed.rules"),
            "diagonal\nwindoku\nanti-knight\nnon-consecutive\none-of r1c1 2 4\nclause r1c1=2 -r5c5=3",
            // Cages that overlap, and a sum whose cells may repeat.
            "size 6\ncage 7 r1c2 r1c3\ncage 5 r1c1 r1c2\nsum 12 r1c4 r1c5 r2c1",
            // These have 100 sets of digits or fewer, and more.
            "size 16\ncage 34 r1c1 r1c2 r1c3 r1c4\ncage 36 r5c1 r5c2 r5c3 r5c4 r5c5",
            "all-xv\nsum 5 r1c1 r1c2\nwhisper 5 r2c1-r2c3\nequal r3c3 r4c4\nrenban r5c1-r5c4\nrenban r6c1-r6c5",
            "all-dots\nequal-sums r1c1 = r2c3 r3c4 = r4c1-r4c4 = r5c5-r7c7\nequal-sums r1c4-r1c6 = r7c1-r9c1",
            "sandwich 9 r1c1-r1c9\nx-sum 20 r2c1-r2c9\nskyscraper 3 r3c1-r3c9\nbetween r4c1-r4c4",
            "contains 1 1 2 r3c3 r3c4 r4c3 r4c4\ntable r1c1 r2c2 1 2, 2 4, 2 5\nx-sum 9 r5c5-r9c9",
            "size 12\nsandwich 50 r1c1-r1c12\nx-sum 60 r2c1-r2c12",
        ];
        assert_eq!(
            puzzles.map(fingerprint),
            [
                14731926340891404055,
                7766690151016239685,
                2763081689638195232,
                12620933341988488317,
                10119448303976265048,
                9577373029364067663,
                3600485972312897616,
                13901583069978493775,
                10492566597192471998,
                7051560239375013463
            ]
        );
    }
}
