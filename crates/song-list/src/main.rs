//! Three reversals, in place. After n presses the list is as it was, so only the remainder counts.
//! That many songs move from the back to the front as one block. Reversing the list puts both blocks
//! in their places, and reversing each block restores its order.
//!
//! O(n) time; O(1) extra memory.

fn solve(songs: &mut [u32], presses: usize) {
    let shift = presses % songs.len();
    songs.reverse();
    songs[..shift].reverse();
    songs[shift..].reverse();
}

fn main() {
    song_list::run(solve);
}
