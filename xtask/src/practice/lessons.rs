//! Which lessons the plan offers.

use super::attempt::AttemptOutcome;
use super::history::History;
use super::today::DailyTask;
use crate::catalogue::problem::Problem;

#[derive(Debug, PartialEq)]
pub struct LessonOffer {
    pub topic: String,
    /// If false, the topic's first problem is planned for today.
    pub follows_failure: bool,
}

/// Offers each of `topics` until its lesson is read: before its first problem, and after its latest
/// attempt has failed. `new` are the day's new problems.
pub fn offers(
    topics: Vec<String>,
    catalogue: &[Problem],
    history: &History,
    new: &[DailyTask],
) -> Vec<LessonOffer> {
    let mut offers = Vec::new();
    for topic in topics {
        let of_topic = catalogue.iter().filter(|it| it.settings.main_topic() == topic);
        let slugs: Vec<&str> = of_topic.map(|it| it.slug.as_str()).collect();
        if slugs.iter().any(|slug| history.is_topic_secret(slug)) {
            continue;
        }
        let read_at = history.lessons_read.get(&topic);
        let latest =
            slugs.iter().filter_map(|it| history.latest(it)).max_by_key(|it| it.counted_to);
        let is_offered = match latest {
            None => read_at.is_none() && new.iter().any(|task| slugs.contains(&&*task.slug)),
            Some(attempt) => {
                (attempt.revealed || !attempt.is_open())
                    && attempt.outcome() == AttemptOutcome::Failed
                    && read_at.is_none_or(|&at| at < attempt.counted_to)
            }
        };
        if is_offered {
            offers.push(LessonOffer { topic, follows_failure: latest.is_some() });
        }
    }
    offers
}
