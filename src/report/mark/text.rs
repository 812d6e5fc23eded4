//! Marks for people: feedback for one student, and a table for a class.

use super::{Failure, Marked, TaskMark};
use crate::report::{Document, table::aligned, wording::counted};

pub fn feedback(marked: &Marked) -> Document {
    let mut document = summary(marked);
    for task in &marked.tasks {
        document.lines("\n");
        document.append(of_task(task));
    }
    document
}

pub fn summary(marked: &Marked) -> Document {
    let (score, most) = (marked.score().0, marked.max_score().0);
    let mut document = Document::default();
    document.lines(format!("{}: {score} of {most} points\n", marked.student));
    if let Some(review) = marked.review() {
        document.paragraph(format!("This may be too low. For the lecturer: {review}."), 2);
    }
    document
}

pub fn of_task(task: &TaskMark) -> Document {
    let TaskMark { name, cases, passed, .. } = task;
    let (score, most, cases) = (task.score().0, task.max_score().0, counted(*cases, "case"));
    let mut document = Document::default();
    document.lines(format!("{name}: {score} of {most} points; it passes {passed} of {cases}\n"));
    for note in &task.notes {
        document.paragraph(format!("Note: {note}."), 2);
    }
    let Some(failure) = &task.failure else { return document };
    let Failure { reason, question, witness, errors, replay, is_undecided } = failure;
    let label = if *is_undecided { "Undecided" } else { "Failed" };
    document.paragraph(format!("{label}: {reason}"), 2);
    document.append(question.clone());
    document.append(witness.clone());
    for (heading, lines) in
        [("The end of its standard error", errors), ("To run it again, in your folder", replay)]
    {
        if !lines.is_empty() {
            document.lines(format!("{heading}:\n"));
        }
        for line in lines {
            document.lines(format!("  {line}\n"));
        }
    }
    document
}

/// A row for each student. It ends with what to look at, or else with the first failure.
pub fn table(class: &[Marked]) -> String {
    let Some(first) = class.first() else { return String::new() };
    let mut heading = vec!["student".to_owned()];
    heading.extend(first.tasks.iter().map(|task| task.name.clone()));
    heading.push("total".into());
    let (mut rows, mut remarks) = (vec![heading], vec![None]);
    for marked in class {
        let mut row = vec![marked.student.clone()];
        row.extend(marked.tasks.iter().map(|task| task.score().0.to_string()));
        row.push(marked.score().0.to_string());
        rows.push(row);
        let failure = marked
            .tasks
            .iter()
            .find_map(|task| Some(format!("{}: {}", task.name, task.failure.as_ref()?.reason)));
        remarks.push(marked.review().or(failure));
    }
    let mut text = String::new();
    for (line, remark) in aligned(&rows, 1).lines().zip(remarks) {
        text += &match remark {
            Some(remark) => format!("{line}  {remark}\n"),
            None => format!("{line}\n"),
        };
    }
    text
}
