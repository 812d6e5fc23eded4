//! Reading a formula as students write it.
//!
//! varisat's own parser rejects tabs, indented comments, a `%` trailer and wrong counts, and keeps
//! no line numbers.

use std::io::{BufRead, BufReader, Read};

use itertools::Itertools;

use super::{DimacsError, DimacsFault, scan};
use crate::cnf::Cnf;

/// A formula from a file.
#[derive(Clone, Debug)]
pub struct Dimacs {
    /// The clauses, with the file's own variable numbers, each with the line that it starts on.
    pub cnf: Cnf,
    /// What the `p` line says, rightly or not.
    pub header: Header,
}

/// The `p cnf` line of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    /// There is none.
    Missing,
    /// Solvers cannot read it: it is not `p cnf` and two numbers, or it comes after a clause or a
    /// byte-order mark.
    Unreadable,
    /// It gives these counts.
    Declares {
        /// The largest variable number.
        variables: usize,
        /// The number of clauses.
        clauses: usize,
    },
}

impl Dimacs {
    /// Reads a formula. Spacing and line breaks are free, and the header is not trusted.
    ///
    /// # Errors
    ///
    /// Anything that is not DIMACS, with its line; a variable or a size past the limits; I/O.
    pub fn read(source: impl Read) -> Result<Dimacs, DimacsError> {
        let mut source = BufReader::new(source);
        let mut is_header_hidden = encoding_rs::Encoding::for_bom(source.fill_buf()?).is_some();
        let (mut cnf, mut header) = (Cnf::new(), Header::Missing);
        let (mut clause, mut start, mut ended) = (Vec::new(), 0, false);
        let (mut unended, mut first_unended) = (0, None);
        let last_line = scan::lines(source, |text, line| {
            if scan::is_comment(text) {
                return Ok(());
            } else if ended || text == "%" {
                ended = true;
                return if matches!(text, "%" | "0") {
                    Ok(())
                } else {
                    Err(DimacsFault::AfterTrailer)
                };
            }
            if text.starts_with(['p', 'P']) {
                is_header_hidden |= cnf.clause_count() > 0 || text.contains(char::is_uppercase);
                let earlier = std::mem::replace(&mut header, read_header(text));
                return if earlier == Header::Missing {
                    Ok(())
                } else {
                    Err(DimacsFault::SecondHeader)
                };
            }
            for word in text.split_whitespace() {
                if clause.is_empty() {
                    start = line;
                }
                match scan::literal(word)? {
                    Some(literal) => clause.push(literal),
                    None => cnf.add_at_line(clause.drain(..), start),
                }
            }
            if !clause.is_empty() {
                unended += 1;
                first_unended.get_or_insert(line);
            }
            Ok(())
        })?;
        // Lines that run on are legal, unless it takes a clause for each to make up the header's count.
        let lacks_zeros = (unended > 1 && cnf.clause_count() == 0)
            || matches!(header, Header::Declares { clauses, .. } if clauses == cnf.clause_count() + unended);
        if let Some(line) =
            first_unended.filter(|_| lacks_zeros && (unended > 1 || clause.is_empty()))
        {
            Err(DimacsFault::NoZeros.at(line))
        } else if !clause.is_empty() {
            Err(DimacsFault::UnendedClause.at(start))
        } else if header == Header::Missing && cnf.clause_count() == 0 {
            Err(DimacsFault::NoFormula.at(last_line))
        } else if is_header_hidden && header != Header::Missing {
            Ok(Dimacs { cnf, header: Header::Unreadable })
        } else {
            Ok(Dimacs { cnf, header })
        }
    }

    /// Whether the header gives the number of clauses and covers every variable.
    pub fn header_is_right(&self) -> bool {
        matches!(self.header, Header::Declares { variables, clauses }
            if variables >= self.cnf.variable_count() && clauses == self.cnf.clause_count())
    }
}

/// Clauses that come from no file, under the header that they should have.
impl From<Cnf> for Dimacs {
    fn from(cnf: Cnf) -> Dimacs {
        let (variables, clauses) = (cnf.variable_count(), cnf.clause_count());
        Dimacs { cnf, header: Header::Declares { variables, clauses } }
    }
}

fn read_header(text: &str) -> Header {
    if let Some([_, format, variables, clauses]) = text.split_whitespace().collect_array()
        && format.eq_ignore_ascii_case("cnf")
        && let (Ok(variables), Ok(clauses)) = (variables.parse(), clauses.parse())
    {
        return Header::Declares { variables, clauses };
    }
    Header::Unreadable
}
