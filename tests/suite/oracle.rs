//! An independent solver for any size and rules: plain backtracking, sharing no code with the crate.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};

/// The cells in reading order, with 0 for an empty one.
pub type Cells = Vec<u8>;

const SYMBOLS: &str = ".123456789ABCDEFGHIJKLMNOP";

pub fn text(cells: &Cells) -> String {
    cells.iter().map(|&digit| char::from(SYMBOLS.as_bytes()[usize::from(digit)])).collect()
}

pub fn parse(text: &str) -> Cells {
    text.chars().map(|symbol| SYMBOLS.find(symbol).unwrap() as u8).collect()
}

pub static CLASSIC: LazyLock<Oracle> = LazyLock::new(|| Oracle::new(9, &[]));

/// Some cells, and whether their digits are allowed. It is asked once they are all filled.
type Test = (Vec<usize>, Box<dyn Fn(&[i32]) -> bool + Send + Sync>);

pub struct Oracle {
    pub side: usize,
    /// Sets of cells in which no digit repeats.
    pub regions: Vec<Vec<usize>>,
    tests: Vec<Test>,
}

impl Oracle {
    /// The rules are well-formed lines of a rules file, with no runs of cells.
    pub fn new(side: usize, rules: &[String]) -> Oracle {
        let height = (1..=side)
            .rfind(|height| height * height <= side && side.is_multiple_of(*height))
            .unwrap();
        let kinds = if rules.iter().any(|rule| rule == "no-boxes") { 2 } else { 3 };
        let unit = |kind: usize, cell: usize| {
            [
                cell / side,
                cell % side,
                cell / side / height * height + cell % side / (side / height),
            ][kind]
        };
        let regions = iproduct!(0..kinds, 0..side).map(|(kind, number)| {
            (0..side * side).filter(|&cell| unit(kind, cell) == number).collect()
        });
        let mut oracle = Oracle { side, regions: regions.collect(), tests: Vec::new() };
        rules.iter().for_each(|rule| oracle.add(rule, rules));
        oracle
    }

    fn add(&mut self, rule: &str, all: &[String]) {
        let side = self.side;
        let words = rule.split([' ', ',']).filter(|word| !word.is_empty()).collect_vec();
        let numbers = |word: &str| {
            word.split(['-', 'r', 'c', '=']).flat_map(str::parse::<usize>).collect_vec()
        };
        let of_words = words[1..].iter().map(|word| numbers(word)).collect_vec();
        let cells = of_words
            .iter()
            .filter(|own| own.len() > 1)
            .map(|own| (own[0] - 1) * side + own[1] - 1)
            .collect_vec();
        let plain =
            of_words.iter().filter(|own| own.len() == 1).map(|own| own[0] as i32).collect_vec();
        let apart = |steps: &[(usize, usize)]| {
            let distance = |pair: &Vec<usize>| {
                (
                    (pair[0] / side).abs_diff(pair[1] / side),
                    (pair[0] % side).abs_diff(pair[1] % side),
                )
            };
            (0..side * side)
                .combinations(2)
                .filter(|pair| steps.contains(&distance(pair)))
                .collect_vec()
        };
        let unmarked = |marks: [&str; 2]| {
            let name = |cell: usize| format!("r{}c{}", cell / side + 1, cell % side + 1);
            let is_marked = |pair: &Vec<usize>| {
                iproduct!(marks, [(pair[0], pair[1]), (pair[1], pair[0])])
                    .any(|(mark, (a, b))| all.contains(&format!("{mark} {} {}", name(a), name(b))))
            };
            apart(&[(0, 1), (1, 0)]).into_iter().filter(|pair| !is_marked(pair)).collect_vec()
        };
        if matches!(words[0], "different" | "cage" | "renban") {
            self.regions.push(cells.clone());
        }
        match words[0] {
            "no-boxes" | "different" => {}
            "diagonal" => self.regions.extend([
                (0..side).map(|i| i * (side + 1)).collect(),
                (1..=side).map(|i| i * (side - 1)).collect(),
            ]),
            "windoku" => self.regions.extend(
                [10, 14, 46, 50].map(|first| (0..9).map(|i| first + 9 * (i / 3) + i % 3).collect()),
            ),
            "anti-knight" => self.regions.extend(apart(&[(1, 2), (2, 1)])),
            "anti-king" => self.regions.extend(apart(&[(0, 1), (1, 0), (1, 1)])),
            "non-consecutive" => apart(&[(0, 1), (1, 0)])
                .into_iter()
                .for_each(|pair| self.require(pair, |d| (d[0] - d[1]).abs() != 1)),
            "cage" | "sum" => self.require(cells, move |d| d.iter().sum::<i32>() == plain[0]),
            "arrow" => self.require(cells, |d| d[0] == d[1..].iter().sum::<i32>()),
            "thermo" => {
                cells.windows(2).for_each(|pair| self.require(pair.into(), |d| d[0] < d[1]))
            }
            "consecutive" => self.require(cells, |d| (d[0] - d[1]).abs() == 1),
            "double" => self.require(cells, |d| d[0] == 2 * d[1] || d[1] == 2 * d[0]),
            "one-of" => self.require(cells, move |d| plain.contains(&d[0])),
            "clause" => {
                let literals = words[1..]
                    .iter()
                    .map(|word| (numbers(word)[2] as i32, !word.starts_with('-')))
                    .collect_vec();
                self.require(cells, move |d| {
                    d.iter().zip(&literals).any(|(own, (digit, holds))| (own == digit) == *holds)
                })
            }
            "all-dots" => {
                for pair in unmarked(["consecutive", "double"]) {
                    self.require(pair, |d| {
                        (d[0] - d[1]).abs() != 1 && d[0] != 2 * d[1] && d[1] != 2 * d[0]
                    });
                }
            }
            "all-xv" => {
                for pair in unmarked(["sum 5", "sum 10"]) {
                    self.require(pair, |d| ![5, 10].contains(&(d[0] + d[1])));
                }
            }
            "whisper" => {
                let gap = plain[0];
                for pair in cells.windows(2) {
                    self.require(pair.into(), move |d| (d[0] - d[1]).abs() >= gap);
                }
            }
            "renban" => {
                self.require(cells, |d| d.iter().sorted().tuple_windows().all(|(a, b)| a + 1 == *b))
            }
            "equal" => self.require(cells, |d| d.iter().all_equal()),
            "between" => self.require(cells, |d| {
                let [first, inner @ .., last] = d else { unreachable!() };
                inner.iter().all(|digit| (digit - first) * (last - digit) > 0)
            }),
            "contains" => self.require(cells, move |d| {
                let held = d.iter().counts();
                plain.iter().counts().iter().all(|(digit, count)| held.get(digit) >= Some(count))
            }),
            "equal-sums" => {
                let sides = words[1..].split(|&word| word == "=").map(<[_]>::len).collect_vec();
                self.require(cells, move |d| {
                    let mut digits = d.iter();
                    sides
                        .iter()
                        .map(|&length| digits.by_ref().take(length).sum::<i32>())
                        .all_equal()
                })
            }
            "sandwich" => self.require(cells, move |d| {
                let crusts = d.iter().positions(|&digit| digit == 1 || digit == side as i32);
                crusts.collect_tuple().is_some_and(|(a, b)| {
                    d[a] != d[b] && d[a + 1..b].iter().sum::<i32>() == plain[0]
                })
            }),
            "skyscraper" => self.require(cells, move |d| {
                let seen = (0..d.len()).filter(|&at| d[..at].iter().all(|&before| before < d[at]));
                seen.count() as i32 == plain[0]
            }),
            "x-sum" => self.require(cells, move |d| {
                d.get(..d[0] as usize).is_some_and(|first| first.iter().sum::<i32>() == plain[0])
            }),
            "table" => self.require(cells, move |d| plain.chunks(d.len()).contains(&d)),
            word => panic!("{word} is no rule"),
        }
    }

    fn require(
        &mut self,
        cells: Vec<usize>,
        test: impl Fn(&[i32]) -> bool + Send + Sync + 'static,
    ) {
        self.tests.push((cells, Box::new(test)));
    }

    /// For each cell, a bit for each digit that the digits of the other cells rule out.
    fn taken(&self, cells: &Cells) -> Vec<u32> {
        let mut taken = vec![0; cells.len()];
        for region in &self.regions {
            let (once, twice) = region
                .iter()
                .map(|&cell| 1_u32 << cells[cell])
                .fold((0, 0), |(once, twice), bit| (once | bit, twice | (once & bit)));
            region.iter().for_each(|&cell| taken[cell] |= (once & !(1 << cells[cell])) | twice);
        }
        for (own, test) in &self.tests {
            let Ok(last) = own.iter().filter(|&&cell| cells[cell] == 0).unique().at_most_one()
            else {
                continue;
            };
            let last = *last.unwrap_or(&own[0]);
            for digit in 1..=self.side as u8 {
                let digits = own
                    .iter()
                    .map(|&cell| i32::from(if cell == last { digit } else { cells[cell] }));
                taken[last] |= u32::from(!test(&digits.collect_vec())) << digit;
            }
        }
        taken
    }

    pub fn breaks_a_rule(&self, cells: &Cells) -> bool {
        cells
            .iter()
            .zip(self.taken(cells))
            .any(|(&digit, taken)| digit != 0 && taken >> digit & 1 == 1)
    }

    /// Branches on the cell, or the digit of a full region, with the fewest options.
    fn search(&self, cells: Cells) -> Option<Cells> {
        let (taken, digits) = (self.taken(&cells), 1..=self.side as u8);
        let fits = |&(cell, digit): &(usize, u8)| cells[cell] == 0 && taken[cell] >> digit & 1 == 0;
        let by_cell = cells
            .iter()
            .positions(|&digit| digit == 0)
            .map(|cell| digits.clone().map(|digit| (cell, digit)).filter(fits).collect_vec());
        let full = self.regions.iter().filter(|region| region.len() == self.side);
        let missing = iproduct!(full, digits.clone())
            .filter(|(region, digit)| region.iter().all(|&cell| cells[cell] != *digit));
        let by_region = missing.map(|(region, digit)| {
            region.iter().map(|&cell| (cell, digit)).filter(fits).collect_vec()
        });
        match by_cell
            .chain(by_region)
            .take_while_inclusive(|options| options.len() > 1)
            .min_by_key(Vec::len)
        {
            None => Some(cells),
            Some(options) => {
                options.into_iter().find_map(|(cell, digit)| self.search(with(&cells, cell, digit)))
            }
        }
    }

    pub fn any_completion(&self, cells: &Cells) -> Option<Cells> {
        if self.breaks_a_rule(cells) { None } else { self.search(cells.clone()) }
    }

    pub fn has_completion(&self, cells: &Cells) -> bool {
        self.any_completion(cells).is_some()
    }

    /// The first `limit` completions, smallest first.
    pub fn completions(&self, cells: &Cells, limit: usize) -> Vec<Cells> {
        self.any_completion(cells).map_or(Vec::new(), |known| self.list(cells, &known, limit))
    }

    /// `known` is a completion, which spares searching again along its own digits.
    fn list(&self, cells: &Cells, known: &Cells, limit: usize) -> Vec<Cells> {
        let Some(cell) = cells.iter().position(|&digit| digit == 0) else {
            return vec![cells.clone()];
        };
        let mut found = Vec::new();
        for digit in 1..=self.side as u8 {
            let (next, room) = (with(cells, cell, digit), limit - found.len());
            if room > 0 {
                found.extend(if digit == known[cell] {
                    self.list(&next, known, room)
                } else {
                    self.completions(&next, room)
                });
            }
        }
        found
    }
}

pub fn with(cells: &Cells, cell: usize, digit: u8) -> Cells {
    let mut cells = cells.clone();
    cells[cell] = digit;
    cells
}
