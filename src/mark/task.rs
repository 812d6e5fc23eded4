//! One task of an assignment, and the files that a case of it is passed in.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    command::{Slot, Template},
    kinds::Case,
};

/// A longer input is not spelled out in the command that runs a case again.
const LONGEST_SPELLED_OUT: usize = 2000;

pub struct Task {
    /// Its place in the assignment, from 1.
    pub number: usize,
    pub name: String,
    pub points: f64,
    pub run: Template,
    /// For one run of the program.
    pub timeout: Duration,
    pub cases: Vec<Box<dyn Case>>,
}

impl Task {
    /// The name of a file of the case at this place.
    pub fn file_name(&self, case: usize, slot: Slot) -> PathBuf {
        format!("task{}-case{}.{}", self.number, case + 1, slot.extension()).into()
    }

    /// Writes a case's files into a folder, and returns how many they are.
    pub fn write_input(&self, case: usize, folder: &Path) -> io::Result<usize> {
        let files = self.files(case);
        for (slot, text) in &files {
            fs::write(folder.join(self.file_name(case, *slot)), text)?;
        }
        Ok(files.len())
    }

    /// The file that arrives on standard input: the board or the formula, unless it is named.
    pub fn standard_input(&self, case: usize) -> Option<Slot> {
        let mut slots = self.files(case).into_iter().map(|(slot, _)| slot);
        slots.find(|&slot| slot != Slot::Rules && !self.run.has(slot))
    }

    fn files(&self, case: usize) -> Vec<(Slot, &[u8])> {
        let mut files = self.cases[case].input().files();
        files.retain(|&(slot, _)| slot != Slot::Rules || self.run.has(slot));
        files
    }

    /// Shell commands that run a case again in the student's folder.
    pub fn replay(&self, case: usize) -> Vec<String> {
        let (mut lines, mut folder) = (Vec::new(), Path::new(""));
        let files = self.files(case);
        if files.iter().any(|(_, text)| text.len() > LONGEST_SPELLED_OUT) {
            lines.push(
                "sudoku-sat mark ASSIGNMENT --write-cases cases  # with the same --seed".into(),
            );
            folder = Path::new("cases");
        } else {
            for (slot, text) in files {
                let text = String::from_utf8_lossy(text);
                let name = self.file_name(case, slot);
                let printf = if text.is_empty() { "printf ''" } else { "printf '%s\\n' " };
                lines.push(format!(
                    "{printf}{} > {}",
                    shell_words::join(text.lines()),
                    name.display()
                ));
            }
        }
        let path_of = |slot| folder.join(self.file_name(case, slot));
        let mut command = shell_words::join(self.run.words(path_of));
        if let Some(slot) = self.standard_input(case) {
            command += &format!(" < {}", path_of(slot).display());
        }
        lines.push(command);
        lines
    }
}
