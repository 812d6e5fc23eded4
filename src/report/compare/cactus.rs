//! A comparison as a page: who won, the table, and cactus plots.
//!
//! A cactus plot sorts each row's boards by their times. A point (x, y) says that x boards took at
//! most y each, so the lower a line runs and the farther it reaches, the better.

use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;

use super::{
    Comparison,
    row::{Cells, Row, Standing},
    text,
};
use crate::report::{
    page,
    wording::{abridged, counted},
};

/// The size of the plotted area, as the template draws it.
const WIDTH: f64 = 330.0;
const HEIGHT: f64 = 220.0;

/// A line is drawn through about this many points, and has about this many markers.
const POINTS: usize = 300;
const MARKERS: usize = 5;

/// The template has this many colours and markers. More lines than that go into further plots.
const LINES_IN_A_PLOT: usize = 6;

/// The verdict names this many of the rows that share first place.
const MOST_NAMED: usize = 3;

#[derive(Serialize)]
struct Page {
    input: String,
    /// In seconds.
    limit: String,
    verdict: String,
    rows: Vec<TableRow>,
    notes: Vec<&'static str>,
    plots: Vec<Plot>,
    /// Every plot has these axes, and the best row's line to measure its own against.
    across: Vec<(f64, usize)>,
    up: Vec<(f64, String)>,
    limit_height: f64,
    best: Option<Line>,
}

#[derive(Serialize)]
struct TableRow {
    name: String,
    is_top: bool,
    result: Cells,
    details: Cells,
}

#[derive(Serialize)]
struct Plot {
    title: String,
    lines: Vec<Line>,
}

#[derive(Clone, Serialize)]
struct Line {
    name: String,
    finished: usize,
    points: Vec<(f64, f64)>,
    markers: Vec<(f64, f64)>,
}

/// Boards run across, and seconds up by powers of ten.
struct Axes {
    boards: usize,
    lowest_power: i32,
    highest_power: i32,
}

impl Comparison<'_> {
    /// A self-contained page. The races must have been kept.
    pub fn page(&self) -> String {
        let rows = self.total_rows();
        let times = (0..rows.len()).map(|place| self.times(place)).collect_vec();
        let shortest = times.iter().flatten().min().unwrap_or(&self.longest_limit);
        let lowest_power = power_of_ten(*shortest).floor() as i32;
        let highest_power = (power_of_ten(self.longest_limit).ceil() as i32).max(lowest_power + 1);
        let axes = Axes { boards: self.races.len(), lowest_power, highest_power };
        let lines =
            (0..rows.len()).map(|place| axes.line(name(&rows[place]), &times[place], place));
        let lines = lines.collect_vec();
        let ranking = (0..rows.len())
            .sorted_by_key(|&place| {
                (self.totals[place].unfinished(), self.totals[place].figures.time)
            })
            .collect_vec();
        let has_finished = lines[ranking[0]].finished > 0;
        let page = Page {
            input: self.input(),
            limit: self.longest_limit.as_secs_f64().to_string(),
            verdict: verdict(&rows, &lines[ranking[0]]),
            rows: ranking.iter().map(|&place| table_row(&rows[place])).collect(),
            notes: text::notes(&rows),
            plots: plots(&rows, &lines),
            across: axes.across(),
            up: axes.up(),
            limit_height: axes.y(power_of_ten(self.longest_limit)),
            best: (has_finished && rows.len() > LINES_IN_A_PLOT).then(|| lines[ranking[0]].clone()),
        };
        page::render(include_str!("cactus.html"), page)
    }

    /// The times of the boards that one contender finished, shortest first.
    fn times(&self, place: usize) -> Vec<Duration> {
        let all = self.races.values().map(|race| race.measurements[place]);
        all.filter(|own| own.unfinished() == 0).map(|own| own.figures.time).sorted().collect()
    }

    /// `40 boards of 9x9 from forty.txt`.
    fn input(&self) -> String {
        let sizes = self.races.values().map(|race| race.size).unique().join(" and ");
        let sources = self.races.values().map(|race| page::short_name(&race.name.source)).unique();
        let sources = match &sources.collect_vec()[..] {
            few @ ([_] | [_, _]) => few.join(" and "),
            many => counted(many.len(), "file"),
        };
        format!("{} of {sizes} from {sources}", counted(self.races.len(), "board"))
    }
}

fn name(row: &Row) -> String {
    row.names().into_iter().map(|(_, name)| name).filter(|name| name != "-").join(", ")
}

fn table_row(row: &Row) -> TableRow {
    TableRow {
        name: name(row),
        is_top: row.standing != Standing::Unmarked,
        result: row.result().into_iter().rev().collect(),
        details: [row.sizes(), row.inference(), row.effort()].concat(),
    }
}

fn verdict(rows: &[Row], best: &Line) -> String {
    let finished = format!("{} of {}", best.finished, counted(rows[0].boards as usize, "board"));
    let level = rows.iter().filter(|row| row.standing == Standing::Level);
    let level = level.sorted_by(|one, other| one.seconds.total_cmp(&other.seconds));
    let (count, names) = (level.len(), level.map(|row| format!("“{}”", name(row))));
    if best.finished == 0 {
        "No row finished any board.".into()
    } else if rows.len() == 1 {
        format!("The only row finished {finished}.")
    } else if count > 0 {
        let names = abridged(names, MOST_NAMED, ", ");
        format!("{count} rows share first place: {names}. Each finished {finished}.")
    } else {
        format!("The winner is “{}”. It finished {finished}.", best.name)
    }
}

/// One plot if all lines fit. Otherwise one for each solver or, if need be, for each of its encodings.
fn plots(rows: &[Row], lines: &[Line]) -> Vec<Plot> {
    let solvers = rows.iter().map(|row| row.solver).unique().count();
    let title = |row: &Row| {
        if rows.len() <= LINES_IN_A_PLOT {
            String::new()
        } else if rows.len() / solvers <= LINES_IN_A_PLOT {
            row.solver.unwrap_or_default().into()
        } else {
            [&*row.encoding].into_iter().chain(row.solver).join(", ")
        }
    };
    let mut plots: Vec<Plot> = Vec::new();
    for (row, line) in rows.iter().zip(lines) {
        match plots.last_mut() {
            Some(plot) if plot.title == title(row) && plot.lines.len() < LINES_IN_A_PLOT => {
                plot.lines.push(line.clone());
            }
            _ => plots.push(Plot { title: title(row), lines: vec![line.clone()] }),
        }
    }
    plots
}

fn power_of_ten(time: Duration) -> f64 {
    time.max(Duration::from_micros(1)).as_secs_f64().log10()
}

impl Axes {
    fn x(&self, boards: usize) -> f64 {
        (WIDTH * boards as f64 / self.boards as f64 * 10.0).round() / 10.0
    }

    fn y(&self, power: f64) -> f64 {
        let (low, high) = (f64::from(self.lowest_power), f64::from(self.highest_power));
        (HEIGHT * (high - power) / (high - low) * 10.0).round() / 10.0
    }

    /// `offset` keeps the markers of different lines from hiding each other.
    fn line(&self, name: String, times: &[Duration], offset: usize) -> Line {
        let thinned = |most: usize, offset: usize| {
            let mut points = Vec::new();
            for (count, &time) in (1..).zip(times) {
                if (count + offset).is_multiple_of(times.len().div_ceil(most))
                    || count == times.len()
                {
                    points.push((self.x(count), self.y(power_of_ten(time))));
                }
            }
            points
        };
        let (points, markers) = (thinned(POINTS, 0), thinned(MARKERS, offset));
        Line { name, finished: times.len(), points, markers }
    }

    /// At most six round numbers.
    fn across(&self) -> Vec<(f64, usize)> {
        let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|step| step * 10_usize.pow(power)));
        let step = steps.find(|step| 5 * step >= self.boards).unwrap_or(1);
        (0..=self.boards).step_by(step).map(|count| (self.x(count), count)).collect()
    }

    fn up(&self) -> Vec<(f64, String)> {
        let label = |power: i32| match power {
            ..-3 => format!("{} µs", 10_f64.powi(power + 6)),
            -3..0 => format!("{} ms", 10_f64.powi(power + 3)),
            0.. => format!("{} s", 10_f64.powi(power)),
        };
        let powers = self.lowest_power..=self.highest_power;
        powers.map(|power| (self.y(power.into()), label(power))).collect()
    }
}
