//! Leaving nothing behind when the user stops us.
//!
//! Each program that we run has a session of its own, which Ctrl-C does not reach. So a signal
//! that would end us first ends them, and removes their folders.

use std::{
    io,
    sync::{
        PoisonError, RwLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// Each run holds this until its processes are gone.
static RUNNING: RwLock<()> = RwLock::new(());

pub(super) fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}

/// Keeps a signal from ending us while the result is held.
pub(super) fn hold_off_exit() -> impl Sized {
    // The fields are dropped in this order.
    (RUNNING.read().unwrap_or_else(PoisonError::into_inner), WaitsForExit)
}

/// After a signal, a run does not return: what its caller reported would be about a run cut short.
struct WaitsForExit;

impl Drop for WaitsForExit {
    fn drop(&mut self) {
        while has_come() {
            thread::park();
        }
    }
}

/// From now on, Ctrl-C, Ctrl-\, `kill` and a hang-up clean up and then end the whole process.
#[cfg(unix)]
pub fn clean_up_on_signals() -> io::Result<()> {
    use std::process::{self, Command};

    use signal_hook::{consts::*, iterator::Signals};

    // Under `nohup` a hang-up is ignored, and must stay so. A child inherits that, and can show it.
    let probe = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    let is_under_nohup = probe.is_ok_and(|probe| probe.status.success());
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    if !is_under_nohup {
        signals.add_signal(SIGHUP)?;
    }
    thread::Builder::new().spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        HAS_COME.store(true, Ordering::Relaxed);
        let _no_run = RUNNING.write();
        let _no_folder = super::scratch::remove_all();
        // A shell gives this code for a program that the signal ended.
        process::exit(128 + signal)
    })?;
    Ok(())
}

/// On Windows, Ctrl-C reaches every program of the console by itself.
#[cfg(not(unix))]
pub fn clean_up_on_signals() -> io::Result<()> {
    Ok(())
}
