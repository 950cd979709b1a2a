//! Leave out the full rounds, and make the other presses one at a time.
//!
//! O(n²) time; O(1) extra memory.

fn solve(songs: &mut [u32], presses: usize) {
    let last = songs.len() - 1;
    for _ in 0..presses % songs.len() {
        let moved = songs[last];
        songs.copy_within(..last, 1);
        songs[0] = moved;
    }
}

fn main() {
    song_list::run(solve);
}
