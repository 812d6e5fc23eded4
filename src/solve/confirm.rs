//! The last check on a completion: that it keeps every variant rule.
//!
//! Each rule is written three times: as what it means, as clauses, and as what the simplifier may
//! remove. This file holds the other two to the first, so a gap in either cannot give a wrong answer.

use crate::{
    board::{Board, Grid},
    rules::Rules,
};

/// Whether a full board keeps the variant rules, judged by their meaning alone.
pub(super) fn keeps_variant_rules(rules: &Rules, board: &Board) -> bool {
    let variants = &rules.constraints()[rules.units().count()..];
    variants.iter().all(|constraint| constraint.broken_by(board).is_none())
}

/// Stops the program if the grid in a model breaks a rule. No input can cause that, only a fault in
/// one of our encodings.
pub(super) fn confirm_model(rules: &Rules, grid: &Grid) {
    assert!(
        keeps_variant_rules(rules, grid.as_board()),
        "a fault in sudoku-sat: the formula of {rules:?} allows {grid}"
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{board::Size, solve};

    #[test]
    #[should_panic(expected = "a fault in sudoku-sat")]
    fn a_model_that_breaks_a_rule_is_never_returned() {
        let rules = Rules::new(Size::CLASSIC, ["thermo r1c2 r1c1".parse().unwrap()]).unwrap();
        confirm_model(&rules, &solve(&Board::EMPTY).completion().unwrap());
    }
}
