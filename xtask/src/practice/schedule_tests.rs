//! The rules of the schedule, on made-up histories. Days are counted from an arbitrary day 0.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::attempt::AttemptState;
use super::history::History;
use super::pace::Fit;
use super::pick::{Filter, Picker, Reason};
use super::plan::StudyPlan;
use super::record::{AttemptEvent, HistoryRecord, RecordKind, Submission};
use super::stats::Stats;
use super::today::{DailyTask, Today};
use crate::analysis::complexity_rule::Growth;
use crate::catalogue::package::Package;
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::{Level, Settings};

fn day(number: i64) -> Date {
    date(2030, 1, 1) + number.days()
}

#[derive(Default)]
struct User {
    catalogue: Vec<Problem>,
    history: History,
    day: i64,
    now: i64,
}

impl User {
    /// Makes a catalogue from slugs that start with a topic and a level, as in `dp-3`.
    fn with(slugs: &str) -> Self {
        let mut user = User::default();
        for slug in slugs.split_whitespace() {
            let parts: Vec<&str> = slug.split('-').collect();
            let settings = Settings {
                topics: vec![parts[0].to_string()],
                level: parts[1].parse().ok(),
                core: parts.contains(&"core"),
                ..Settings::default()
            };
            let package = Package { name: slug.into(), dir: slug.into(), binaries: Vec::new() };
            let problem = Problem {
                slug: slug.into(),
                dir: slug.into(),
                package,
                settings,
                parts: Vec::new(),
            };
            user.catalogue.push(problem);
        }
        user
    }

    fn with_times(mut self) -> Self {
        self.catalogue.iter_mut().for_each(|it| it.settings.time = Some("O(n)".into()));
        self
    }

    fn recalls(&mut self, slug: &str, is_right: bool) -> &mut Self {
        self.record(RecordKind::Recall { problem: slug.into(), is_right })
    }

    fn on(&mut self, day: i64) -> &mut Self {
        self.day = day;
        self.now = day * 24 * 60 * 60;
        self.wait(0)
    }

    fn wait(&mut self, minutes: i64) -> &mut Self {
        self.now += 60 * minutes;
        self.history.catch_up(self.now);
        self
    }

    fn record(&mut self, entry: RecordKind) -> &mut Self {
        self.history.apply(HistoryRecord { at: self.now, day: day(self.day), entry });
        self
    }

    /// Records a story of event names, with numbers for the minutes between them.
    fn does(&mut self, slug: &str, story: &str) -> &mut Self {
        for word in story.split(' ') {
            let event = match word {
                "start" => AttemptEvent::Start { file: None, earlier_seconds: None },
                "resume" => AttemptEvent::Resume { file: None },
                "hint" => AttemptEvent::Hint,
                "reveal" => AttemptEvent::Reveal,
                "drop" => AttemptEvent::Drop,
                "AC" | "WA" => {
                    AttemptEvent::Submit(Submission { code: word.into(), ..Submission::default() })
                }
                minutes => {
                    self.wait(minutes.parse().unwrap());
                    continue;
                }
            };
            let number = self.history.attempts(slug).len() as u32 + u32::from(word == "start");
            self.record(RecordKind::Attempt { problem: slug.into(), number, event });
        }
        self
    }

    fn mocks(&mut self, first: &str, second: &str) -> &mut Self {
        self.does(second, "start").does(first, "start");
        self.record(RecordKind::Mock {
            problems: vec![first.into(), second.into()],
            minutes: 45,
            no_run: false,
        })
    }

    fn today(&self, minutes: u32, until: Option<i64>) -> Today {
        let plan = StudyPlan { until: until.map(day), minutes: Some(minutes), questions: None };
        Today::new(&self.catalogue, &self.history, plan, day(self.day), self.now)
    }

    fn stats(&self) -> Stats {
        Stats::new(&self.catalogue, &self.history, day(self.day))
    }
}

fn slugs(tasks: &[DailyTask]) -> String {
    tasks.iter().map(|task| task.slug.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_ladder_climbs_only_when_a_review_was_due() {
    let mut user = User::with("dp-3");
    for (on, story, due) in [
        (0, "start AC", 3),
        (0, "start AC", 3),
        (2, "start AC", 3),
        (3, "start AC", 10),
        (12, "start AC", 26),
        (13, "start WA AC", 20),
        (14, "start drop", 15),
        (14, "start AC", 15),
        (15, "start AC", 18),
        (18, "start AC", 25),
        (25, "start AC", 39),
        (39, "start AC", 69),
        (69, "start AC", 129),
        (129, "start AC", 189),
    ] {
        user.on(on).does("dp-3", story);
        assert_eq!(user.history.due("dp-3"), Some(day(due)), "{story} on day {on}");
    }
}

#[test]
fn after_two_weeks_away_the_shakiest_reviews_fill_the_day() {
    let mut user = User::with("firm-3 clean-3 shaky-3 failed-3 new-3");
    user.does("firm-3", "start AC").on(3).does("firm-3", "start AC").does("clean-3", "start AC");
    user.does("shaky-3", "start hint AC").does("failed-3", "start drop").on(17);
    let short = user.today(30, None);
    assert_eq!(slugs(&short.due), "failed-3 shaky-3 clean-3");
    assert_eq!((short.reviews_waiting, short.new.len()), (1, 0));
    assert_eq!(slugs(&user.today(55, None).new), "new-3");
    assert_eq!(slugs(&user.today(5, None).due), "failed-3");
}

#[test]
fn the_day_shrinks_with_the_work_and_ends() {
    let mut user = User::with("a-3 b-3 c-3 d-3");
    assert_eq!(slugs(&user.today(45, None).new), "a-3 b-3 c-3");
    let begun = user.does("a-3", "start 5").today(45, None);
    assert_eq!((begun.minutes_used, slugs(&begun.new)), (5, "b-3 c-3".into()));
    assert_eq!(begun.current.unwrap().minutes, 10);
    assert_eq!(slugs(&user.does("a-3", "20 AC").today(45, None).new), "b-3");
    assert!(user.does("b-3", "start 10 AC").today(45, None).is_done());
    assert_eq!(slugs(&user.on(1).today(45, None).new), "c-3 d-3");
}

#[test]
fn the_core_is_paced_towards_the_date() {
    let mut user = User::with("a-1 a-3-core a-3-core-b a-3-core-c a-3-core-d");
    let far = user.today(60, Some(30));
    assert_eq!(slugs(&far.new), "a-3-core");
    assert_eq!(far.pace.unwrap().fit, Fit::Fits { new_a_day: 1 });
    assert_eq!(slugs(&user.today(60, Some(2)).new), "a-3-core a-3-core-b");
    assert!(user.does("a-3-core", "start 5 AC").today(60, Some(30)).is_done());
    assert!(user.on(1).today(60, Some(1)).new.is_empty());
    assert_eq!(user.today(60, Some(0)).new.len(), 4, "a date that has passed limits nothing");
}

#[test]
fn a_date_that_does_not_fit_is_told_with_the_minutes_that_would() {
    // Two days of 30 minutes hold two problems of 25. Three a day take 75.
    let pace = User::with("a-5 a-5-b a-5-c a-5-d a-5-e").today(30, Some(2)).pace.unwrap();
    assert_eq!((pace.planned, pace.unseen), (5, 5));
    assert_eq!(pace.fit, Fit::Short { left_out: 3, minutes_needed: Some(75) });
}

#[test]
fn mocks_fall_on_every_other_day_near_the_end() {
    let mut user = User::with("a-3 b-3 c-3 d-3");
    let early = user.today(60, Some(20));
    assert!(!early.mock);
    assert_eq!(early.pace.unwrap().mocks, [day(14), day(16), day(18)]);
    let late = user.on(15).today(60, Some(20));
    assert!(late.mock && late.new.len() == 1);
    user.mocks("a-3", "b-3").record(RecordKind::MockEnd);
    assert!(!user.today(60, Some(20)).mock && !user.on(16).today(60, Some(20)).mock);
    assert!(user.on(17).today(60, Some(20)).mock);
}

#[test]
fn a_mock_ends_its_attempts_by_command_or_by_time() {
    for by_command in [true, false] {
        let mut user = User::with("a-3 b-3");
        user.mocks("a-3", "b-3").does("a-3", "10 AC").does("b-3", "resume 10 WA");
        if by_command {
            user.record(RecordKind::MockEnd);
        }
        let today = user.on(2).today(60, None);
        assert!(today.current.is_none() && !user.history.is_open("b-3"));
        assert_eq!((slugs(&today.due), user.history.due("b-3")), ("b-3".into(), Some(day(1))));
        let mocks = user.stats().mocks;
        assert_eq!((mocks.len(), mocks[0].solved), (1, 1));
        assert_eq!(mocks[0].used_seconds / 60, if by_command { 20 } else { 45 });
    }
}

#[test]
fn work_after_a_mock_counts_and_is_not_clean() {
    let mut user = User::with("a-3 b-3");
    user.mocks("a-3", "b-3").does("a-3", "50 WA");
    assert!(!user.history.is_open("a-3"));
    let late = user.does("a-3", "5 AC").history.latest("a-3").unwrap();
    assert_eq!((late.state, late.seconds / 60), (AttemptState::Solved, 55));

    user.record(RecordKind::MockEnd).does("b-3", "resume");
    assert!(user.history.is_open("b-3"));
    assert_eq!(user.does("b-3", "5 AC").history.due("b-3"), Some(day(1)));
}

#[test]
fn a_first_problem_in_a_topic_is_its_easiest() {
    let mut user = User::with("dp-5 graph-6 graph-4");
    user.does("dp-5", "start AC");
    for topic in [None, Some("graph".to_string())] {
        let filter = &Filter { topic, level: None };
        let picker =
            Picker { catalogue: &user.catalogue, history: &user.history, filter, today: day(0) };
        assert_eq!(picker.next().unwrap().0.slug, "graph-4");
    }
}

#[test]
fn a_problem_is_called_the_easiest_only_if_it_is() {
    let user = User::with("graph-8 graph-4");
    for topic in [None, Some("graph".to_string())] {
        for (level, reason) in
            [(None, Reason::NewTopic), (Some(Level::Hard), Reason::LeastPractised)]
        {
            let filter = &Filter { topic: topic.clone(), level };
            let picker = Picker {
                catalogue: &user.catalogue,
                history: &user.history,
                filter,
                today: day(0),
            };
            assert_eq!(picker.next().unwrap().1, reason);
        }
    }
}

#[test]
fn trouble_is_followed_by_the_easiest_problem_like_it() {
    let mut user = User::with("bits-3 dp-6 dp-5 dp-4");
    let first = user.does("dp-5", "start drop").today(60, None).new.remove(0);
    assert_eq!((first.slug.as_str(), first.reason), ("dp-4", Reason::Like("dp-5".into())));
    let next = user.does("dp-4", "start AC").today(60, None).new.remove(0);
    assert_eq!(next.reason, Reason::LeastPractised);
}

#[test]
fn a_topic_is_weak_after_two_slips_and_named_once_that_is_no_spoiler() {
    let mut user = User::with("dp-3 dp-4");
    assert!(user.does("dp-3", "start WA AC").stats().weak_topics.is_empty());
    let stats = user.does("dp-4", "start drop").stats();
    assert_eq!(stats.weak_topics, ["dp"]);
    assert!(stats.topics["dp"].is_weakness_a_spoiler());
    assert!(!user.does("dp-4", "reveal").stats().topics["dp"].is_weakness_a_spoiler());
}

#[test]
fn readiness_comes_from_quick_clean_solves_and_fades() {
    let mut user = User::with("dp-1 dp-2 dp-3 dp-4");
    assert_eq!(user.does("dp-1", "start 15 AC").stats().readiness["dp"], 33);
    assert_eq!(user.does("dp-2", "start 16 AC").stats().readiness["dp"], 50);
    assert_eq!(user.does("dp-3", "start hint AC").stats().readiness["dp"], 50);
    assert_eq!(user.does("dp-4", "start 25 AC").stats().readiness["dp"], 83);
    for (on, readiness) in [(3, 83), (17, 41), (31, 0)] {
        assert_eq!(user.on(on).stats().readiness["dp"], readiness, "day {on}");
    }
    let weeks = user.on(7).stats().weeks;
    let figures: Vec<_> =
        weeks.iter().map(|user| (user.solved, user.clean, user.in_target)).collect();
    assert_eq!(figures, [(4, 3, 2), (0, 0, 0)]);
    assert_eq!(weeks[0].practice_seconds / 60, 56);
}

#[test]
fn a_repeat_after_trouble_gets_full_readiness_only_once_its_review_is_due() {
    let mut user = User::with("dp-1");
    user.does("dp-1", "start 5 AC").on(3).does("dp-1", "start 5 AC");
    user.on(10).does("dp-1", "start hint AC");
    assert_eq!(user.does("dp-1", "start 5 AC").stats().readiness["dp"], 50);
    assert_eq!(user.on(13).does("dp-1", "start 5 AC").stats().readiness["dp"], 100);
    assert_eq!(user.does("dp-1", "start 5 AC").stats().readiness["dp"], 100);
}

#[test]
fn a_clean_solve_gets_a_short_review_and_a_miss_makes_a_full_one_due() {
    let mut user = User::with("clean-3 shaky-3").with_times();
    user.does("clean-3", "start AC").does("shaky-3", "start hint AC");
    let today = user.on(3).today(60, None);
    assert_eq!((slugs(&today.recall), slugs(&today.due)), ("clean-3".into(), "shaky-3".into()));

    user.recalls("clean-3", true).recalls("shaky-3", true);
    assert_eq!(user.history.due("clean-3"), Some(day(10)));
    assert_eq!(slugs(&user.today(60, None).due), "shaky-3", "a recall stands for no full review");

    let today = user.on(4).recalls("clean-3", false).recalls("clean-3", true).today(60, None);
    assert!(slugs(&today.due).contains("clean-3") && today.recall.is_empty());
    assert_eq!(user.does("clean-3", "start AC").history.due("clean-3"), Some(day(11)));
    assert_eq!(slugs(&user.on(11).today(60, None).recall), "clean-3");
}

#[test]
fn short_reviews_alone_never_make_a_topic_ready() {
    let mut user = User::with("dp-3").with_times();
    assert_eq!(user.does("dp-3", "start AC").on(40).stats().readiness["dp"], 0);
    assert_eq!(user.recalls("dp-3", true).stats().readiness["dp"], 75);
    assert_eq!(user.recalls("dp-3", false).stats().readiness["dp"], 0);
}

#[test]
fn before_a_date_reviews_take_at_most_half_of_a_day() {
    let mut user = User::with("a-3 b-3 c-3 d-3 e-3 f-3 g-3 new-8");
    for slug in ["a-3", "b-3", "c-3", "d-3", "e-3", "f-3", "g-3"] {
        user.does(slug, "start drop");
    }
    let today = user.on(1).today(80, Some(20));
    assert_eq!((today.due.len(), today.reviews_waiting, slugs(&today.new)), (4, 3, "new-8".into()));
    assert_eq!(slugs(&user.today(60, Some(20)).new), "new-8");
    assert_eq!(user.does("a-3", "start 25 AC").today(80, Some(20)).due.len(), 1);
    assert_eq!(user.does("new-8", "start AC").today(80, Some(20)).due.len(), 5);
}

#[test]
fn a_skipped_problem_is_in_no_plan_review_or_mock() {
    let mut user = User::with("a-3 b-3 c-3");
    user.does("a-3", "start drop").on(1);
    for slug in ["a-3", "b-3"] {
        user.record(RecordKind::Skip { problem: slug.into(), is_skipped: true });
    }
    let today = user.today(60, Some(3));
    assert_eq!((slugs(&today.due), slugs(&today.new)), ("".into(), "c-3".into()));
    assert!(!today.mock && today.pace.unwrap().planned == 1);
    user.record(RecordKind::Skip { problem: "a-3".into(), is_skipped: false });
    assert_eq!(slugs(&user.today(60, None).due), "a-3");
}

#[test]
fn a_chosen_level_holds_after_an_easy_solve_and_a_list_keeps_its_order() {
    let mut user = User::with("a-1 a-7 b-2 b-7 c-1 c-7");
    user.record(RecordKind::Level(Some(7)));
    assert_eq!(slugs(&user.wait(1).does("a-1", "start AC").today(80, None).new), "b-7 c-7");
    user.record(RecordKind::List(vec!["c-1".into(), "a-1".into(), "b-2".into()]));
    assert_eq!(slugs(&user.today(30, None).new), "c-1 b-2");
}

#[test]
fn a_mock_takes_planned_problems_whose_target_times_fit() {
    let mut user = User::with("a-3 b-5 c-2-core d-6-core e-5-core f-8-core");
    user.record(RecordKind::Level(Some(6)));
    let (catalogue, history) = (&user.catalogue, &user.history);
    let picker = Picker { catalogue, history, filter: &Filter::ANY, today: day(0) };
    for (minutes, pair) in
        [(45, "c-2-core d-6-core"), (70, "d-6-core f-8-core"), (30, "c-2-core a-3")]
    {
        assert_eq!(picker.mock(minutes).unwrap().map(|it| it.slug.as_str()).join(" "), pair);
    }
}

#[test]
fn a_solve_that_grows_worse_is_not_clean_and_the_best_version_is_kept() {
    let mut user = User::with("a-3");
    user.does("a-3", "start");
    for (copy, worse) in [("slow", true), ("fast", false), ("slow again", true)] {
        let growth = Some(Growth { exponent: 2.0, reference_exponent: 1.0, worse });
        let submit = Submission {
            code: "AC".into(),
            copy: Some(copy.into()),
            growth,
            ..Submission::default()
        };
        let event = AttemptEvent::Submit(submit);
        user.wait(5).record(RecordKind::Attempt { problem: "a-3".into(), number: 1, event });
    }
    let attempt = user.history.latest("a-3").unwrap();
    assert!(!attempt.is_clean() && attempt.seconds == 300);
    assert_eq!(attempt.accepted().unwrap().copy.as_deref(), Some("fast"));
}

#[test]
fn an_old_mock_has_no_clock() {
    let mut user = User::with("a-3 b-3");
    user.mocks("a-3", "b-3").wait(60);
    assert_eq!(user.history.mock_seconds_left("a-3", user.now), Some(0));
    user.on(1);
    assert_eq!(user.history.mock_seconds_left("a-3", user.now), None);
}
