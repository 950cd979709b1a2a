//! Requests in which a member follows only others of the same circle of 21, or else one star.

use testgen::Gen;

const CIRCLE: usize = 21;
const MOST_FEEDS: usize = 20_000;

#[derive(Clone, Copy)]
enum Shape {
    /// A circle's stories lie beneath very many by a stranger.
    Buried,
    /// A circle whose members all follow each other has very many stories.
    Busy,
    /// Everybody follows one member, who posts nearly all the stories.
    Star,
    /// Any request, in several circles.
    Mixed,
    /// Any request, by up to three members.
    Few,
    /// Two members mostly post, so that a short input fills a feed.
    Full,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Buried, Busy, Star, Mixed, Few, Full]);
    let count = match shape {
        Buried | Busy | Star => gen.length(1, 20, 150_000),
        Mixed | Few | Full => gen.length(1, 24, 30_000),
    };
    let people = match shape {
        Buried | Busy => gen.grow(2, 3, CIRCLE + 1),
        Star => gen.grow(2, 4, 1000),
        Mixed => gen.grow(1, 5, 200),
        Few => gen.int(1..=3),
        Full => 2,
    };
    let members = gen.distinct(people, 0..=gen.scale(3, 5, 999usize).max(people - 1));
    let stories = gen.distinct(count, 0..=gen.scale(9, 40, 999_999));
    let (circle, outsider) = (&members[..people - 1], members[people - 1]);

    let mut follows = Vec::new();
    for member in circle {
        match shape {
            Buried | Busy => follows.extend(circle.iter().map(|&author| (member, author))),
            Star => follows.push((member, outsider)),
            Mixed | Few | Full => {}
        }
    }
    let first_feed = count - count.div_ceil(5).min(MOST_FEEDS);
    let mut feeds = 0;

    gen.line([count]);
    for (time, story) in stories.into_iter().enumerate() {
        let request = match (follows.get(time), shape) {
            (Some((member, author)), _) => format!("follow {member} {author}"),
            (_, Buried | Busy | Star) if time >= first_feed => format!("feed {}", gen.pick(circle)),
            (_, Buried) if time >= follows.len() + 10 * circle.len() => {
                format!("post {outsider} {story}")
            }
            (_, Star) if gen.chance(0.9) => format!("post {outsider} {story}"),
            (_, Buried | Busy | Star) => format!("post {} {story}", gen.pick(circle)),
            (_, Mixed | Few | Full) => {
                let circle = gen.pick(&members.chunks(CIRCLE).collect::<Vec<_>>());
                let (member, author) = (gen.pick(circle), gen.pick(circle));
                let chance_of_post = if matches!(shape, Full) { 0.7 } else { 0.3 };
                if time + 1 < count && gen.chance(chance_of_post) {
                    format!("post {member} {story}")
                } else if feeds < MOST_FEEDS && (time + 1 == count || gen.chance(0.35)) {
                    feeds += 1;
                    format!("feed {member}")
                } else {
                    format!("{} {member} {author}", gen.pick(&["follow", "follow", "unfollow"]))
                }
            }
        };
        gen.line([request]);
    }
}

fn main() {
    testgen::run(generate);
}
