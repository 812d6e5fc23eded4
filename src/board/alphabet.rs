use itertools::Itertools;

use super::{Board, Digit, Placement, Size};

const USUAL: [char; Size::LARGEST.side()] = [
    '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J',
    'K', 'L', 'M', 'N', 'O', 'P',
];

/// A size, and the symbols that its digits are written with.
///
/// From a [`Size`] alone, they are `1` to `9` and then `A` to `P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet {
    size: Size,
    symbols: [char; Size::LARGEST.side()],
}

/// Why some symbols cannot stand for the digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AlphabetError {
    /// There are this many, and the size needs another number.
    #[error("there are {0} symbols, and a {1} board needs {side}", side = .1.side())]
    Count(usize, Size),
    /// This one stands twice.
    #[error("{0:?} stands for two digits")]
    Repeated(char),
    /// This one has another meaning in a board's text.
    #[error("{0:?} cannot be a digit; use letters, numerals or _ - * ?")]
    Reserved(char),
}

impl Alphabet {
    /// These symbols, smallest first, for the digits of this size.
    ///
    /// # Errors
    ///
    /// If they are too few or too many, repeat, or include a separator or `.`.
    pub fn new(size: Size, symbols: &str) -> Result<Alphabet, AlphabetError> {
        let is_usable = |symbol: char| symbol.is_alphanumeric() || "_-*?".contains(symbol);
        if symbols.chars().count() != size.side() {
            return Err(AlphabetError::Count(symbols.chars().count(), size));
        } else if let Some(symbol) = symbols.chars().duplicates().next() {
            return Err(AlphabetError::Repeated(symbol));
        } else if let Some(symbol) = symbols.chars().find(|&symbol| !is_usable(symbol)) {
            return Err(AlphabetError::Reserved(symbol));
        }
        let mut alphabet = Alphabet::from(size);
        alphabet.symbols.iter_mut().set_from(symbols.chars());
        Ok(alphabet)
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the symbols are the usual ones, so that a digit may also be written as a number.
    pub fn is_usual(&self) -> bool {
        self.symbols == USUAL
    }

    /// The digit that a symbol stands for. Case counts only between symbols that differ in no more.
    pub fn digit(&self, symbol: char) -> Option<Digit> {
        let symbols = &self.symbols[..self.size.side()];
        let in_any_case = || symbols.iter().position(|own| own.eq_ignore_ascii_case(&symbol));
        symbols.iter().position(|&own| own == symbol).or_else(in_any_case).map(Digit::from_index)
    }

    /// The symbol of a cell in packed text.
    pub fn symbol(&self, digit: Option<Digit>) -> char {
        digit.map_or('.', |digit| self.symbols[digit.index()])
    }

    /// A digit in a sentence or a drawing: its number, or its symbol if they are not the usual ones.
    pub fn name(&self, digit: Digit) -> String {
        if self.is_usual() { digit.to_string() } else { self.symbol(Some(digit)).into() }
    }

    /// A placement in a sentence: `r1c1=3`.
    pub fn placement(&self, Placement { cell, digit }: Placement) -> String {
        format!("{cell}={}", self.name(digit))
    }

    /// A symbol for each cell, in reading order.
    pub fn packed(&self, board: &Board) -> String {
        self.spell(board.digits())
    }

    /// A string of symbols for each row.
    pub fn rows(&self, board: &Board) -> Vec<String> {
        board.digits().chunks(board.size().side()).map(|row| self.spell(row)).collect()
    }

    fn spell(&self, digits: &[Option<Digit>]) -> String {
        // Going by bytes is several times as fast, and the usual symbols allow it.
        let bytes = || digits.iter().map(|&digit| self.symbol(digit) as u8).collect();
        let in_ascii = self.is_usual().then(|| String::from_utf8(bytes()).ok()).flatten();
        in_ascii.unwrap_or_else(|| digits.iter().map(|&digit| self.symbol(digit)).collect())
    }
}

impl From<Size> for Alphabet {
    fn from(size: Size) -> Alphabet {
        Alphabet { size, symbols: USUAL }
    }
}
