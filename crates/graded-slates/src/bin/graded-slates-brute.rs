//! Try every crate for the bottom course, and search all the crates for each next course.
//!
//! O(n³) time, O(1) memory.

use graded_slates::Roof;

fn solve(lengths: &[i32], step: i32) -> Roof {
    let roof_on = |&bottom: &i32| {
        let wanted = std::iter::successors(Some(bottom), |length| Some(length - step));
        Roof { bottom, courses: wanted.take_while(|length| lengths.contains(length)).count() }
    };
    let best = lengths.iter().map(roof_on).max_by_key(|roof| (roof.courses, roof.bottom));
    best.expect("there is a crate")
}

fn main() {
    graded_slates::run(solve);
}
