//! Runs ffmpeg, says why it failed, and stops it on an interrupt.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

const PROGRAM: &str = "ffmpeg";
const HOW_TO_INSTALL: &str =
    "`apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`";

/// Locks the list of each ffmpeg that is running now, by its process id.
fn running() -> MutexGuard<'static, BTreeMap<u32, Child>> {
    static RUNNING: Mutex<BTreeMap<u32, Child>> = Mutex::new(BTreeMap::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every ffmpeg that was started here. The result is the lock on their list, so no other
/// ffmpeg starts until the result is dropped.
#[must_use]
pub fn stop_all() -> impl Sized {
    let mut running = running();
    for ffmpeg in running.values_mut() {
        if ffmpeg.kill().is_ok() {
            let _ = ffmpeg.wait();
        }
    }
    // A run that finds its ffmpeg gone from the list knows that it was stopped, and did not fail.
    running.clear();
    running
}

/// Runs ffmpeg with `arguments`, while `feed` writes its input. `encoder` is the name of the
/// encoder that the arguments ask for, and is used only to explain a failure.
pub fn run(
    arguments: &[OsString],
    encoder: &str,
    feed: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    // The list stays locked until this ffmpeg is on it, so that `stop_all` cannot miss it.
    let mut list = running();
    let mut ffmpeg = command.spawn().map_err(why_not_started)?;
    let id = ffmpeg.id();
    let mut stdin = ffmpeg.stdin.take().expect("it was given a pipe");
    let mut stderr = ffmpeg.stderr.take().expect("it was given a pipe");
    list.insert(id, ffmpeg);
    drop(list);

    let mut complaints = Vec::new();
    let feed_result = std::thread::scope(|scope| {
        // Complaints are read as they come, since a full pipe would block ffmpeg and then `feed`.
        scope.spawn(|| stderr.read_to_end(&mut complaints));
        let result = feed(&mut stdin);
        // Closing its input tells ffmpeg to finish.
        drop(stdin);
        result
    });
    // If `stop_all` has the list locked, this waits until the lock is released.
    let Some(mut ffmpeg) = running().remove(&id) else {
        return Err(ErrorKind::Interrupted.into());
    };
    let status = ffmpeg.wait()?;
    if status.success() {
        return feed_result;
    }
    // An ffmpeg that fails breaks the pipe too, so its reason says more than `feed_result` would.
    Err(why_failed(status, encoder, &complaints))
}

/// The error for an ffmpeg that wrote these `complaints`, and ended with this `status`.
fn why_failed(status: ExitStatus, encoder: &str, complaints: &[u8]) -> io::Error {
    if lacks(encoder) {
        return io::Error::other(format!(
            "the ffmpeg on PATH was built without {encoder}; install a full one with {HOW_TO_INSTALL}"
        ));
    }
    // The first line has the cause, and the rest only its consequences.
    let complaints = String::from_utf8_lossy(complaints);
    let reason = complaints.trim().lines().next().unwrap_or("it gave no reason");
    io::Error::other(format!("ffmpeg failed ({status}): {reason}"))
}

fn why_not_started(cause: io::Error) -> io::Error {
    if cause.kind() == ErrorKind::NotFound {
        return io::Error::other(format!(
            "video needs ffmpeg, and there is none on PATH; install it with {HOW_TO_INSTALL}"
        ));
    }
    io::Error::other(format!("ffmpeg would not start: {cause}"))
}

/// Whether ffmpeg was built without `encoder`. This runs ffmpeg again to ask, since the failed run
/// may have complained only of an unknown option.
fn lacks(encoder: &str) -> bool {
    let Ok(listed) = Command::new(PROGRAM).arg("-encoders").output() else {
        return false;
    };
    let names = String::from_utf8_lossy(&listed.stdout);
    listed.status.success() && !names.split_whitespace().any(|name| name == encoder)
}
