//! Refusing an output that would destroy something, before any work is done.

use std::{
    io,
    path::{Path, PathBuf},
};

use clap::ArgMatches;
use itertools::Itertools;
use same_file::Handle;

use super::{output, precious, save::OutputFile, source::Input};

#[derive(PartialEq, Eq)]
enum Identity {
    /// A regular file, under any of its names.
    File(Handle),
    /// A pipe, a device, or a file that is yet to be made.
    Name(PathBuf),
}

/// Whether the outputs in a command's arguments may be written. If not, it says why.
pub fn outputs_are_safe(arguments: &ArgMatches) -> bool {
    if !files_are_apart(arguments) {
        return false;
    }
    let digits = arguments.try_get_one::<String>("digits").ok().flatten().map(String::as_str);
    for file in all::<OutputFile>(arguments) {
        if file.is_standard_output() {
            output::reserve_for_file();
        } else if file.is_folder() {
            output::complain(format_args!("the output {file} is a folder; name a file in it"));
            return false;
        } else if file.path().is_file() && precious::may_hold_boards_or_rules(file.path(), digits) {
            output::complain(format_args!(
                "the output {file} would replace a file that seems to hold boards or rules; \
                 name another file, or remove that one first"
            ));
            return false;
        }
    }
    true
}

/// Whether no output is also read, or written for another purpose. If one is, it says so.
fn files_are_apart(arguments: &ArgMatches) -> bool {
    let inputs = all::<Input>(arguments).filter_map(|input| match input.path() {
        Some(path) => Some((format!("the input {}", path.display()), of_path(path)?)),
        None => Some(("standard input".into(), regular(Handle::stdin())?)),
    });
    let inputs = inputs.collect_vec();
    let outputs = Vec::from_iter(all::<OutputFile>(arguments).map(|file| {
        let identity = if file.is_standard_output() {
            Identity::Name("-".into())
        } else {
            of_path(file.path()).unwrap_or_else(|| Identity::Name(file.target()))
        };
        (format!("the output {file}"), identity)
    }));
    let stdout = regular(Handle::stdout()).map(|own| ("standard output".to_owned(), own));
    let stderr = regular(Handle::stderr()).map(|own| ("standard error".to_owned(), own));
    // The message itself would be added to the input.
    if stderr.iter().cartesian_product(&inputs).any(|(stream, input)| stream.1 == input.1) {
        return false;
    }
    let mut pairs = (outputs.iter().chain(&stdout).cartesian_product(&inputs))
        .chain(outputs.iter().cartesian_product(stdout.iter().chain(&stderr)))
        .chain(outputs.iter().tuple_combinations());
    let Some(((one, _), (other, _))) = pairs.find(|(one, other)| one.1 == other.1) else {
        return true;
    };
    output::complain(format_args!("{one} and {other} are the same file; write to another"));
    false
}

/// Every argument of this type. Finding them by type means that no command can forget one.
fn all<T: Clone + Send + Sync + 'static>(arguments: &ArgMatches) -> impl Iterator<Item = &T> {
    arguments.ids().filter_map(|id| arguments.try_get_many(id.as_str()).ok()?).flatten()
}

fn of_path(path: &Path) -> Option<Identity> {
    // Opening a named pipe would wait for its other end.
    path.is_file().then(|| regular(Handle::from_path(path)))?
}

fn regular(handle: io::Result<Handle>) -> Option<Identity> {
    let is_regular = |handle: &Handle| handle.as_file().metadata().is_ok_and(|own| own.is_file());
    handle.ok().filter(is_regular).map(Identity::File)
}
