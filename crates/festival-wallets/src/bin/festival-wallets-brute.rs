//! Keep no balances, only a journal of every movement of tokens, and add it up when asked.
//!
//! O(q) time for each balance; O(q) memory, where q is the number of calls.

use festival_wallets::Bank;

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
}

fn main() {
    festival_wallets::run::<Journal>();
}
