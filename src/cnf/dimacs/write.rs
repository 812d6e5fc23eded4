//! Writing a formula that any solver takes.

use std::{
    fmt,
    io::{self, Write},
};

use itertools::Itertools;
use varisat::Var;

use crate::{
    board::{Cell, Digit, Placement},
    cnf::{Cnf, Formula, Numbering, Numbers},
    rules::Statement,
};

/// Whether a file explains itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comments {
    /// The header and the clauses only.
    None,
    /// The numbering at the top, and before each group of clauses the rule that it states and what
    /// its new auxiliaries mean.
    Annotate,
}

/// Writes a formula as DIMACS. It does its own buffering.
///
/// # Errors
///
/// Those of the writer, and numbers that are for another size.
pub fn write(
    formula: &Formula,
    numbers: &Numbers,
    comments: Comments,
    mut out: impl Write,
) -> io::Result<()> {
    let Formula { rules, translation, givens } = formula;
    let size = rules.size();
    if numbers.size() != size {
        return Err(io::Error::new(
            io::ErrorKind::InvalidInput,
            "the numbers are for another size",
        ));
    }
    let auxiliaries = formula.variable_count() - size.placement_count();
    let mut text = if comments == Comments::Annotate {
        legend(formula, numbers, auxiliaries)
    } else {
        String::new()
    };
    text += &header(numbers.first_auxiliary() - 1 + auxiliaries, formula.clause_count());
    let is_annotated = comments == Comments::Annotate;
    let cnf = &translation.cnf;
    let mut starts = translation.starts.iter().peekable();
    // The first variable whose meaning is still to be given.
    let mut unexplained = size.placement_count();
    for (index, clause) in cnf.clauses().enumerate() {
        // Of the statements that start here, all but the last have no clause.
        let starting = starts.peeking_take_while(|&&(start, _)| start <= index).last();
        if is_annotated && let Some(&(_, statement)) = starting {
            text += &format!("c {}\n", formula.describe(statement));
            let end = starts.peek().map_or(cnf.clause_count(), |&&(start, _)| start);
            let literals = (index..end).flat_map(|own| cnf.clause(own));
            let highest = literals.map(|literal| literal.index()).max().unwrap_or(0);
            for variable in (unexplained..=highest).map(Var::from_index) {
                let meaning = formula.meaning(variable).map_or("", |meaning| &meaning.when_true);
                text += &format!(
                    "c   {} means \"{meaning}\"\n",
                    numbers.to_dimacs(variable.positive())
                );
                unexplained += 1;
            }
        }
        append(clause.iter().map(|&literal| numbers.to_dimacs(literal)), &mut text);
        if text.len() >= 1 << 16 {
            out.write_all(text.as_bytes())?;
            text.clear();
        }
    }
    for given in givens.givens() {
        if is_annotated {
            text += &format!("c {}\n", formula.describe(Statement::Given(given)));
        }
        append([numbers.to_dimacs(size.literal(given))].into_iter(), &mut text);
    }
    out.write_all(text.as_bytes())
}

impl fmt::Display for Cnf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = header(self.variable_count(), self.clause_count());
        self.clauses()
            .for_each(|clause| append(clause.iter().map(|literal| literal.to_dimacs()), &mut text));
        f.write_str(&text)
    }
}

fn header(variables: usize, clauses: usize) -> String {
    format!("p cnf {variables} {clauses}\n")
}

fn append(clause: impl Iterator<Item = isize>, text: &mut String) {
    for number in clause {
        text.push_str(itoa::Buffer::new().format(number));
        text.push(' ');
    }
    text.push_str("0\n");
}

fn legend(formula: &Formula, numbers: &Numbers, auxiliaries: usize) -> String {
    let side = numbers.size().side();
    let base = (side + 1).max(10);
    let variable = match numbers.numbering() {
        Numbering::Dense => format!("{}(r-1) + {side}(c-1) + d", side * side),
        Numbering::Rcd => format!("{}r + {base}c + d", base * base),
        Numbering::Expression(text) => text.replace(char::is_control, " "),
        Numbering::Map(_) => "map(r, c, d)".into(),
    };
    let third = 2.min(side - 1);
    let example = Placement { cell: Cell::at(1, third), digit: Digit::from_index(third) };
    let (number, example) = (numbers.number(example), formula.rules.alphabet().placement(example));
    let mut text = format!("c Variable {variable} means \"row r, column c holds d\".\n");
    text += &format!("c So {number} is {example}, and -{number} is its negation.\n");
    if auxiliaries > 0 {
        text += &format!("c Variables from {} on are auxiliaries.\n", numbers.first_auxiliary());
    }
    text + "c Each line is a clause, ended by 0: at least one of its literals is true.\n"
}
