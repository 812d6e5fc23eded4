//! How puzzles show a rule, as plain data for a page to paint.

/// The picture of one kind of rule.
///
/// A picture suits only some cells: a line needs each cell to touch the next, and a dot needs two
/// cells that share a side. A rule on other cells cannot be drawn truly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawing {
    /// There is no usual picture.
    NotDrawn,
    /// A thin line along each of the rule's [regions](super::Rules::regions).
    Diagonals,
    /// A tint on each of the rule's [regions](super::Rules::regions).
    Regions,
    /// A dashed outline around the cells, with the rule's number in a corner.
    Cage,
    /// The rule's number, on the side between two cells or at the end of a diagonal.
    Total,
    /// A line through the cells, in order.
    Line {
        /// Its colour.
        colour: Colour,
        /// What is in the first cell.
        start: LineEnd,
        /// What is in the last cell.
        end: LineEnd,
    },
    /// A line for a rule that is only about each cell and the next, so that two lines may cross.
    /// The rule's number is written on it.
    Steps(Colour),
    /// A letter in each cell.
    Letter,
    /// A circle in a cell that must be odd, and a square in one that must be even.
    Parity,
    /// A dot on the side between two cells.
    Dot(Colour),
    /// The rule's number outside the grid, before the first cell of a whole row or column. The mark
    /// tells one kind of clue from another.
    Outside(LineEnd),
    /// The rule's digits, in a circle on the corner that four cells share.
    Quadruple,
}

/// The colour that puzzles give a line or a dot. It is part of the rule's picture, in any theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is its name")]
pub enum Colour {
    Black,
    White,
    Grey,
    Blue,
    Green,
    Purple,
}

/// The mark at one end of a line, or on a clue outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum LineEnd {
    /// No mark.
    Plain,
    /// A filled circle.
    Bulb,
    /// An empty circle.
    Circle,
    /// The head of an arrow.
    Arrowhead,
}

impl Drawing {
    pub(super) const fn line(colour: Colour, start: LineEnd, end: LineEnd) -> Drawing {
        Drawing::Line { colour, start, end }
    }
}
