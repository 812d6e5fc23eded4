/// The limits that decide which redundant clauses a formula gets. They were found by timing, and
/// none changes which grids are its models.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// The most cells in an implied sum whose cells may repeat. A longer one slows the solver down.
    pub longest_implied: usize,
    /// The most sets of digits that are listed for a sum. No sum has over 100 up to 12x12.
    pub most_combinations: usize,
    /// The most cells for which the combinations encoding ties each set to each cell.
    pub most_supported: usize,
    /// The most sets of digits that are listed for a side of equal sums. At 9x9, none has over 126.
    pub most_sets_of_side: usize,
}

impl Default for Tuning {
    fn default() -> Tuning {
        Tuning {
            longest_implied: 4,
            most_combinations: 100,
            most_supported: 3,
            most_sets_of_side: 126,
        }
    }
}
