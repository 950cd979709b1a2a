//! Look at every runner for every clip.
//!
//! O(n q) time; O(1) memory beyond the answer.

use finish_clips::Clip;

fn solve(times: &[u32], clips: &[Clip]) -> Vec<usize> {
    let runners_in =
        |clip: &Clip| times.iter().filter(|&&time| clip.first <= time && time <= clip.last).count();
    clips.iter().map(runners_in).collect()
}

fn main() {
    finish_clips::run(solve);
}
