//! Keep no balances, only a journal of every movement of tokens, and add it up when asked.
//! A plan is one record, and `advance` looks for the next payment again and again.
//! A merge rewrites the journal and the plans as if the two wallets had always been one.
//!
//! O(q) time for each balance; O(q) memory, where q is the number of calls.

use festival_wallets_4::Bank;

/// Where deposits come from and withdrawals go. Wallets are numbered from 0.
const OUTSIDE: usize = usize::MAX;

struct Plan {
    ends: [usize; 2],
    amount: u64,
    period: u64,
    next: u64,
    left: u64,
}

#[derive(Default)]
struct Journal {
    /// Each name and the number of its wallet, which at first is its own index.
    names: Vec<(String, usize)>,
    /// From, to, and how much.
    moves: Vec<([usize; 2], u64)>,
    plans: Vec<Plan>,
    now: u64,
}

impl Journal {
    fn find(&self, name: &str) -> Option<usize> {
        Some(self.names.iter().find(|it| it.0 == name)?.1)
    }

    fn held(&self, wallet: usize) -> u64 {
        let sum = |end: usize| -> u64 {
            self.moves.iter().filter(|it| it.0[end] == wallet).map(|it| it.1).sum()
        };
        sum(1) - sum(0)
    }

    fn pay(&mut self, ends: [usize; 2], amount: u64) -> bool {
        let can_pay = ends[0] == OUTSIDE || self.held(ends[0]) >= amount;
        self.moves.extend(can_pay.then_some((ends, amount)));
        can_pay
    }

    fn pair(&self, first: &str, second: &str) -> Option<[usize; 2]> {
        Some([self.find(first)?, self.find(second)?]).filter(|ends| ends[0] != ends[1])
    }

    fn rank(&self, limit: usize, score: impl Fn(usize) -> Option<u64>) -> Vec<String> {
        let wallets = self.names.iter().enumerate().filter(|(index, it)| *index == it.1);
        let mut rows: Vec<_> = wallets.filter_map(|(_, it)| Some((score(it.1)?, &it.0))).collect();
        rows.sort_by(|a, b| b.0.cmp(&a.0).then(a.1.cmp(b.1)));
        rows.iter().take(limit).map(|(score, name)| format!("{name}={score}")).collect()
    }
}

impl Bank for Journal {
    fn new() -> Self {
        Self::default()
    }

    fn open(&mut self, name: &str) -> bool {
        let is_free = self.find(name).is_none();
        self.names.extend(is_free.then_some((name.into(), self.names.len())));
        is_free
    }

    fn deposit(&mut self, name: &str, amount: u64) -> Option<u64> {
        let wallet = self.find(name)?;
        self.pay([OUTSIDE, wallet], amount).then(|| self.held(wallet))
    }

    fn withdraw(&mut self, name: &str, amount: u64) -> Option<u64> {
        let wallet = self.find(name)?;
        self.pay([wallet, OUTSIDE], amount).then(|| self.held(wallet))
    }

    fn balance(&mut self, name: &str) -> Option<u64> {
        Some(self.held(self.find(name)?))
    }

    fn transfer(&mut self, payer: &str, payee: &str, amount: u64) -> bool {
        self.pair(payer, payee).is_some_and(|ends| self.pay(ends, amount))
    }

    fn richest(&mut self, limit: usize) -> Vec<String> {
        self.rank(limit, |wallet| Some(self.held(wallet)))
    }

    fn top_earners(&mut self, limit: usize) -> Vec<String> {
        self.rank(limit, |wallet| {
            let earns = |[from, to]: [usize; 2]| to == wallet && from != OUTSIDE && from != to;
            self.moves.iter().filter(|it| earns(it.0)).map(|it| it.1).reduce(|a, b| a + b)
        })
    }

    fn schedule(
        &mut self,
        payer: &str,
        payee: &str,
        amount: u64,
        period: u64,
        times: u32,
    ) -> Option<usize> {
        let ends = self.pair(payer, payee)?;
        self.plans.push(Plan { ends, amount, period, next: self.now + period, left: times.into() });
        Some(self.plans.len() - 1)
    }

    fn cancel(&mut self, id: usize) -> bool {
        self.plans.get_mut(id).is_some_and(|plan| std::mem::take(&mut plan.left) > 0)
    }

    fn planned(&mut self, name: &str) -> Option<u64> {
        let wallet = self.find(name)?;
        Some(
            self.plans.iter().filter(|it| it.ends[0] == wallet).map(|it| it.amount * it.left).sum(),
        )
    }

    fn advance(&mut self, minutes: u64) -> usize {
        self.now += minutes;
        let before = self.moves.len();
        loop {
            let due = self.plans.iter_mut().filter(|it| it.left > 0 && it.next <= self.now);
            let Some(plan) = due.min_by_key(|it| it.next) else { break };
            plan.left -= 1;
            plan.next += plan.period;
            let Plan { ends, amount, .. } = *plan;
            self.pay(ends, amount);
        }
        self.moves.len() - before
    }

    fn merge(&mut self, source: &str, target: &str) -> bool {
        let Some([old, kept]) = self.pair(source, target) else { return false };
        let wallets = self.names.iter_mut().map(|it| &mut it.1);
        let wallets = wallets.chain(self.moves.iter_mut().flat_map(|it| &mut it.0));
        let wallets = wallets.chain(self.plans.iter_mut().flat_map(|it| &mut it.ends));
        wallets.filter(|it| **it == old).for_each(|it| *it = kept);
        self.plans.iter_mut().filter(|it| it.ends == [kept, kept]).for_each(|it| it.left = 0);
        true
    }
}

fn main() {
    festival_wallets_4::run::<Journal>();
}
