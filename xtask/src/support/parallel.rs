//! Work on all cores, with results that do not depend on how many there are.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// `work` of each item, in order, on up to `jobs` threads.
pub fn map<'a, T: Sync, R: Send>(
    jobs: usize,
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    let done = in_turns(jobs, &AtomicUsize::new(items.len()), |index| Some(work(&items[index])));
    done.into_iter().map(|(_, result)| result).collect()
}

/// The least index below `count` at which `work` finds something or fails, with that.
/// All work before it is done, and little after it.
pub fn first<R: Send>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize) -> Result<Option<R>> + Sync,
) -> Result<Option<(usize, R)>> {
    let end = AtomicUsize::new(count);
    let stop_at = |index| _ = end.fetch_min(index, Relaxed);
    let finds = in_turns(jobs, &end, |index| work(index).transpose().inspect(|_| stop_at(index)));
    finds.into_iter().next().map(|(index, found)| Ok((index, found?))).transpose()
}

/// `work` of each item, in order, up to and with the first result that is the `last` wanted.
pub fn map_until<T: Sync, R: Send>(
    jobs: usize,
    items: &[T],
    last: impl Fn(&R) -> bool + Sync,
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let end = AtomicUsize::new(items.len());
    let done = in_turns(jobs, &end, |index| {
        let result = work(&items[index]);
        if result.as_ref().map_or(true, &last) {
            end.fetch_min(index + 1, Relaxed);
        }
        Some(result)
    });
    done.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}

/// Hands out the indices below `end` in order, and gathers what `work` gives for them.
fn in_turns<R: Send>(
    jobs: usize,
    end: &AtomicUsize,
    work: impl Fn(usize) -> Option<R> + Sync,
) -> Vec<(usize, R)> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let turns = turns.take_while(|&index| index < end.load(Relaxed));
        turns.filter_map(|index| Some((index, work(index)?))).collect::<Vec<_>>()
    };
    let mut done = std::thread::scope(|scope| {
        let others: Vec<_> =
            (1..jobs.min(end.load(Relaxed))).map(|_| scope.spawn(take_turns)).collect();
        let mut done = take_turns();
        for thread in others {
            done.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_unstable_by_key(|(index, _)| *index);
    done
}
