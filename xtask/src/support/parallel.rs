//! Runs work on several threads, with results that do not depend on their number.

use std::sync::{Mutex, mpsc};
use std::thread::{Builder, JoinHandle, Scope, ScopedJoinHandle};

use anyhow::Result;

use crate::support::nesting::STACK_BYTES;

/// Like [`std::thread::spawn`], with a stack that is large enough to parse users' code.
pub fn spawn<R: Send + 'static>(work: impl FnOnce() -> R + Send + 'static) -> JoinHandle<R> {
    Builder::new().stack_size(STACK_BYTES).spawn(work).expect("cannot start a thread")
}

/// Like [`spawn`], for a scoped thread.
fn spawn_in<'scope, R: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> R + Send + 'scope,
) -> ScopedJoinHandle<'scope, R> {
    Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).expect("cannot start a thread")
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Runs two closures at the same time.
pub fn both<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    std::thread::scope(|scope| {
        let second = spawn_in(scope, second);
        (first(), second.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// Maps `work` over the items on up to `jobs` threads, and keeps their order.
pub fn map<'a, T: Sync, R: Send>(
    jobs: usize,
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    collect_until(jobs, items.len(), &|_| false, &|index| work(&items[index]))
}

/// Like [`map`], for long work: `take` gets the results in order, each as soon as it is there.
pub fn stream<T: Sync, R: Send>(
    jobs: usize,
    items: &[T],
    work: impl Fn(&T) -> R + Send + Sync,
    take: impl FnOnce(&mut dyn Iterator<Item = R>),
) {
    let (senders, receivers): (Vec<_>, Vec<_>) = items.iter().map(|_| mpsc::channel()).unzip();
    std::thread::scope(|scope| {
        spawn_in(scope, move || {
            let tasks: Vec<_> = items.iter().zip(senders).collect();
            map(jobs, &tasks, |(item, sender)| _ = sender.send(work(item)));
        });
        take(&mut receivers.iter().map_while(|receiver| receiver.recv().ok()));
    });
}

/// Returns the lowest index below `count` at which `work` finds something or fails, with that
/// result. All lower indexes are tried, and few higher ones.
pub fn first<R: Send>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize) -> Result<Option<R>> + Sync,
) -> Result<Option<(usize, R)>> {
    let results = Mutex::new(Vec::new());
    run_until(jobs, count, &|index| {
        let Some(result) = work(index).transpose() else { return false };
        results.lock().unwrap().push((index, result));
        true
    });
    let lowest = results.into_inner().unwrap().into_iter().min_by_key(|(index, _)| *index);
    let Some((index, found)) = lowest else { return Ok(None) };
    Ok(Some((index, found?)))
}

/// Like [`map`], but stops after the first error, or the first result that `last` accepts.
pub fn map_until<T: Sync, R: Send>(
    jobs: usize,
    items: &[T],
    last: impl Fn(&R) -> bool + Sync,
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let is_last = |result: &Result<R>| result.is_err() || result.as_ref().is_ok_and(&last);
    collect_until(jobs, items.len(), &is_last, &|index| work(&items[index])).into_iter().collect()
}

/// Runs `work` on each index below `count`. Returns the results up to and including the first that
/// `is_last` accepts.
fn collect_until<R: Send>(
    jobs: usize,
    count: usize,
    is_last: &(dyn Fn(&R) -> bool + Sync),
    work: &(dyn Fn(usize) -> R + Sync),
) -> Vec<R> {
    let slots: Mutex<Vec<Option<R>>> = Mutex::new((0..count).map(|_| None).collect());
    let end = run_until(jobs, count, &|index| {
        let result = work(index);
        let should_stop = is_last(&result);
        slots.lock().unwrap()[index] = Some(result);
        should_stop
    });
    let mut slots = slots.into_inner().unwrap();
    // Other threads may have gone past the last result before it was known.
    slots.truncate(end);
    slots.into_iter().map(|slot| slot.expect("every lower index was run")).collect()
}

/// Runs `work` on each index below `count`, up to the lowest for which it returns true. Returns the
/// index after that one. This is not generic, since each copy would add to the first build.
fn run_until(jobs: usize, count: usize, work: &(dyn Fn(usize) -> bool + Sync)) -> usize {
    let waiting = Mutex::new(0..count);
    // The closure releases the lock before the work starts.
    let next_index = || waiting.lock().unwrap().next();
    let worker = || {
        while let Some(index) = next_index() {
            if work(index) {
                let mut waiting = waiting.lock().unwrap();
                waiting.end = waiting.end.min(index + 1);
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..jobs.min(count) {
            // If no more threads can be started, the others do the work.
            _ = Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, worker);
        }
        worker();
    });
    waiting.into_inner().unwrap().end
}
