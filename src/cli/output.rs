//! Standard output and standard error.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::{Result, bail};

use crate::report::{Colour, wording::printable};

/// The first failure of standard output. Nothing is written after it.
static FAILURE: OnceLock<io::Error> = OnceLock::new();

static IS_RESERVED: AtomicBool = AtomicBool::new(false);

/// Standard output, written at once. It keeps a failure for [`check`], so that a command goes on to
/// the exit code that it has earned.
pub struct Stdout;

impl Write for Stdout {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        print(text);
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Keeps standard output for a file that an option sends there, such as a proof.
pub fn reserve_for_file() {
    IS_RESERVED.store(true, Ordering::Relaxed);
}

/// Prints results: to standard output, or to standard error if that is reserved for a file.
pub fn print(text: impl AsRef<[u8]>) {
    if IS_RESERVED.load(Ordering::Relaxed) {
        let _ = anstream::stderr().write_all(text.as_ref());
    } else {
        write(text);
    }
}

/// Writes to standard output, whatever it is for.
pub fn write(text: impl AsRef<[u8]>) {
    // Passing text through leaves colour to the caller, and turns it on in a Windows console.
    let mut stdout = anstream::AutoStream::always_ansi(io::stdout().lock());
    if is_open()
        && let Err(error) = stdout.write_all(text.as_ref()).and_then(|()| stdout.flush())
    {
        FAILURE.get_or_init(|| error);
    }
}

/// Whether there is any point in printing more.
pub fn is_open() -> bool {
    FAILURE.get().is_none()
}

/// Fails if standard output did. Whoever closed a pipe has read all that they want.
pub fn check() -> Result<()> {
    match FAILURE.get().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        Some(error) => bail!("cannot write to standard output: {error}"),
        None => Ok(()),
    }
}

/// Writes a line to standard error. If even that fails, there is nowhere to say so.
pub fn remark(message: impl Display) {
    let _ = io::stderr().write_all((printable(&message.to_string()) + "\n").as_bytes());
}

pub fn complain(message: impl Display) {
    remark(format_args!("error: {message}"));
}

pub fn is_terminal() -> bool {
    io::stdout().is_terminal()
}

pub fn colour() -> Colour {
    match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => Colour::Off,
        _ => Colour::On,
    }
}
