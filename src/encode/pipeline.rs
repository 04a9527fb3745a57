//! Compresses in parallel and writes in order. Only a few batches of items are under way at a
//! time, so memory does not grow with the number of items.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver};

use rayon::Yield;

/// The weight, or amount of work, of one batch. That much work takes about a millisecond.
const BATCH_WEIGHT: usize = 1 << 16;
/// The calling thread does this many batches alone. A job that small feels instant anyway, and
/// other threads would only add to its CPU time.
const BATCHES_ALONE: usize = 64;

/// Passes each of `items` through `work` and then to `write`, in order. The calling thread makes
/// the items and runs `write`, so that its caches stay warm. Other threads run `work`.
///
/// An item's `weight` says how long its work takes. The unit is the time to encode one run of
/// pixels.
pub fn in_order<T: Send, U: Send>(
    items: impl Iterator<Item = T>,
    weight: impl Fn(&T) -> usize,
    work: impl Fn(T) -> U + Sync,
    mut write: impl FnMut(U) -> io::Result<()>,
) -> io::Result<()> {
    // `next_batch` may ask for an item again after the last one.
    let mut items = items.fuse();
    // This thread does the first items alone. If there is no other thread, it does them all.
    let mut weight_done_alone = 0;
    while weight_done_alone < BATCHES_ALONE * BATCH_WEIGHT || rayon::current_num_threads() == 1 {
        let Some(item) = items.next() else { return Ok(()) };
        // Even an item of no weight takes a little time, so 1 is added to each weight.
        weight_done_alone += 1 + weight(&item);
        write(work(item))?;
    }
    let work = &work;
    rayon::in_place_scope_fifo(|scope| {
        // This has a receiver for each batch that is not yet written, the oldest first.
        let mut in_flight = VecDeque::new();
        loop {
            // Having one more batch than there are threads keeps every thread busy.
            while in_flight.len() <= rayon::current_num_threads()
                && let Some(batch) = next_batch(&mut items, &weight)
            {
                let (sender, receiver) = mpsc::channel();
                scope.spawn_fifo(move |_| {
                    // After a failed write, nobody waits for the results any more.
                    let _ = sender.send(batch.into_iter().map(work).collect());
                });
                in_flight.push_back(receiver);
            }
            let Some(oldest) = in_flight.pop_front() else { return Ok(()) };
            for result in wait(oldest) {
                write(result)?;
            }
        }
    })
}

/// Takes items until they weigh enough for a batch; `None` if there are no more.
fn next_batch<T>(
    items: &mut impl Iterator<Item = T>,
    weight: impl Fn(&T) -> usize,
) -> Option<Vec<T>> {
    let mut batch = Vec::new();
    let mut total = 0;
    while total < BATCH_WEIGHT
        && let Some(item) = items.next()
    {
        total += 1 + weight(&item);
        batch.push(item);
    }
    if batch.is_empty() { None } else { Some(batch) }
}

/// Waits for the results of a batch. If this thread belongs to the pool, the batch may be in
/// this thread's own queue, so the thread does its queued work before it sleeps.
fn wait<U>(batch: Receiver<Vec<U>>) -> Vec<U> {
    loop {
        if let Ok(results) = batch.try_recv() {
            return results;
        }
        if rayon::yield_local() != Some(Yield::Executed) {
            // This fails only if the work panicked, and then the scope passes that panic on.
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
            assert!(result.is_err());
            assert!(written.into_iter().eq((0..900).map(|n| n * n)));
        }
    }
}
