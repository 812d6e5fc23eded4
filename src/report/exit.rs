//! Exit codes.

/// How a run, or one board in it, ended. The greatest one seen is the program's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Success,
    /// A board has no completion, or a formula or an answer has a fault.
    Negative,
    TimedOut,
    BadInput,
}

impl Exit {
    pub fn success_if(condition: bool) -> Exit {
        if condition { Exit::Success } else { Exit::Negative }
    }

    pub fn code(self) -> u8 {
        match self {
            Exit::Success => 0,
            Exit::Negative => 1,
            Exit::BadInput => 2,
            Exit::TimedOut => 3,
        }
    }
}
