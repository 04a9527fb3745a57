//! A way for another thread to stop long work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::error::{Error, ErrorKind, Result};

/// A flag that stops the work on every scene that got a clone of it from `Scene::set_cancel`.
///
/// Algorithms check the flag at each step, and outputs check it between frames. Once it is
/// set, the work fails with [`ErrorKind::Cancelled`].
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A flag that is not yet set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the work to stop, and returns at once. The flag cannot be unset.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called on this or a clone.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Fails once this is cancelled.
    #[inline]
    pub(crate) fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(cancelled()) } else { Ok(()) }
    }

    /// `frames`, cut short once this is cancelled. The first frame is always kept, since an encoder
    /// needs at least one.
    pub(crate) fn cut_short<T>(&self, frames: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        let mut is_first = true;
        frames.take_while(move |_| {
            let is_wanted = is_first || !self.is_cancelled();
            is_first = false;
            is_wanted
        })
    }
}

#[cold]
fn cancelled() -> Error {
    Error::new(ErrorKind::Cancelled, "the work was cancelled")
}
