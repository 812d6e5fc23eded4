//! Every `console` block in the README and the docs is run, and its output compared.
//!
//! A page's commands share a folder that holds a copy of `docs/boards`. In expected output, `[..]`
//! stands for any text within a line and `...` for any lines.
#![cfg(unix)]

use std::{fs, path::PathBuf};

use itertools::Itertools;

use crate::binary::*;

const OUTSIDE_PROGRAMS: [&str; 4] = ["cadical", "minisat", "rate", "python3"];

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    // Python and Jupyter leave folders of their own beside the course's files.
    paths.filter(|path| path.is_file())
}

fn pages() -> Vec<(PathBuf, String)> {
    let folders = ["docs", "docs/course", "docs/assignments"];
    let paths = folders.into_iter().flat_map(files_in).chain(["README.md".into()]);
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Each command of a page, with the output shown under it.
fn examples(page: &str) -> Vec<(&str, String)> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let commands = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    commands
        .map(|text| {
            (
                text.lines().next().unwrap(),
                text.lines().skip(1).map(|line| format!("{line}\n")).join(""),
            )
        })
        .collect()
}

fn run_pages(with_outside_programs: bool) {
    let mut commands = 0;
    for (_, page) in pages() {
        let examples = examples(&page);
        let is_outside = examples
            .iter()
            .flat_map(|(line, _)| line.split(' '))
            .any(|word| OUTSIDE_PROGRAMS.contains(&word));
        if is_outside != with_outside_programs {
            continue;
        }
        let scratch = Scratch::new();
        for file in
            ["docs/boards", "docs/course", "docs/assignments"].into_iter().flat_map(files_in)
        {
            fs::create_dir_all(scratch.path().join(file.parent().unwrap())).unwrap();
            fs::copy(&file, scratch.path().join(&file)).unwrap();
        }
        for (line, expected) in examples {
            snapbox::Assert::new().normalize_paths(false).eq(
                format!("$ {line}\n{}", scratch.shell(&format!("exec 2>&1; {line}")).out),
                format!("$ {line}\n{expected}"),
            );
            commands += 1;
        }
    }
    assert!(commands > 0);
}

#[test]
fn commands_print_what_the_docs_show() {
    run_pages(false);
}

#[test]
#[ignore = "needs cadical, minisat, rate and python3"]
fn commands_with_outside_programs_print_what_the_docs_show() {
    run_pages(true);
}

#[test]
fn links_lead_to_files() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        // A link to a heading of the same page has an empty path.
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(
                path.parent().unwrap().join(target).exists(),
                "{} links to {target}",
                path.display()
            );
        }
    }
}
