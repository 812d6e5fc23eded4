//! Proposing cubes. Rivals lie along a stride, so the strides are the commonest distances between
//! rivals.

use std::cmp::Reverse;

use itertools::Itertools;

use super::evidence::Evidence;
use crate::{board::Size, cnf::Linear};

/// How many strides are combined.
const MOST_STRIDES: usize = 5;

/// How many cubes are proposed.
const MOST_CUBES: usize = 3;

/// The cubes that hold most of the file's likely placements. Their strides are largest first.
pub(super) fn propose(evidence: &Evidence, size: Size) -> Vec<Linear> {
    let Evidence { used, listed, .. } = evidence;
    let likely = if 2 * listed.len() >= size.placement_count() { listed } else { used };
    let side = size.side() as i64;
    let triples = common_strides(evidence, likely, side).into_iter().array_combinations();
    let mut cubes = Vec::new();
    for mut strides in triples.chain(spanning_strides(likely, side)) {
        strides.sort_by_key(|&stride| Reverse(stride));
        let extent = (side - 1) * strides.iter().sum::<i64>();
        // A slip may have added a variable at either end, or lost one.
        let firsts = likely.iter().take(2).chain(used.first()).map(|&first| first as i64);
        let lasts = likely.iter().rev().take(2).chain(used.last()).map(|&last| last as i64);
        for first in firsts.chain(lasts.map(|last| last - extent)) {
            if first >= 0 {
                cubes.push(Linear { first, strides });
            }
        }
    }
    let mut is_likely = vec![false; used.last().map_or(0, |last| last + 1)];
    for &variable in likely {
        is_likely[variable] = true;
    }
    let held = |cube: &Linear| {
        let mut unmet = is_likely.clone();
        let meets = |&number: &i64| unmet.get_mut(number as usize).is_some_and(std::mem::take);
        Reverse(cube.numbers(size).into_iter().filter(meets).count())
    };
    cubes.into_iter().unique().sorted_by_cached_key(held).take(MOST_CUBES).collect()
}

/// The cube whose cells are exactly some of the file's lists, if a stride of it is too short, so
/// that placements share variables. Rivals show little then, as each variable has those of several.
pub(super) fn overlapping(evidence: &Evidence, size: Size) -> Option<Linear> {
    let lists = evidence.lists.iter().filter(|list| list.len() == size.side());
    let by_stride = lists.into_group_map_by(|list| (list[1] - list[0]) as i64);
    for (stride, lists) in by_stride.into_iter().sorted() {
        let numbers = lists.into_iter().flatten().copied().sorted().collect_vec();
        if numbers.len() != size.placement_count()
            || numbers.iter().dedup().count() == numbers.len()
        {
            continue;
        }
        let Some(mut strides) = spanning_strides(&numbers, size.side() as i64) else { continue };
        // The lists are taken for cells, so their stride is that of the digits.
        strides.sort_by_key(|&own| (own == stride, Reverse(own)));
        let cube = Linear { first: numbers[0] as i64, strides };
        if cube.numbers(size).into_iter().sorted().eq(numbers.iter().map(|&number| number as i64)) {
            return Some(cube);
        }
    }
    None
}

/// The commonest distances between rivals, less those that are a few steps of another.
fn common_strides(evidence: &Evidence, likely: &[usize], side: i64) -> Vec<i64> {
    let is_likely = |variable: &usize| likely.binary_search(variable).is_ok();
    let mut distances = Vec::new();
    for (&variable, rivals) in evidence.samples.iter().filter(|(variable, _)| is_likely(variable)) {
        for rival in rivals.iter().copied().filter(is_likely) {
            distances.push(rival.abs_diff(variable) as i64);
        }
    }
    let by_count = |&(distance, count): &(i64, usize)| (Reverse(count), distance);
    let ranked = distances.into_iter().counts().into_iter().sorted_by_key(by_count);
    let mut strides: Vec<(i64, usize)> = Vec::new();
    for (distance, count) in ranked.take(6 * side as usize).sorted() {
        let leads_there = |&(stride, often): &(i64, usize)| {
            distance % stride == 0 && distance / stride < side && 4 * often >= 3 * count
        };
        if !strides.iter().any(leads_there) {
            strides.push((distance, count));
        }
    }
    strides.sort_by_key(by_count);
    strides.iter().map(|&(stride, _)| stride).take(MOST_STRIDES).collect()
}

/// The strides of these sorted numbers, if they are a cube. Each stride leads to the first number
/// that the strides before it do not reach. This needs no rivals.
fn spanning_strides(numbers: &[usize], side: i64) -> Option<[i64; 3]> {
    let offsets = numbers.iter().map(|&number| (number - numbers[0]) as i64);
    let (mut reached, mut strides) = (vec![0], [0; 3]);
    for stride in &mut strides {
        let mut unmatched = reached.iter().peekable();
        *stride = offsets.clone().find(|offset| unmatched.next_if_eq(&offset).is_none())?;
        let steps = reached.iter().cartesian_product(0..side);
        reached = steps.map(|(start, steps)| start + steps * *stride).sorted().collect();
    }
    Some(strides)
}
