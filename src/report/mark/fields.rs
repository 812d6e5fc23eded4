//! Marks for programs: JSON, a row of a sheet, and Gradescope's `results.json`.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Marked, Points, text};
use crate::report::Colour;

/// The columns of the sheet that are not tasks.
pub const OTHER_COLUMNS: [&str; 3] = ["student", "total", "review"];

#[derive(Serialize)]
struct Student<'a> {
    student: &'a str,
    score: Points,
    max_score: Points,
    review: Option<String>,
    tasks: Vec<Task<'a>>,
}

#[derive(Serialize)]
struct Task<'a> {
    name: &'a str,
    score: Points,
    max_score: Points,
    reason: Option<&'a str>,
    cases: usize,
    passed: usize,
    undecided: usize,
    notes: &'a [String],
}

pub fn json(marked: &Marked) -> impl Serialize {
    let tasks = marked.tasks.iter().map(|task| Task {
        name: &task.name,
        score: task.score(),
        max_score: task.max_score(),
        reason: task.failure.as_ref().map(|failure| &*failure.reason),
        cases: task.cases,
        passed: task.passed,
        undecided: task.undecided,
        notes: &task.notes,
    });
    Student {
        student: &marked.student,
        score: marked.score(),
        max_score: marked.max_score(),
        review: marked.review(),
        tasks: tasks.collect(),
    }
}

pub fn row(marked: &Marked) -> Map<String, Value> {
    let [student, total, review] = OTHER_COLUMNS.map(String::from);
    let mut row = Map::new();
    // A student number that a spreadsheet would show unchanged needs no mark to keep it text.
    let number = marked.student.parse::<u32>().ok().filter(|own| own.to_string() == marked.student);
    row.insert(student, number.map_or_else(|| json!(marked.student), Value::from));
    for task in &marked.tasks {
        row.insert(task.name.clone(), json!(task.score()));
    }
    row.insert(total, json!(marked.score()));
    row.insert(review, json!(marked.review()));
    row
}

#[derive(Serialize)]
struct Results<'a> {
    score: Points,
    output: String,
    /// What a student's program printed must not be taken for HTML.
    output_format: &'static str,
    test_output_format: &'static str,
    tests: Vec<Test<'a>>,
}

#[derive(Serialize)]
struct Test<'a> {
    name: &'a str,
    score: Points,
    max_score: Points,
    status: &'static str,
    output: String,
}

pub fn gradescope(marked: &Marked) -> impl Serialize {
    let tests = marked.tasks.iter().map(|task| Test {
        name: &task.name,
        score: task.score(),
        max_score: task.max_score(),
        status: if task.passed == task.cases { "passed" } else { "failed" },
        output: text::of_task(task).to_text(Colour::Off),
    });
    Results {
        score: marked.score(),
        output: text::summary(marked).to_text(Colour::Off),
        output_format: "text",
        test_output_format: "text",
        tests: tests.collect(),
    }
}
