//! A propagation as the steps of a page.

use itertools::Itertools;

use crate::{
    board::Placement,
    explain::{Deduction, Ending, Propagation, Quote},
    report::{
        Encoded, Finding,
        page::{Focus, Frame},
        record::strings,
        wording::Names,
    },
};

pub fn of(encoded: Encoded, found: &Propagation) -> Vec<Frame> {
    let names = encoded.names();
    let sentence = "Each given is a unit clause, and takes its digit from its peers. The small digits are the placements that are not yet false.";
    let at_first = found.deductions.first().map_or(&found.eliminated, |first| &first.eliminated);
    let first =
        Frame { eliminated: struck(at_first), ..Frame::new("Start from the givens", "", sentence) };
    let placed = super::placed(found);
    let last = match &found.ending {
        Ending::Solved(_) => Frame::new(
            "Every cell is filled",
            "✓ Solved",
            format!("{placed} placed with no search."),
        ),
        Ending::Stuck(_) => Frame::new(
            "No clause has one literal left",
            "Stuck",
            format!("{placed} placed. From here a solver has to guess."),
        ),
        Ending::Contradiction(clause) => {
            let sentence = Finding::without_completion(encoded.puzzle).sentence();
            quoting(
                names,
                clause,
                Frame::new("Every literal of a clause is false", "✗ Contradiction", sentence),
            )
        }
    };
    let last = Frame { eliminated: struck(&found.eliminated), ..last };
    [first]
        .into_iter()
        .chain(found.deductions.iter().map(|one| deduction(names, one)))
        .chain([last])
        .collect()
}

fn deduction(
    names: Names,
    Deduction { literal, condition, cause, eliminated, .. }: &Deduction,
) -> Frame {
    let (own, opposite) = (names.literal(*literal), names.literal(!*literal));
    let frame = match cause.clause() {
        Some(clause) => quoting(
            names,
            clause,
            Frame::new(
                own,
                cause.name(),
                "Every other literal of this clause is false, so this one is true.",
            ),
        ),
        None => {
            Frame::new(own, cause.name(), format!("Assuming {opposite} propagates to a conflict."))
        }
    };
    Frame {
        focus: condition.map(|own| Focus::new(own.placement, own.holds)),
        eliminated: struck(eliminated),
        ..frame
    }
}

/// Adds a clause to a frame: its rule, its literals by name and by number, and its cells.
fn quoting(names: Names, Quote { literals, rule, .. }: &Quote, frame: Frame) -> Frame {
    let cells = literals
        .iter()
        .filter_map(|&literal| Some(names.rules.size().condition(literal)?.placement.cell));
    let in_dimacs = format!("clause {}", names.numbers(literals).iter().join(" "));
    Frame {
        notes: vec![format!("{rule}:"), names.clause(literals), in_dimacs],
        blamed: strings(cells.unique()),
        ..frame
    }
}

fn struck(placements: &[Placement]) -> Option<Vec<String>> {
    Some(strings(placements))
}
