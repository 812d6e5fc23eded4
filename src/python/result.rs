//! A report as a Python object.

use std::sync::Arc;

use minijinja::HtmlEscape;
use pyo3::{
    exceptions::PyAttributeError,
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyType},
};

use crate::{
    Board, Grid, Puzzle, Rules,
    board::{Digit, Placement},
    report::{Colour, Finding, Report, StatusWord, Steps, answer::Answer, check::Checked, record},
};

/// The keys that a command's JSON has only with some statuses. Their attributes are then `None`.
const SOMETIMES_ABSENT: [&str; 12] = [
    "blamed",
    "board",
    "candidates",
    "contradiction",
    "differ",
    "numbering",
    "reason",
    "redundant",
    "redundant_rules",
    "repairs",
    "rules",
    "solutions",
];

/// The ways in which a result is shown.
#[derive(Clone, Copy)]
enum View {
    Json,
    Text,
    Html,
}

/// What a function found out.
///
/// Its attributes are the keys of the command's JSON, and `to_dict()` gives them all. `print` shows
/// it as the command would, and a notebook draws it.
#[pyclass(frozen, name = "Result", module = "sudoku_sat")]
pub struct Reported {
    /// There may be a million results, so each view is made only when it is asked for.
    show: Box<dyn Fn(View) -> String + Send + Sync>,
    /// The status and the solution, if they are at hand without the JSON.
    gist: Option<(StatusWord, Option<String>)>,
    fields: PyOnceLock<Py<PyDict>>,
}

fn show(report: &impl Report, view: View) -> String {
    match view {
        View::Json => record::json(&report.fields()),
        View::Text => report.document().to_text(Colour::Off),
        View::Html => report.document().to_html(),
    }
}

/// A board that takes no more memory than its size needs.
struct SmallBoard(Box<[Option<Digit>]>);

impl SmallBoard {
    fn to_board(&self, rules: &Rules) -> Board {
        let cells = rules.size().cells().zip(&self.0);
        Board::of(
            rules.size(),
            cells.filter_map(|(cell, &digit)| Some(Placement { cell, digit: digit? })),
        )
    }
}

impl Reported {
    fn showing(show: impl Fn(View) -> String + Send + Sync + 'static) -> Reported {
        Reported { show: Box::new(show), gist: None, fields: PyOnceLock::new() }
    }

    pub fn of(report: &impl Report) -> Reported {
        let [json, text, html] =
            [View::Json, View::Text, View::Html].map(|view| show(report, view));
        Reported::new(json, text, html)
    }

    /// A notebook shows its page in a frame, which keeps the two from disturbing each other.
    pub fn of_steps(report: &impl Steps) -> Reported {
        let frame = format!(
            "<iframe sandbox=\"allow-scripts\" title=\"The steps\" \
             style=\"width:100%;height:560px;border:1px solid #888\" srcdoc=\"{}\"></iframe>",
            HtmlEscape(&report.page("Python")),
        );
        Reported::new(show(report, View::Json), show(report, View::Text), frame)
    }

    pub fn of_answer(Answer { puzzle, completion }: Answer, rules: Arc<Rules>) -> Reported {
        let gist = match &completion {
            Ok(grid) => (StatusWord::Solved, Some(rules.alphabet().packed(grid.as_board()))),
            Err(finding) => (finding.status, None),
        };
        let givens = SmallBoard(puzzle.board().digits().into());
        let completion = completion.map(|grid| SmallBoard(grid.as_board().digits().into()));
        let show = move |view| {
            let puzzle = Puzzle { rules: &rules, board: &givens.to_board(&rules) };
            let completion = completion.as_ref().map(|grid| Grid::trusting(grid.to_board(&rules)));
            show(&Answer { puzzle, completion: completion.map_err(Finding::clone) }, view)
        };
        Reported { gist: Some(gist), ..Reported::showing(show) }
    }

    pub fn of_check(Checked { puzzle, finding }: Checked, rules: Arc<Rules>) -> Reported {
        let (gist, givens) = ((finding.status, None), SmallBoard(puzzle.board().digits().into()));
        let show = move |view| {
            let puzzle = Puzzle { rules: &rules, board: &givens.to_board(&rules) };
            show(&Checked { puzzle, finding: finding.clone() }, view)
        };
        Reported { gist: Some(gist), ..Reported::showing(show) }
    }

    pub fn has_timed_out(&self) -> bool {
        matches!(self.gist, Some((StatusWord::Timeout, _)))
    }

    fn fields<'py>(&self, py: Python<'py>) -> PyResult<&Bound<'py, PyDict>> {
        Ok(self.fields.get_or_try_init(py, || self.to_dict(py).map(Bound::unbind))?.bind(py))
    }
}

#[pymethods]
impl Reported {
    #[new]
    fn new(json: String, text: String, html: String) -> Reported {
        Reported::showing(move |view| match view {
            View::Json => json.clone(),
            View::Text => text.clone(),
            View::Html => html.clone(),
        })
    }

    /// A new dict of all its attributes: the command's JSON, less `source` and `line`.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        Ok(py.import("json")?.call_method1("loads", ((self.show)(View::Json),))?.cast_into()?)
    }

    /// One word for what was found, such as `solved` or `unique`. `count` and `grade` have none.
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        match self.gist {
            Some((status, _)) => Ok(Some(<&str>::from(status).into_pyobject(py)?.into_any())),
            None => self.fields(py)?.get_item("status"),
        }
    }

    /// The completion as one string, row by row, or `None` if this result has none.
    #[getter]
    fn solution<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        match &self.gist {
            Some((_, solution)) => Ok(Some(solution.as_deref().into_pyobject(py)?)),
            None => self.fields(py)?.get_item("solution"),
        }
    }

    fn __getattr__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        let fields = self.fields(py)?;
        if fields.contains(name)? || SOMETIMES_ABSENT.contains(&name) {
            return fields.get_item(name);
        }
        Err(PyAttributeError::new_err(format!(
            "this result has no '{name}'; it has {}",
            fields.keys()
        )))
    }

    fn __dir__(&self, py: Python) -> PyResult<Vec<String>> {
        let mut names: Vec<String> = self.fields(py)?.keys().extract()?;
        names.push("to_dict".into());
        Ok(names)
    }

    fn __eq__(&self, other: &Reported) -> bool {
        (self.show)(View::Json) == (other.show)(View::Json)
    }

    fn __str__(&self) -> String {
        (self.show)(View::Text).trim_end().into()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let mut shown = Vec::new();
        for (key, value) in self.fields(py)?.iter() {
            // A trace has hundreds of steps.
            match value.len() {
                Ok(length @ 10..) if value.extract::<&str>().is_err() => {
                    shown.push(format!("{key}=<{length} items>"));
                }
                _ => shown.push(format!("{key}={}", value.repr()?)),
            }
        }
        Ok(format!("Result({})", shown.join(", ")))
    }

    fn _repr_html_(&self) -> String {
        (self.show)(View::Html)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, String, String)) {
        (py.get_type::<Reported>(), [View::Json, View::Text, View::Html].map(&self.show).into())
    }
}
