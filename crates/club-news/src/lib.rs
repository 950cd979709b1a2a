//! Club News: members post stories, and read the newest of those whom they follow.

use std::collections::{HashMap, HashSet};

use kit::{Input, Parsed};

/// The news site of a club.
pub trait NewsSite {
    /// A site with no stories, where nobody follows anybody.
    fn new() -> Self;

    /// `member` posts `story`, which is newer than every story so far.
    fn post(&mut self, member: u32, story: u32);

    /// `member` follows `author` from now on. Following oneself, or again, changes nothing.
    fn follow(&mut self, member: u32, author: u32);

    /// `member` stops following `author`. If they did not follow `author`, nothing changes.
    fn unfollow(&mut self, member: u32, author: u32);

    /// The 10 newest stories by `member` and by those whom `member` follows now, newest first.
    /// If there are fewer, all of them.
    fn feed(&mut self, member: u32) -> Vec<u32>;
}

enum Request {
    Post { member: u32, story: u32 },
    Follow { member: u32, author: u32 },
    Unfollow { member: u32, author: u32 },
    Feed { member: u32 },
}

/// One site is made, and then gets a call for each request, in order.
pub fn run<T: NewsSite>() {
    let requests = kit::read(parse);
    let mut site = T::new();
    let mut feeds = Vec::new();
    for request in requests {
        match request {
            Request::Post { member, story } => site.post(member, story),
            Request::Follow { member, author } => site.follow(member, author),
            Request::Unfollow { member, author } => site.unfollow(member, author),
            Request::Feed { member } => feeds.push(site.feed(member)),
        }
    }
    kit::print_lines(feeds.into_iter().map(|feed| match feed.is_empty() {
        true => "none".to_string(),
        false => kit::spaced(feed),
    }));
}

fn parse(input: &mut Input) -> Parsed<Vec<Request>> {
    let mut requests = Vec::new();
    let mut stories = HashSet::new();
    let mut followed: HashMap<u32, HashSet<u32>> = HashMap::new();
    let mut feeds = 0;
    for _ in 0..input.number("the number of requests", 1..=150_000)? {
        let kind = input.one_of("a request", &["post", "follow", "unfollow", "feed"])?;
        let member = input.number("a member", 0..=999)?;
        requests.push(match kind {
            "post" => {
                let story = input.number("a story", 0..=999_999)?;
                input.require(stories.insert(story), "a story that is new")?;
                Request::Post { member, story }
            }
            "follow" => {
                let author = input.number("an author", 0..=999)?;
                let authors = followed.entry(member).or_default();
                authors.extend((author != member).then_some(author));
                input.require(authors.len() <= 20, "a member to follow at most 20 others")?;
                Request::Follow { member, author }
            }
            "unfollow" => {
                let author = input.number("an author", 0..=999)?;
                followed.entry(member).or_default().remove(&author);
                Request::Unfollow { member, author }
            }
            _ => {
                feeds += 1;
                input.require(feeds <= 20_000, "at most 20000 requests for a feed")?;
                Request::Feed { member }
            }
        });
    }
    Ok(requests)
}
