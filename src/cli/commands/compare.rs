use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use itertools::{Itertools, iproduct};
use strum::VariantArray;

use crate::{
    Deadline,
    cli::{
        input::{Inputs, Located, Place},
        job::{self, Job},
        options::{Boards, NumberingOptions, TableFormat, Threads, Timeout, named},
        output,
        save::{OutputFile, save},
        source::Input,
        transcript::Transcript,
    },
    cnf::{AtMostOne, Encoding, Recipe, RelationEncoding, SumEncoding, dimacs::Dimacs},
    lab::Experiment,
    report::{
        Exit, Finding, Limit,
        compare::{self, Bars, BoardName, Comparison, Contender, NamedSolver, Origin, Race},
        record,
    },
    run,
};

/// The time to understand a formula from a file.
const READING_LIMIT: Duration = Duration::from_secs(60);

const NO_PANIC: &str = "adding figures does not panic";

/// Measure how well each encoding or solver does on some boards
#[derive(Args)]
#[command(mut_arg("timeout", |timeout| timeout.help(
    "The time for one board in one row [default: 1 for classic 9x9, else 60]"
)))]
#[command(after_help = "\
Examples:
  sudoku-sat compare puzzles.txt
  sudoku-sat compare --size 16 --amo pairwise,product --html plot.html big.txt
  sudoku-sat compare --formula mine.cnf --solver 'cadical -q' puzzles.txt")]
pub struct Compare {
    /// Print the figures of each board, and not the totals
    #[arg(long)]
    each: bool,
    /// Add a row for the rules in this DIMACS file; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    formula: Vec<Input>,
    /// Also time this solver. It gets the path of a DIMACS file, last or in place of {cnf}, and
    /// prints its answer or writes it to {out}. May be repeated
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    solver: Vec<String>,
    /// Also write a web page with the table and plots of the times
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    html: Option<OutputFile>,
    /// Tables for people, CSV, or one JSON object per row
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    recipes: Recipes,
    #[command(flatten)]
    numbers: NumberingOptions,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
#[command(next_help_heading = "Encodings (each takes a list, and every combination gets a row)")]
struct Recipes {
    /// Which families of rules become clauses [default: all three]
    #[arg(long, value_delimiter = ',', value_parser = named::<Encoding>())]
    encoding: Vec<Encoding>,
    /// How "at most one" becomes clauses [default: pairwise]
    #[arg(long, value_delimiter = ',', value_parser = named::<AtMostOne>())]
    amo: Vec<AtMostOne>,
    /// How a rule on two cells becomes clauses [default: support]
    #[arg(long, value_delimiter = ',', value_parser = named::<RelationEncoding>())]
    relation: Vec<RelationEncoding>,
    /// How a sum becomes clauses [default: combinations]
    #[arg(long, value_delimiter = ',', value_parser = named::<SumEncoding>())]
    sum: Vec<SumEncoding>,
    /// Leave out the sums that cages and units imply
    #[arg(long)]
    no_implied: bool,
}

struct Comparing<'a> {
    contenders: &'a [Contender],
    limit: Limit,
    comparison: Mutex<Comparison<'a>>,
}

impl Compare {
    pub fn run(self) -> Result<Exit> {
        let inputs = self.boards.open()?;
        let contenders = &self.contenders(&inputs)?;
        if !self.solver.is_empty() {
            run::clean_up_on_signals()?;
        }
        let mut comparison = Comparison::new(contenders);
        comparison.shows_variants =
            !self.recipes.relation.is_empty() || !self.recipes.sum.is_empty();
        comparison.keeps_races = self.each || self.html.is_some();
        let comparing = Comparing {
            contenders,
            limit: self.timeout.limit(),
            comparison: Mutex::new(comparison),
        };
        let exit = job::run(inputs, self.threads.get(), &comparing);
        let comparison = comparing.comparison.into_inner().expect(NO_PANIC);
        if comparison.boards() > 0 {
            self.show(&comparison)?;
        } else if let Some(file) = &self.html {
            output::remark(format_args!("No board was measured, so no page is written to {file}."));
        }
        Ok(exit)
    }

    /// Every formula on varisat, and then on each outside solver.
    fn contenders(&self, inputs: &Inputs) -> Result<Vec<Contender>> {
        let mut formulas = Vec::new();
        for recipe in self.recipes.all() {
            formulas.push((Origin::Recipe(recipe), Experiment::new(recipe)));
        }
        for file in &self.formula {
            let (formula, rules) =
                (file.read_dimacs("a formula", Dimacs::read)?, inputs.first_rules()?);
            let deadline = Deadline::after(READING_LIMIT);
            let experiment =
                Experiment::of_formula(&formula.cnf, &rules, self.numbers.read()?, deadline);
            formulas.push((Origin::File(file.name()), experiment.with_context(|| file.name())?));
        }
        let mut solvers = vec![None];
        for command in &self.solver {
            solvers.push(Some(Arc::new(NamedSolver::new(command).context("--solver")?)));
        }
        let all = iproduct!(solvers, formulas);
        Ok(all
            .map(|(solver, (origin, experiment))| Contender { origin, experiment, solver })
            .collect())
    }

    fn show(&self, comparison: &Comparison) -> Result<()> {
        let rows = if self.each { comparison.board_rows() } else { comparison.total_rows() };
        let bars = if output::is_terminal() { Bars::Drawn } else { Bars::LeftOut };
        output::print(match self.format {
            TableFormat::Text if self.each => compare::by_board(&rows),
            TableFormat::Text => compare::totals(comparison, bars),
            TableFormat::Json => rows.iter().map(record::json).join(""),
            TableFormat::Csv => {
                record::csv(&rows[0]).0 + "\n" + &rows.iter().map(|row| record::csv(row).1).join("")
            }
        });
        for complaint in comparison.complaints() {
            format!("error: {complaint}").lines().for_each(output::remark);
        }
        match &self.html {
            Some(file) => save(&[(file, comparison.page().as_bytes())]),
            None => Ok(()),
        }
    }
}

impl Recipes {
    /// Every combination.
    fn all(&self) -> Vec<Recipe> {
        fn or_usual<T: Copy + Default>(listed: &[T]) -> Vec<T> {
            if listed.is_empty() { vec![T::default()] } else { listed.into() }
        }
        let encodings = if self.encoding.is_empty() { Encoding::VARIANTS } else { &self.encoding };
        let (amos, relations, sums) =
            (or_usual(&self.amo), or_usual(&self.relation), or_usual(&self.sum));
        let mut recipes = Vec::new();
        for (&encoding, amo, relation, sum) in iproduct!(encodings, amos, relations, sums) {
            recipes.push(Recipe { encoding, amo, relation, sum, implied: !self.no_implied });
        }
        recipes
    }
}

impl Job for Comparing<'_> {
    fn answer(&self, located: &Located, _: &mut Transcript) -> Exit {
        let Place { source, line, number } = located.place.clone();
        let name = BoardName { number, source, line };
        let race = Race::run(self.contenders, name, located.puzzle(), self.limit);
        let exit = race.exit();
        self.comparison.lock().expect(NO_PANIC).add(race);
        exit
    }

    fn placeholder(&self, _: &Finding, _: &Place, _: &mut Transcript) {}
}
