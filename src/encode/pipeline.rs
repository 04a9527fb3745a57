//! Compresses in parallel and writes in order, with a bound on what is in flight.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver};

use rayon::Yield;

/// The weight of one batch: about a millisecond of work.
const BATCH_WEIGHT: usize = 1 << 16;
/// A job with no more batches than this feels instant anyway, and other threads would only add to its CPU time.
const BATCHES_ALONE: usize = 64;

/// Passes each of `items` through `work` and then to `write`, in order. The calling
/// thread makes the items and writes, so that its caches stay warm; others do the work.
pub fn in_order<T: Send, U: Send>(
    mut items: impl Iterator<Item = T>,
    weight: impl Fn(&T) -> usize,
    work: impl Fn(T) -> U + Sync,
    mut write: impl FnMut(U) -> io::Result<()>,
) -> io::Result<()> {
    let mut done_alone = 0;
    while done_alone < BATCHES_ALONE * BATCH_WEIGHT || rayon::current_num_threads() == 1 {
        let Some(item) = items.next() else { return Ok(()) };
        done_alone += 1 + weight(&item);
        write(work(item))?;
    }
    let mut next_batch = || {
        let (mut batch, mut total) = (Vec::new(), 0);
        while let Some(item) = (total < BATCH_WEIGHT).then(|| items.next()).flatten() {
            total += 1 + weight(&item);
            batch.push(item);
        }
        (!batch.is_empty()).then_some(batch)
    };
    rayon::in_place_scope_fifo(|scope| {
        let (mut in_flight, work) = (VecDeque::new(), &work);
        while let Some(batch) = next_batch() {
            let (sender, receiver) = mpsc::channel();
            scope.spawn_fifo(move |_| _ = sender.send(batch.into_iter().map(work).collect()));
            in_flight.push_back(receiver);
            if in_flight.len() > rayon::current_num_threads() {
                in_flight.pop_front().into_iter().flat_map(wait).try_for_each(&mut write)?;
            }
        }
        in_flight.into_iter().flat_map(wait).try_for_each(write)
    })
}

/// A thread of the pool does waiting work before it sleeps, since its own batch may be among that.
fn wait<U>(batch: Receiver<Vec<U>>) -> Vec<U> {
    loop {
        if let Ok(results) = batch.try_recv() {
            return results;
        }
        if rayon::yield_local() != Some(Yield::Executed) {
            return batch.recv().unwrap_or_default();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_a_failed_write_ends_the_job() {
        for threads in [1, 2, 8] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let mut written = Vec::new();
            let write = |square| {
                written.push(square);
                if written.len() < 900 { Ok(()) } else { Err(io::Error::other("full")) }
            };
            let result =
                pool.install(|| in_order(0usize.., |_| BATCH_WEIGHT / 3, |n| n * n, write));
            assert!(result.is_err() && written.into_iter().eq((0..900).map(|n| n * n)));
        }
    }
}
