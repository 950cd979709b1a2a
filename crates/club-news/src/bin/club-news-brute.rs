//! Keep all the stories in one list, and read it backwards until the feed is full.
//!
//! O(q) time for each feed; O(q) memory.

use std::collections::HashSet;

use club_news::NewsSite;

#[derive(Default)]
struct Site {
    /// Pairs of an author and a story, oldest first.
    posts: Vec<(u32, u32)>,
    /// Pairs of a member and an author.
    follows: HashSet<(u32, u32)>,
}

impl NewsSite for Site {
    fn new() -> Self {
        Site::default()
    }

    fn post(&mut self, member: u32, story: u32) {
        self.posts.push((member, story));
    }

    fn follow(&mut self, member: u32, author: u32) {
        self.follows.insert((member, author));
    }

    fn unfollow(&mut self, member: u32, author: u32) {
        self.follows.remove(&(member, author));
    }

    fn feed(&mut self, member: u32) -> Vec<u32> {
        let is_read = |author| author == member || self.follows.contains(&(member, author));
        let posts = self.posts.iter().rev().filter(|&&(author, _)| is_read(author));
        posts.map(|&(_, story)| story).take(10).collect()
    }
}

fn main() {
    club_news::run::<Site>();
}
