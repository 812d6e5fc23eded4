//! The placements that are still possible, and the singles that follow from them.

use super::{
    Contradiction,
    cells::{self, ALL, Cells, PEERS},
    locked,
};
use crate::board::{
    Board, Cell, Placement,
    sets::{self, Digits},
};

/// The candidates of a classic board.
#[derive(Clone, Copy)]
pub(crate) struct Bitboards {
    /// For each digit, the cells that may hold it.
    cells: [Cells; 9],
    /// `cells` as each was last narrowed, so that a digit that has not changed is skipped.
    narrowed: [Cells; 9],
    /// The cells whose digit has been removed from their peers.
    settled: Cells,
}

impl Bitboards {
    /// What the givens leave, before any propagation.
    pub fn new(board: &Board) -> Bitboards {
        let mut holding: [Cells; 10] = [0; 10];
        for (index, digit) in board.digits().iter().enumerate() {
            holding[digit.map_or(0, |digit| usize::from(digit.value()))] |= 1 << index;
        }
        let [empty, given @ ..] = holding;
        Bitboards { cells: given.map(|cells| cells | empty), narrowed: [ALL; 9], settled: 0 }
    }

    /// Whether the placement is open or certain.
    pub fn has(&self, Placement { cell, digit }: Placement) -> bool {
        self.cells[digit.index()] & cells::only(cell) != 0
    }

    /// Whether the placement is possible but not certain.
    pub fn is_open(&self, Placement { cell, digit }: Placement) -> bool {
        self.cells[digit.index()] & !self.settled & cells::only(cell) != 0
    }

    /// Whether every cell is settled.
    pub fn is_complete(&self) -> bool {
        self.settled == ALL
    }

    pub fn open_count(&self) -> usize {
        (ALL & !self.settled).count_ones() as usize
    }

    /// The cells that are not settled, in reading order, each with its digits.
    pub fn open_cells(&self) -> impl Iterator<Item = (Cell, Digits)> {
        cells::each(ALL & !self.settled).map(|cell| {
            let has = |cells: &Cells| u32::from(cells & cells::only(cell) != 0);
            (
                cell,
                Digits::from_bits(
                    self.cells.iter().rev().fold(0, |digits, cells| digits << 1 | has(cells)),
                ),
            )
        })
    }

    /// The first open cell that has two digits left, or else the first.
    pub fn narrowest(&self) -> Option<Cell> {
        let (_, _, thrice) = self.cells.iter().fold((0, 0, 0), |(once, twice, thrice), cells| {
            (once | cells, twice | once & cells, thrice | twice & cells)
        });
        let open = ALL & !self.settled;
        cells::each(open & !thrice).chain(cells::each(open)).next()
    }

    /// The board of the cells that are certain.
    pub fn settled(&self) -> Board {
        let mut values = [0; 81];
        for (value, cells) in (1..).zip(self.cells) {
            sets::ones(cells & self.settled).for_each(|cell| values[cell] = value);
        }
        Board::from_values(super::SIZE, &values)
    }

    /// Records that a placement holds. Propagate afterwards.
    pub fn place(&mut self, Placement { cell, digit }: Placement) {
        self.reserve(cells::only(cell), digit.index());
    }

    /// Records that a placement does not hold. Propagate afterwards.
    pub fn remove(&mut self, Placement { cell, digit }: Placement) {
        self.cells[digit.index()] &= !cells::only(cell);
    }

    /// Takes cells away from every other digit.
    fn reserve(&mut self, reserved: Cells, digit: usize) {
        let own = self.cells[digit];
        self.cells.iter_mut().for_each(|cells| *cells &= !reserved);
        self.cells[digit] = own;
    }

    /// Applies naked singles, hidden singles and locked candidates until none removes anything.
    ///
    /// Afterwards each group has either one settled placement or at least two open ones.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        loop {
            self.settle_naked_singles()?;
            if self.cells == self.narrowed {
                return Ok(());
            }
            for digit in 0..9 {
                if self.cells[digit] != self.narrowed[digit] {
                    self.settle_hidden_singles(digit)?;
                }
            }
        }
    }

    /// *Naked single*: a cell that is in only one digit's set has that digit, and its peers do not.
    fn settle_naked_singles(&mut self) -> Result<(), Contradiction> {
        let (mut once, mut twice) = (0, 0);
        for cells in self.cells {
            twice |= once & cells;
            once |= cells;
        }
        if once != ALL {
            return Err(Contradiction);
        }
        let singles = ALL & !twice & !self.settled;
        self.settled |= singles;
        let peers = &*PEERS;
        for own in &mut self.cells {
            for cell in sets::ones(*own & singles) {
                *own &= !peers[cell];
            }
        }
        Ok(())
    }

    /// *Hidden single*: a cell that is a digit's last in its row has that digit, and no other.
    fn settle_hidden_singles(&mut self, digit: usize) -> Result<(), Contradiction> {
        let left = locked::narrow(self.cells[digit]);
        if left == 0 {
            return Err(Contradiction);
        }
        (self.cells[digit], self.narrowed[digit]) = (left, left);
        let singles = locked::singles(left) & !self.settled;
        self.settled |= singles;
        self.reserve(singles, digit);
        Ok(())
    }
}
