//! Try every post in the spot's column, every post in its row, and every post for the last corner.
//!
//! O(n³) time for each count; O(n) memory.

use fence_posts::Field;

struct Posts {
    posts: Vec<(i32, i32)>,
}

impl Field for Posts {
    fn new() -> Self {
        Posts { posts: Vec::new() }
    }

    fn add(&mut self, x: i32, y: i32) {
        self.posts.push((x, y));
    }

    fn count(&mut self, x: i32, y: i32) -> u64 {
        let mut ways = 0;
        for in_column in self.posts.iter().filter(|post| post.0 == x && post.1 != y) {
            let side = in_column.1.abs_diff(y);
            for in_row in self.posts.iter().filter(|post| post.1 == y && post.0.abs_diff(x) == side)
            {
                ways += self.posts.iter().filter(|&&post| post == (in_row.0, in_column.1)).count();
            }
        }
        ways as u64
    }
}

fn main() {
    fence_posts::run::<Posts>();
}
