//! What single characters and words mean, in every form.

use itertools::Itertools;

use crate::board::{Alphabet, Digit, Size};

/// A cell as it was written: a digit's value, or one of the kinds of blank below.
pub(super) type Code = u8;

pub(super) const ZERO: Code = 0;
/// A dot, or another mark that can only be a blank.
pub(super) const DOT: Code = 26;
// A line of only one of the next five may be an empty row, or a ruler.
pub(super) const DASH: Code = 27;
const UNDERSCORE: Code = 28;
const STAR: Code = 29;
/// A space in a box that is drawn with bars.
pub(super) const SPACE: Code = 30;
/// An empty field of a spreadsheet, which may also lie outside the board.
pub(super) const EMPTY: Code = 31;
/// No cell.
pub(super) const STRANGER: Code = 64;

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
pub(super) const CLOSERS: [char; 3] = [']', '}', ')'];
pub(super) const QUOTES: [char; 8] = ['"', '\'', '`', '“', '”', '„', '‘', '’'];

/// The cells of one alphabet.
pub(super) struct Symbols {
    pub alphabet: Alphabet,
    pub size: Size,
    pub side: usize,
    by_byte: [Code; 256],
}

impl Symbols {
    pub fn new(alphabet: Alphabet) -> Symbols {
        let size = alphabet.size();
        let mut by_byte = [STRANGER; 256];
        let dots = b".?xX".map(|symbol| (symbol, DOT));
        let others = [(b'0', ZERO), (b'-', DASH), (b'_', UNDERSCORE), (b'*', STAR)];
        for (symbol, code) in dots.into_iter().chain(others) {
            by_byte[usize::from(symbol)] = code;
        }
        for symbol in size.digits().map(|digit| alphabet.symbol(Some(digit))) {
            for symbol in [symbol.to_ascii_lowercase(), symbol.to_ascii_uppercase()] {
                if symbol.is_ascii() {
                    by_byte[symbol as usize] =
                        alphabet.digit(symbol).map_or(STRANGER, Digit::value);
                }
            }
        }
        Symbols { alphabet, size, side: size.side(), by_byte }
    }

    /// The cell that a character is.
    pub fn code(&self, symbol: char) -> Option<Code> {
        if symbol.is_ascii() {
            Some(self.by_byte[symbol as usize]).filter(|&code| code != STRANGER)
        } else if symbol == '·' {
            Some(DOT)
        } else {
            self.alphabet.digit(symbol).map(Digit::value)
        }
    }

    /// The cells of a word that has a character for each, if there are this many.
    pub fn packed(&self, word: &str, count: usize) -> Option<Vec<Code>> {
        if word.len() == count {
            let codes = word.bytes().map(|byte| self.by_byte[usize::from(byte)]).collect_vec();
            // One pass with no branch, since most lines of a large file come this way.
            let all_bits = codes.iter().fold(0, |bits, code| bits | code);
            (all_bits < STRANGER).then_some(codes)
        } else if !word.is_ascii() && word.chars().count() == count {
            word.chars().map(|symbol| self.code(symbol)).collect()
        } else {
            None
        }
    }

    /// The one cell that a word, a field or an item of a list is.
    pub fn single(&self, word: &str) -> Option<Code> {
        if let &[symbol] = word.as_bytes()
            && let Some(code) = self.code(symbol.into())
        {
            return Some(code);
        }
        let bare = word.trim_matches(|symbol: char| symbol == ' ' || QUOTES.contains(&symbol));
        let mut symbols = bare.chars();
        let Some(first) = symbols.next() else {
            return Some(if word.contains(QUOTES) { DOT } else { EMPTY });
        };
        let (rest, code) = (symbols.as_str(), self.code(first));
        let is_doubled_blank = code >= Some(DOT) && rest.strip_prefix(first) == Some("");
        if rest.is_empty() || is_doubled_blank {
            return code;
        }
        if matches!(bare, "None" | "null" | "NULL" | "nil" | "NaN" | "nan" | "NA" | "-1") {
            return Some(DOT);
        }
        // Numeric libraries write 5 as `5.` or `5.0`.
        let (number, fraction) = bare.split_once(['.', ',']).unwrap_or((bare, ""));
        let is_number = first.is_ascii_digit() && number.len() <= 2 && matches!(fraction, "" | "0");
        if !is_number || !self.alphabet.is_usual() {
            return None;
        }
        number.parse().ok().filter(|&value| usize::from(value) <= self.side)
    }
}

pub(super) fn is_digit(code: Code) -> bool {
    (1..DOT).contains(&code)
}

/// Whether a blank is one that rulers are drawn with too.
pub(super) fn is_faint(code: Code) -> bool {
    (DASH..=EMPTY).contains(&code)
}

/// A border between cells. A legacy code page's borders arrive as U+FFFD.
pub(super) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!') || (!symbol.is_ascii() && "¦│┃║┆┇┊┋╎╏\u{fffd}".contains(symbol))
}

pub(super) fn is_bracket(symbol: char) -> bool {
    matches!(symbol, '[' | ']' | '{' | '}' | '(' | ')')
}

/// Whatever stands between cells without being one. Any other mark is part of a word.
pub(super) fn is_between_cells(symbol: char) -> bool {
    if symbol.is_ascii_alphanumeric() || symbol == '.' {
        return false;
    }
    symbol.is_whitespace()
        || matches!(symbol, ',' | ';' | '&' | ':' | '=' | '/' | '\\')
        || is_bar(symbol)
        || is_bracket(symbol)
        || QUOTES.contains(&symbol)
}
