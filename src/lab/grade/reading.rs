//! Deciding which size and numberings a formula is graded in.
//!
//! A proof that a formula is right holds however its numbering was found. A fault counts only in a
//! numbering that the file *clearly* has, since in any other the fault may be ours.

use std::sync::Arc;

use itertools::Itertools;

use super::{Givens, Rubric, Ungraded, prover::Prover, slips};
use crate::{
    board::{Alphabet, Board, Size},
    cnf::{
        Cnf, Linear, Numbering, Numbers,
        recognise::{self, Evidence, Fit, Recognised},
    },
    rules::{Puzzle, RuleFault, Rules},
    solve::Deadline,
};

/// How a formula is to be understood.
pub(crate) struct Reading {
    pub rules: Arc<Rules>,
    /// One numbering, or several that only the variant rules or the givens can tell apart.
    pub candidates: Vec<Candidate>,
    /// Whether the file surely has one of them.
    pub is_clear: bool,
    /// A numbering that it fits better than the one named.
    pub evident: Option<Numbering>,
    /// What to say if it is not clear, and none of the candidates makes the file right.
    pub otherwise: Ungraded,
}

pub(crate) struct Candidate {
    pub numbers: Numbers,
    /// Whether it counts columns first, though the units fit as well with rows first.
    pub is_swapped: bool,
}

impl Reading {
    pub fn of(file: &Cnf, rubric: &Rubric, deadline: Deadline) -> Result<Reading, Ungraded> {
        deadline.check()?;
        let evidence = Evidence::gather(file);
        let otherwise = slips::unrecognised(file, &evidence);
        let mut sizes = Vec::new();
        for rules in candidate_rules(rubric, &evidence)? {
            deadline.check()?;
            let found = recognise::in_clauses(&evidence, &rules);
            if found.is_clear {
                sizes = vec![(rules, found)];
                break;
            }
            sizes.push((rules, found));
        }
        let mut of_model = None;
        if rubric.numbering.is_none()
            && !sizes.iter().any(|(_, found)| found.is_clear)
            && let Some((place, cube)) = in_a_model(file, &sizes, deadline.halfway())
        {
            sizes = vec![sizes.swap_remove(place)];
            of_model = Some(cube);
        }
        let score = |(rules, found): &(Rules, Recognised)| match &rubric.numbering {
            Some(named) => fit_of(named, &evidence, rules).map(|fit| fit.score()),
            None => Some(found.fit.score()),
        };
        // The first of equals wins.
        let Some((rules, found)) = sizes.into_iter().rev().max_by_key(score) else {
            return Err(otherwise);
        };

        let (size, mut evident) = (rules.size(), None);
        let (candidates, is_clear) = if let Some(named) = &rubric.numbering {
            let own = fit_of(named, &evidence, &rules).map(|fit| fit.score());
            if found.is_clear
                && Some(found.fit.score()) > own
                && !matches!(named, Numbering::Map(_))
            {
                evident = Some(found.numberings[0].numbering(size));
            }
            let numbers = named.numbers_as_given(size)?;
            (vec![Candidate { numbers, is_swapped: false }], true)
        } else {
            let empty = Board::empty(size);
            let board = if let Givens::Of(board) = &rubric.givens { board } else { &empty };
            let puzzle = Puzzle { rules: &rules, board };
            let is_symmetric = rules.has_only_units() && *board == empty;
            let (cubes, is_clear) = if found.is_clear && is_symmetric {
                (found.numberings[..1].into(), true)
            } else if found.is_clear {
                (turned(&found.numberings, puzzle, &evidence), true)
            } else {
                guesses(&evidence, &found, of_model, puzzle)
            };
            let candidate = |cube: Linear| {
                Some(Candidate {
                    numbers: cube.at(size)?,
                    is_swapped: found.numberings.iter().any(|&tied| cube.is_transpose_of(tied)),
                })
            };
            (cubes.into_iter().unique().filter_map(candidate).collect(), is_clear)
        };
        Ok(Reading { rules: rules.into(), candidates, is_clear, evident, otherwise })
    }
}

fn fit_of(numbering: &Numbering, evidence: &Evidence, rules: &Rules) -> Option<Fit> {
    Some(Fit::of(
        evidence,
        &numbering.numbers_as_given(rules.size()).ok()?,
        &recognise::units_of(rules),
    ))
}

/// The rubric's rules at each size that the file might have, the likeliest first.
fn candidate_rules(rubric: &Rubric, evidence: &Evidence) -> Result<Vec<Rules>, RuleFault> {
    let rules_at = |alphabet: Alphabet| Rules::new(alphabet, rubric.rules.iter().cloned());
    if let Some(alphabet) = named_alphabet(rubric)? {
        return Ok(vec![rules_at(alphabet)?]);
    }
    if let Some(side) = evidence.certain_side() {
        return match Size::new(side).map(|size| rules_at(size.into())) {
            None | Some(Err(RuleFault::NoBoxShape(_))) => Ok(Vec::new()),
            Some(rules) => Ok(vec![rules?]),
        };
    }
    let spelled_out = Size::all().filter(|size| size.cell_count() == evidence.true_unit_count());
    let roomy = Size::all().filter(|size| size.placement_count() <= 2 * evidence.used.len());
    let listed = evidence.usual_length().and_then(Size::new);
    let sizes = listed.into_iter().chain(spelled_out).chain([Size::CLASSIC]).chain(roomy);
    let all = sizes.unique().filter_map(|size| rules_at(size.into()).ok()).collect_vec();
    if all.is_empty() { Ok(vec![rules_at(Size::CLASSIC.into())?]) } else { Ok(all) }
}

/// The size that the rubric fixes, by naming it or through its givens or its map.
fn named_alphabet(rubric: &Rubric) -> Result<Option<Alphabet>, RuleFault> {
    if let Givens::Of(board) = &rubric.givens {
        let alphabet = rubric.alphabet.unwrap_or(board.size().into());
        if alphabet.size() != board.size() {
            return Err(RuleFault::OtherSize(board.size(), alphabet.size()));
        }
        return Ok(Some(alphabet));
    }
    let of_map = match &rubric.numbering {
        Some(Numbering::Map(map)) => Size::all().find(|size| size.placement_count() == map.len()),
        _ => None,
    };
    Ok(rubric.alphabet.or(of_map.map(Alphabet::from)))
}

/// Which ways round a cube is tried. Units look the same transposed or mirrored, but givens and
/// variant rules do not.
///
/// Mirroring is believed only for the givens' sake: a thermometer that runs the wrong way is likelier
/// than digits that are counted backwards.
fn turned(cubes: &[Linear], puzzle: Puzzle, evidence: &Evidence) -> Vec<Linear> {
    if puzzle.board.givens().next().is_none() {
        return cubes.into();
    }
    let keeping = keeping_givens(cubes, puzzle.board, evidence);
    if keeping.is_empty() { cubes.into() } else { keeping }
}

fn keeping_givens(cubes: &[Linear], board: &Board, evidence: &Evidence) -> Vec<Linear> {
    let mirrored = cubes.iter().flat_map(|cube| cube.mirror_images(board.size()));
    let all = cubes.iter().copied().chain(mirrored);
    all.filter(|&cube| evidence.keeps_givens(cube, board)).collect()
}

/// Numberings to try when the rivals show none clearly, and whether something else does.
///
/// A file may leave out what its givens settle, or hide its rivals behind auxiliaries. Then its
/// givens, or a model of it, may still show the numbering.
fn guesses(
    evidence: &Evidence,
    found: &Recognised,
    of_model: Option<Linear>,
    puzzle: Puzzle,
) -> (Vec<Linear>, bool) {
    let (size, board) = (puzzle.size(), puzzle.board);
    let mut cubes = turned(&found.numberings, puzzle, evidence);
    if board.givens().count() >= size.side() {
        let usual = Linear::usual(size).into_iter().flat_map(Linear::permutations).collect_vec();
        if let Some(&cube) = usual.iter().find(|&&cube| evidence.states_givens(cube, board)) {
            return (vec![cube], true);
        }
        cubes.splice(0..0, usual.into_iter().filter(|&cube| evidence.keeps_givens(cube, board)));
    }
    if let Some(cube) = of_model {
        let of_model = turned(&cube.permutations().collect_vec(), puzzle, evidence);
        if evidence.true_unit_count() == size.cell_count() {
            // The file spells out that very grid.
            return (of_model, true);
        }
        cubes.splice(0..0, of_model);
    }
    // A file that says next to nothing would pass for one that is simplified away.
    cubes.retain(|&cube| evidence.mentions_empty_cells(cube, board));
    (cubes, false)
}

/// The first of these sizes at which some model of the file keeps the units, and in which cube.
fn in_a_model(
    file: &Cnf,
    sizes: &[(Rules, Recognised)],
    deadline: Deadline,
) -> Option<(usize, Linear)> {
    if sizes.is_empty() {
        return None;
    }
    let model = Prover::new(file, deadline).settle(&[]).ok()??;
    let literals = file.clauses().flatten().map(|literal| literal.var().positive());
    let true_variables = literals.filter(|&literal| model.satisfies(literal));
    let true_variables = true_variables.map(|literal| literal.index() + 1).collect();
    for (place, (rules, _)) in sizes.iter().enumerate() {
        deadline.check().ok()?;
        let (rules, board) = (&recognise::units_of(rules), &Board::empty(rules.size()));
        if let Some(cube) = recognise::in_model(&true_variables, Puzzle { rules, board }) {
            return Some((place, cube));
        }
    }
    None
}
