//! A k-way merge. Each author's stories are in order of time already, so the next story of a feed
//! is the newest unread story of some author. A max-heap holds that one story for each author.
//!
//! O(f + k log f) time for a feed of k stories from f authors, and O(1) for any other call;
//! O(q) memory.

use std::collections::{BinaryHeap, HashMap, HashSet};

use club_news::NewsSite;

const FEED_LENGTH: usize = 10;

struct Post {
    time: u32,
    story: u32,
}

#[derive(Default)]
struct Site {
    clock: u32,
    /// Each author's posts, oldest first.
    posts: HashMap<u32, Vec<Post>>,
    /// Never holds the member themselves.
    followed: HashMap<u32, HashSet<u32>>,
}

impl NewsSite for Site {
    fn new() -> Self {
        Site::default()
    }

    fn post(&mut self, member: u32, story: u32) {
        self.clock += 1;
        self.posts.entry(member).or_default().push(Post { time: self.clock, story });
    }

    fn follow(&mut self, member: u32, author: u32) {
        if author != member {
            self.followed.entry(member).or_default().insert(author);
        }
    }

    fn unfollow(&mut self, member: u32, author: u32) {
        self.followed.entry(member).or_default().remove(&author);
    }

    fn feed(&mut self, member: u32) -> Vec<u32> {
        let authors = self.followed.get(&member).into_iter().flatten().chain([&member]);
        let newest = authors.filter_map(|author| {
            let posts = self.posts.get(author)?;
            let index = posts.len() - 1;
            Some((posts[index].time, author, index))
        });
        let mut heap: BinaryHeap<_> = newest.collect();

        let mut feed = Vec::new();
        while feed.len() < FEED_LENGTH {
            let Some((_, author, index)) = heap.pop() else { break };
            let posts = &self.posts[author];
            feed.push(posts[index].story);
            if index > 0 {
                heap.push((posts[index - 1].time, author, index - 1));
            }
        }
        feed
    }
}

fn main() {
    club_news::run::<Site>();
}
