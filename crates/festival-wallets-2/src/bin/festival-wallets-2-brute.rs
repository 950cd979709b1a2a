//! Keep no balances, only a journal of every movement of tokens, and add it up when asked.
//!
//! O(q) time for each balance; O(q) memory, where q is the number of calls.

use festival_wallets_2::Bank;

/// Where deposits come from and withdrawals go. Wallets are numbered from 0.
const OUTSIDE: usize = usize::MAX;

#[derive(Default)]
struct Journal {
    /// Each name and the number of its wallet, which at first is its own index.
    names: Vec<(String, usize)>,
    /// From, to, and how much.
    moves: Vec<([usize; 2], u64)>,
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
}

fn main() {
    festival_wallets_2::run::<Journal>();
}
