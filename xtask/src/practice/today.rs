//! What to do today: the open attempt, reviews, new problems and perhaps a mock.

use jiff::civil::Date;

use super::history::History;
use super::lessons::LessonOffer;
use super::pace::{Fit, Forecast, Pace};
use super::pick::{Filter, Picker, Reason};
use super::plan::{self, Budget, MOCK_MINUTES, StudyPlan};
use crate::catalogue::problem::Problem;

/// The fewest minutes planned for an open attempt, however long it has run.
const MIN_MINUTES_TO_FINISH: u32 = 5;

pub struct Today {
    pub date: Date,
    pub plan: StudyPlan,
    pub minutes_used: u32,
    /// The open attempt, or else the part after the one that was just solved.
    pub current: Option<DailyTask>,
    /// The full reviews that fit in the day, most urgent first.
    pub due: Vec<DailyTask>,
    /// The short reviews that fit in the day.
    pub recall: Vec<DailyTask>,
    pub new: Vec<DailyTask>,
    pub lessons: Vec<LessonOffer>,
    /// Whether a mock belongs to the day, and is still to be done.
    pub mock: bool,
    /// How many reviews are due and do not fit.
    pub reviews_waiting: usize,
    /// Other problems whose attempts have not ended.
    pub also_open: Vec<String>,
    pub chosen_level: Option<u8>,
    /// The length of the user's own list, or 0 if they follow the core.
    pub list_length: usize,
    pub skipped: Vec<String>,
    /// The progress through the planned problems. `None` unless the interview is still to come.
    pub pace: Option<Pace>,
}

pub struct DailyTask {
    pub slug: String,
    /// The estimated time for the task.
    pub minutes: u32,
    pub reason: Reason,
}

impl DailyTask {
    fn new(problem: &Problem, minutes: u32, reason: Reason) -> Self {
        DailyTask { slug: problem.slug.clone(), minutes, reason }
    }
}

impl Today {
    pub fn new(
        catalogue: &[Problem],
        history: &History,
        plan: StudyPlan,
        date: Date,
        now: i64,
    ) -> Self {
        let picker = Picker { catalogue, history, filter: &Filter::ANY, today: date };
        let minutes_used = whole_minutes(history.seconds_up_to(date, now));
        let mut today = Today {
            date,
            plan,
            minutes_used,
            current: None,
            due: Vec::new(),
            recall: Vec::new(),
            chosen_level: history.chosen_level.map(|(level, _)| level),
            list_length: history.list.len(),
            skipped: history.skipped.clone(),
            new: Vec::new(),
            lessons: Vec::new(),
            mock: false,
            reviews_waiting: 0,
            also_open: Vec::new(),
            pace: None,
        };
        let mut budget = Budget::new(plan.minutes_a_day(), minutes_used);
        if let Some(until) = plan.until
            && until > date
        {
            let can_mock = picker.mock(MOCK_MINUTES).is_some();
            let forecast =
                Forecast { catalogue, history, today: date, until, plan, minutes_used, can_mock };
            let pace = forecast.pace(plan.minutes_a_day());
            today.mock = pace.mocks.contains(&date) && minutes_used < plan.minutes_a_day();
            today.pace = Some(pace);
        }
        if today.mock {
            budget.spend(MOCK_MINUTES);
        }
        today.add_current(&picker, &mut budget, now);
        if today.pace.as_ref().is_some_and(|pace| pace.unseen > 0) {
            let done = history.review_seconds_by_day.get(&date).copied().unwrap_or(0);
            let open = today.current.iter().filter(|task| history.review(&task.slug).is_some());
            let used = whole_minutes(done) + open.map(|task| task.minutes).sum::<u32>();
            budget.halve_reviews(plan.minutes_a_day(), used);
            // A long problem would never fit in what the reviews leave.
            today.add_new(&picker, &mut budget, 1);
            today.add_reviews(&picker, &mut budget);
            today.add_new(&picker, &mut budget, usize::MAX);
        } else {
            today.add_reviews(&picker, &mut budget);
            // New problems would only add to a backlog, and the interview's day is too late for them.
            if today.reviews_waiting == 0 && plan.until != Some(date) {
                today.add_new(&picker, &mut budget, usize::MAX);
            }
        }
        let open_and_wanted = |slug: &str| history.is_open(slug) && !history.is_skipped(slug);
        for slug in history.problems.keys() {
            if open_and_wanted(slug) && !today.tasks().iter().any(|task| task.slug == *slug) {
                today.also_open.push(slug.clone());
            }
        }
        today.also_open.retain(|slug| catalogue.iter().any(|problem| problem.slug == *slug));
        today
    }

    /// Returns the tasks that are attempts, in the order in which to do them.
    pub fn tasks(&self) -> Vec<&DailyTask> {
        self.current.iter().chain(&self.due).chain(&self.new).collect()
    }

    pub fn is_done(&self) -> bool {
        self.tasks().is_empty() && self.recall.is_empty() && !self.mock
    }

    fn add_current(&mut self, picker: &Picker, budget: &mut Budget, now: i64) {
        let Some(slug) = picker.history.open_problem() else {
            if let Some(part) = picker.next_part() {
                let minutes = plan::minutes_to_solve(part);
                budget.spend(minutes);
                self.current = Some(DailyTask::new(part, minutes, Reason::NextPart));
            }
            return;
        };
        let Some(attempt) = picker.history.latest(slug) else { return };
        let Some(problem) = picker.catalogue.iter().find(|it| it.slug == slug) else { return };
        let used = whole_minutes(attempt.at(now).seconds);
        let usual = match picker.history.review(slug) {
            Some(_) => plan::minutes_to_review(problem),
            None => plan::minutes_to_solve(problem),
        };
        let minutes = usual.saturating_sub(used).max(MIN_MINUTES_TO_FINISH);
        budget.spend(minutes);
        self.current = Some(DailyTask::new(problem, minutes, Reason::Open));
    }

    fn add_reviews(&mut self, picker: &Picker, budget: &mut Budget) {
        for (problem, reason) in picker.reviews() {
            if self.current.as_ref().is_some_and(|task| task.slug == problem.slug) {
                continue;
            }
            let Some(review) = picker.history.review(&problem.slug) else { continue };
            let task = DailyTask::new(problem, self.plan.review_minutes(problem, review), reason);
            if !budget.take_review(task.minutes) {
                self.reviews_waiting += 1;
            } else if self.plan.is_review_short(problem, review) {
                self.recall.push(task);
            } else {
                self.due.push(task);
            }
        }
    }

    /// Adds new problems until the day has `most` of them.
    fn add_new(&mut self, picker: &Picker, budget: &mut Budget, most: usize) {
        let mut wanted = most;
        if let Some(Pace { fit: Fit::Fits { new_a_day }, .. }) = self.pace {
            wanted =
                most.min(new_a_day.saturating_sub(picker.history.problems_begun_on(self.date)));
        }
        let next_part = self.current.iter().filter(|task| task.reason == Reason::NextPart);
        let is_chosen = |it: &&Problem| {
            self.new.iter().chain(next_part.clone()).any(|task| task.slug == it.slug)
        };
        let mut chosen: Vec<&Problem> = picker.catalogue.iter().filter(is_chosen).collect();
        while chosen.len() < wanted {
            let mut candidates = picker.new_problems(&chosen).into_iter();
            let fitting = candidates.find(|(it, _)| budget.take(plan::minutes_to_solve(it)));
            let Some((problem, reason)) = fitting else { break };
            self.new.push(DailyTask::new(problem, plan::minutes_to_solve(problem), reason));
            chosen.push(problem);
        }
    }
}

fn whole_minutes(seconds: u64) -> u32 {
    u32::try_from(seconds / 60).unwrap_or(u32::MAX)
}
