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
    /// The open attempt.
    pub current: Option<DailyTask>,
    /// The reviews that fit in the day, most urgent first.
    pub due: Vec<DailyTask>,
    pub new: Vec<DailyTask>,
    pub lessons: Vec<LessonOffer>,
    /// Whether a mock belongs to the day, and is still to be done.
    pub mock: bool,
    /// How many reviews are due and do not fit.
    pub reviews_waiting: usize,
    /// Other problems whose attempts have not ended.
    pub also_open: Vec<String>,
    /// The progress through the core. `None` unless the interview is still to come.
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
            let can_mock = picker.mock().is_some();
            let forecast =
                Forecast { catalogue, history, today: date, until, minutes_used, can_mock };
            let pace = forecast.pace(plan.minutes_a_day());
            today.mock = pace.mocks.contains(&date) && minutes_used < plan.minutes_a_day();
            today.pace = Some(pace);
        }
        if today.mock {
            budget.spend(MOCK_MINUTES);
        }
        today.add_current(&picker, &mut budget, now);
        today.add_reviews(&picker, &mut budget);
        // New problems would only add to a backlog, and the interview's day is too late for them.
        if today.reviews_waiting == 0 && plan.until != Some(date) {
            today.add_new(&picker, &mut budget);
        }
        for slug in history.problems.keys() {
            if history.is_open(slug) && !today.tasks().iter().any(|task| task.slug == *slug) {
                today.also_open.push(slug.clone());
            }
        }
        today.also_open.retain(|slug| catalogue.iter().any(|problem| problem.slug == *slug));
        today
    }

    /// Returns all tasks, in the order in which to do them.
    pub fn tasks(&self) -> Vec<&DailyTask> {
        self.current.iter().chain(&self.due).chain(&self.new).collect()
    }

    pub fn is_done(&self) -> bool {
        self.tasks().is_empty() && !self.mock
    }

    fn add_current(&mut self, picker: &Picker, budget: &mut Budget, now: i64) {
        let Some(slug) = picker.history.open_problem() else { return };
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
            let minutes = plan::minutes_to_review(problem);
            if budget.take(minutes) {
                self.due.push(DailyTask::new(problem, minutes, reason));
            } else {
                self.reviews_waiting += 1;
            }
        }
    }

    fn add_new(&mut self, picker: &Picker, budget: &mut Budget) {
        let mut wanted = usize::MAX;
        if let Some(Pace { fit: Fit::Fits { new_a_day }, .. }) = self.pace {
            wanted = new_a_day.saturating_sub(picker.history.problems_begun_on(self.date));
        }
        let mut chosen = Vec::new();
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
