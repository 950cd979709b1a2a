//! Each of the three values comes from one photo, so try every choice of up to three photos.
//!
//! O(n³) time; O(1) memory.

fn solve(photos: &[[u32; 3]], target: [u32; 3]) -> bool {
    for a in photos {
        for b in photos {
            for c in photos {
                if (0..3).all(|part| a[part].max(b[part]).max(c[part]) == target[part]) {
                    return true;
                }
            }
        }
    }
    false
}

fn main() {
    night_photos::run(solve);
}
