//! The report of `propagate`: what inference alone makes of a board.

mod fields;
mod frames;
mod text;
mod words;

use serde::Serialize;

use super::{Document, Encoded, Exit, Report, Steps, page};
use crate::{
    Deadline, TimedOut,
    explain::{Ending, Inference, Propagation, propagate},
};

pub struct Propagated<'a> {
    encoded: Encoded<'a>,
    inference: Inference,
    found: Propagation,
}

impl<'a> Propagated<'a> {
    pub fn of(
        encoded: Encoded<'a>,
        inference: Inference,
        deadline: Deadline,
    ) -> Result<Propagated<'a>, TimedOut> {
        let found = propagate(encoded.puzzle, encoded.recipe, inference, deadline)?;
        Ok(Propagated { encoded, inference, found })
    }
}

impl Report for Propagated<'_> {
    fn fields(&self) -> impl Serialize {
        fields::of(self)
    }

    fn document(&self) -> Document {
        text::document(self)
    }

    fn exit(&self) -> Exit {
        Exit::success_if(!matches!(self.found.ending, Ending::Contradiction(_)))
    }
}

impl Steps for Propagated<'_> {
    fn page(&self, source: &str) -> String {
        let title = match self.inference {
            Inference::UnitPropagation => "Unit propagation, digit by digit",
            Inference::FailedLiterals => "Propagation and failed-literal probing",
        };
        page::steps(title, source, self.encoded, page::Candidates::Shown, frames::of(self))
    }
}
