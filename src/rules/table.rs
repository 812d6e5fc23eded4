//! The table of rules. A rule is one row here, and nothing anywhere else.
//!
//! A row says what its line holds, what it means, how it is drawn, and which constraints it stands
//! for. Reading a line, the words in errors, the help and the samples all come from the rows.

use itertools::Itertools;

use super::{
    Colour, Drawing, LineEnd, Rule, RuleFault, RuleKind, RuleLine,
    builder::Builder,
    complement,
    kind::Part::{self, Cell, Cells, Digits, Literals, Number, Sides, Tuples, Walk},
    remainder::Remainder,
    sample::Shape,
};
use crate::board::{self, Placement, Size};

const TOTAL: Part = Number { name: "TOTAL", example: "a total, such as 15" };

/// The steps, down and across, to the later cells that share a side with a cell.
const BESIDE: &[(usize, isize)] = &[(0, 1), (1, 0)];

pub(super) static TABLE: &[RuleKind] = &[
    RuleKind {
        word: "diagonal",
        means: "No digit repeats on either long diagonal.",
        drawing: Drawing::Diagonals,
        constraints: |_, out| {
            let side = out.size.side();
            let falling = (0..side).map(|step| board::Cell::at(step, step));
            let rising = (0..side).map(|step| board::Cell::at(step, side - 1 - step));
            out.all_different(&falling.collect_vec());
            out.all_different(&rising.collect_vec());
        },
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "windoku",
        means: "No digit repeats in the 3x3 blocks that start at r2c2, r2c6, r6c2 and r6c6.",
        fault_at: |size| (size != Size::CLASSIC).then_some(RuleFault::Windoku(size)),
        drawing: Drawing::Regions,
        constraints: |_, out| {
            for (top, left) in [(1, 1), (1, 5), (5, 1), (5, 5)] {
                let block = (0..9).map(|at| board::Cell::at(top + at / 3, left + at % 3));
                out.all_different(&block.collect_vec());
            }
        },
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "anti-knight",
        means: "Cells that are a knight's move apart differ.",
        constraints: |_, out| {
            for pair in out.pairs_apart(&[(1, -2), (1, 2), (2, -1), (2, 1)]) {
                out.all_different(&pair);
            }
        },
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "anti-king",
        means: "Cells that are a king's move apart differ.",
        constraints: |_, out| {
            for pair in out.pairs_apart(&[(1, -1), (1, 1)]) {
                out.all_different(&pair);
            }
            // Cells that share a side differ already, unless their row or column is dropped.
            for pair in out.pairs_apart(BESIDE) {
                if !out.share_a_unit(&pair) {
                    out.all_different(&pair);
                }
            }
        },
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "non-consecutive",
        means: "Cells that share a side do not differ by one, even where there is a dot.",
        constraints: |_, out| out.relation(out.pairs_apart(BESIDE), |a, b| !are_consecutive(a, b)),
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "all-dots",
        means: "Cells that share a side are neither consecutive nor double, unless a line says so.",
        constraints: |_, out| {
            let is_dot = |rule: &Rule| matches!(rule, Rule::Consecutive(_) | Rule::Double(_));
            let pairs = out.unmarked(out.pairs_apart(BESIDE), is_dot);
            out.relation(pairs, |a, b| !are_consecutive(a, b) && !are_double(a, b));
        },
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "all-xv",
        means: "Cells that share a side add up to neither 5 nor 10, unless a sum line says so.",
        constraints: |_, out| {
            let is_x_or_v = |rule: &Rule| matches!(rule, Rule::Sum(5 | 10, _));
            let pairs = out.unmarked(out.pairs_apart(BESIDE), is_x_or_v);
            out.relation(pairs, |a, b| a + b != 5 && a + b != 10);
        },
        ..RuleKind::PLAIN
    },
    RuleKind { word: "no-boxes", means: "The board has no boxes.", ..RuleKind::PLAIN },
    RuleKind {
        word: "different",
        takes: &[Cells { least: 1 }],
        means: "No digit repeats in these cells.",
        drawing: Drawing::Regions,
        sample: Some(Shape::Bend),
        constraints: |line, out| out.all_different(line.cells()),
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "equal",
        takes: &[Cells { least: 1 }],
        means: "The cells hold the same digit.",
        drawing: Drawing::Letter,
        sample: Some(Shape::Scattered),
        constraints: |line, out| out.relation(line.steps(), |a, b| a == b),
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "cage",
        takes: &[TOTAL, Cells { least: 1 }],
        means: "The cells differ, and add up to the total.",
        drawing: Drawing::Cage,
        sample: Some(Shape::Bend),
        constraints: |line, out| {
            out.all_different(line.cells());
            out.sum(line.cells(), &[], line.number());
        },
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "sum",
        takes: &[TOTAL, Cells { least: 1 }],
        means: "The cells add up to the total. A digit may repeat.",
        drawing: Drawing::Total,
        sample: Some(Shape::Bend),
        constraints: |line, out| out.sum(line.cells(), &[], line.number()),
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "arrow",
        takes: &[Cells { least: 2 }],
        means: "The first cell is the sum of the others.",
        drawing: Drawing::line(Colour::Grey, LineEnd::Circle, LineEnd::Arrowhead),
        sample: Some(Shape::Bend),
        constraints: |line, out| out.sum(&line.cells()[1..], &line.cells()[..1], 0),
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "equal-sums",
        takes: &[Sides],
        means: "Every side has the same total. A cell may be on several sides.",
        sample: Some(Shape::Bend),
        constraints: |line, out| out.equal_sums(line.sides()),
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "thermo",
        takes: &[Cells { least: 1 }],
        means: "Each cell is larger than the one before it.",
        drawing: Drawing::line(Colour::Grey, LineEnd::Bulb, LineEnd::Plain),
        sample: Some(Shape::Path),
        constraints: |line, out| out.relation(line.steps(), |a, b| a < b),
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "whisper",
        takes: &[Number { name: "GAP", example: "a gap, such as 5" }, Walk],
        means: "Each cell differs from the next by at least the gap.",
        drawing: Drawing::Steps(Colour::Green),
        sample: Some(Shape::Path),
        constraints: |line, out| {
            let gap = line.number();
            out.relation(line.steps(), |a, b| a.abs_diff(b) >= gap);
        },
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "renban",
        takes: &[Cells { least: 1 }],
        means: "The cells hold consecutive digits, each once, in any order.",
        drawing: Drawing::line(Colour::Purple, LineEnd::Plain, LineEnd::Plain),
        sample: Some(Shape::Bend),
        constraints: renban,
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "between",
        takes: &[Cells { least: 3 }],
        means: "Each inner cell lies strictly between the first cell and the last.",
        drawing: Drawing::line(Colour::Blue, LineEnd::Circle, LineEnd::Circle),
        sample: Some(Shape::Path),
        constraints: between,
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "consecutive",
        takes: &[Cell, Cell],
        means: "The two cells differ by one.",
        drawing: Drawing::Dot(Colour::White),
        sample: Some(Shape::Neighbours),
        constraints: |line, out| out.relation(line.steps(), are_consecutive),
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "double",
        takes: &[Cell, Cell],
        means: "One cell is twice the other.",
        drawing: Drawing::Dot(Colour::Black),
        sample: Some(Shape::Neighbours),
        constraints: |line, out| out.relation(line.steps(), are_double),
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "sandwich",
        takes: &[TOTAL, Cells { least: 1 }],
        means: "1 and N are each there once, and the cells between them add up to the total.",
        drawing: Drawing::Outside(LineEnd::Plain),
        sample: Some(Shape::Across),
        constraints: sandwich,
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "skyscraper",
        takes: &[Number { name: "COUNT", example: "a count, such as 3" }, Cells { least: 1 }],
        means: "This many cells are larger than every cell before them.",
        drawing: Drawing::Outside(LineEnd::Arrowhead),
        sample: Some(Shape::Across),
        constraints: skyscraper,
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "x-sum",
        takes: &[TOTAL, Cells { least: 1 }],
        means: "If the first cell holds x, the first x cells add up to the total.",
        drawing: Drawing::Outside(LineEnd::Circle),
        sample: Some(Shape::Across),
        constraints: x_sum,
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "contains",
        takes: &[Digits, Cells { least: 1 }],
        means: "These digits are among the cells, at least as often as they are listed.",
        drawing: Drawing::Quadruple,
        sample: Some(Shape::Block),
        constraints: contains,
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "one-of",
        takes: &[Cell, Digits],
        means: "The cell holds one of these digits.",
        drawing: Drawing::Parity,
        sample: Some(Shape::Single),
        constraints: |line, out| {
            let cell = line.cells()[0];
            out.clause(line.digits().map(|digit| Placement { cell, digit }.into()));
        },
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "table",
        takes: &[Cells { least: 1 }, Tuples],
        means: "The cells hold one of these tuples, as in: table r1c1 r2c2 1 2, 2 4",
        sample: Some(Shape::Scattered),
        constraints: table,
        ..RuleKind::PLAIN
    },
    RuleKind {
        word: "clause",
        takes: &[Literals],
        means: "At least one literal holds, as in: clause r1c1=3 -r2c2=4",
        sample: Some(Shape::Scattered),
        constraints: |line, out| out.clause(line.conditions()),
        ..RuleKind::PLAIN
    },
];

fn are_consecutive(a: u32, b: u32) -> bool {
    a.abs_diff(b) == 1
}

fn are_double(a: u32, b: u32) -> bool {
    a == 2 * b || b == 2 * a
}

fn renban(line: &RuleLine, out: &mut Builder) {
    let (cells, digits) = (line.cells(), out.size.digits().collect_vec());
    let runs = digits.windows(cells.len()).map(|run| run.iter().copied().collect());
    out.combination(cells, runs.collect());
    // Redundant, but on a short line it halves the search: any two of the digits are close.
    if cells.len() <= 4 {
        let pairs = cells.iter().tuple_combinations().map(|(&a, &b)| [a, b]);
        out.relation(pairs, |a, b| (1..cells.len() as u32).contains(&a.abs_diff(b)));
    }
}

/// The two ends are read first, and the state is their digits, or 0 for one that is still to come.
fn between(line: &RuleLine, out: &mut Builder) {
    let mut cells = line.cells().to_vec();
    cells[1..].rotate_right(1);
    let step = |&(low, high): &(u32, u32), digit: u32| match (low, high) {
        (0, _) => Some((digit, 0)),
        (end, 0) => Some((end.min(digit), end.max(digit))),
        _ => (low < digit && digit < high).then_some((low, high)),
    };
    out.diagram(&cells, (0, 0), step, |_| true);
}

/// The state says whether 1 has been read, whether N has, and what is left of the total.
fn sandwich(line: &RuleLine, out: &mut Builder) {
    let largest = out.size.side() as u32;
    let step = |&(has_one, has_largest, rest): &(bool, bool, Remainder), digit: u32| {
        let is_inside = has_one != has_largest;
        if digit != 1 && digit != largest {
            Some((has_one, has_largest, if is_inside { rest.less(digit)? } else { rest }))
        } else if (digit == 1 && has_one) || (digit == largest && has_largest) {
            None
        } else if is_inside {
            rest.is_zero().then_some((true, true, rest))
        } else {
            Some((digit == 1, digit == largest, rest))
        }
    };
    let start = (false, false, out.remainder(line.number(), line.cells()));
    out.diagram(line.cells(), start, step, |&(has_one, has_largest, _)| has_one && has_largest);
    complement::imply_outside_sandwich(line, out);
}

/// The state is the largest digit so far, and how many cells were the largest when they were read.
fn skyscraper(line: &RuleLine, out: &mut Builder) {
    let count = line.number();
    let step = |&(tallest, seen): &(u32, u32), digit: u32| {
        if digit > tallest { Some((digit, seen + 1)) } else { Some((tallest, seen)) }
    };
    out.diagram(line.cells(), (0, 0), step, |&(_, seen)| seen == count);
}

/// The state is how many cells are still to be added, once that is known, and what they must make.
fn x_sum(line: &RuleLine, out: &mut Builder) {
    let step = |&(count, rest): &(Option<u32>, Remainder), digit: u32| match count.unwrap_or(digit)
    {
        0 => rest.is_zero().then_some((count, rest)),
        count => Some((Some(count - 1), rest.less(digit)?)),
    };
    let start = (None, out.remainder(line.number(), line.cells()));
    out.diagram(line.cells(), start, step, |&(count, rest)| count == Some(0) && rest.is_zero());
    complement::imply_beyond_x_sum(line, out);
}

/// The state is how often each digit is still to be found, and how many cells are left for others.
fn contains(line: &RuleLine, out: &mut Builder) {
    let mut wanted = [0_u32; Size::LARGEST.side() + 1];
    for digit in line.digits() {
        wanted[usize::from(digit.value())] += 1;
    }
    let spare = line.cells().len().saturating_sub(line.digits().count());
    let step = |&(mut wanted, spare): &([u32; Size::LARGEST.side() + 1], usize), digit: u32| {
        if wanted[digit as usize] > 0 {
            wanted[digit as usize] -= 1;
            Some((wanted, spare))
        } else {
            Some((wanted, spare.checked_sub(1)?))
        }
    };
    out.diagram(line.cells(), (wanted, spare), step, |(wanted, _)| wanted.iter().all(|&n| n == 0));
}

/// With the tuples sorted, those that start with the digits read so far stand together. The state
/// is the number of digits read, and where those tuples start and end.
fn table(line: &RuleLine, out: &mut Builder) {
    let digits = line.digits().map(|digit| u32::from(digit.value())).collect_vec();
    let tuples = digits.chunks(line.cells().len()).sorted().collect_vec();
    let step = |&(read, start, end): &(usize, usize, usize), digit: u32| {
        let fitting = &tuples[start..end];
        let smaller = fitting.partition_point(|tuple| tuple[read] < digit);
        let no_larger = fitting.partition_point(|tuple| tuple[read] <= digit);
        (smaller < no_larger).then_some((read + 1, start + smaller, start + no_larger))
    };
    out.diagram(line.cells(), (0, 0, tuples.len()), step, |_| true);
}
