//! Compresses in parallel and writes in order, with a bound on what is in flight.

use std::io;

use rayon::prelude::*;

/// The weight of one batch: about a millisecond or two of work.
const BATCH_WEIGHT: usize = 1 << 17;

/// Passes each of `items` through `work` and then to `write`, in order. While one
/// batch is worked on, the next is made. A job of one batch starts no thread.
pub fn in_order<T: Send, U: Send>(
    mut items: impl Iterator<Item = T> + Send,
    weight: impl Fn(&T) -> usize + Sync,
    work: impl Fn(T) -> U + Sync,
    mut write: impl FnMut(U) -> io::Result<()>,
) -> io::Result<()> {
    let mut next_batch = || {
        let (mut batch, mut total) = (Vec::new(), 0);
        while total < BATCH_WEIGHT {
            let Some(item) = items.next() else { return (batch, true) };
            total += 1 + weight(&item);
            batch.push(item);
        }
        (batch, false)
    };
    let (mut batch, mut is_last) = next_batch();
    while !is_last {
        let done: Vec<U>;
        ((batch, is_last), done) =
            rayon::join(&mut next_batch, || batch.into_par_iter().map(&work).collect());
        done.into_iter().try_for_each(&mut write)?;
    }
    batch.into_iter().map(work).try_for_each(write)
}
