//! A hash map of records. A transfer checks both wallets before it changes either, and one helper
//! sorts and formats both rankings.
//!
//! O(n log n) time for the slowest call; O(n) memory, where n is the number of wallets.

use std::cmp::Reverse;
use std::collections::HashMap;

use festival_wallets_2::Bank;

#[derive(Default)]
struct Wallet {
    balance: u64,
    earnings: u64,
}

#[derive(Default)]
struct Festival {
    wallets: HashMap<String, Wallet>,
}

impl Festival {
    fn wallet(&mut self, name: &str) -> Option<&mut Wallet> {
        self.wallets.get_mut(name)
    }

    fn are_two_wallets(&self, first: &str, second: &str) -> bool {
        first != second && self.wallets.contains_key(first) && self.wallets.contains_key(second)
    }
}

fn ranking<'a>(scores: impl Iterator<Item = (&'a String, u64)>, limit: usize) -> Vec<String> {
    let mut scores: Vec<_> = scores.collect();
    scores.sort_unstable_by_key(|&(name, score)| (Reverse(score), name));
    scores.iter().take(limit).map(|(name, score)| format!("{name}={score}")).collect()
}

impl Bank for Festival {
    fn new() -> Self {
        Self::default()
    }

    fn open(&mut self, name: &str) -> bool {
        if self.wallet(name).is_some() {
            return false;
        }
        self.wallets.insert(name.to_string(), Wallet::default());
        true
    }

    fn deposit(&mut self, name: &str, amount: u64) -> Option<u64> {
        let wallet = self.wallet(name)?;
        wallet.balance += amount;
        Some(wallet.balance)
    }

    fn withdraw(&mut self, name: &str, amount: u64) -> Option<u64> {
        let wallet = self.wallet(name)?;
        wallet.balance = wallet.balance.checked_sub(amount)?;
        Some(wallet.balance)
    }

    fn balance(&mut self, name: &str) -> Option<u64> {
        Some(self.wallet(name)?.balance)
    }

    fn transfer(&mut self, payer: &str, payee: &str, amount: u64) -> bool {
        if !self.are_two_wallets(payer, payee) || self.withdraw(payer, amount).is_none() {
            return false;
        }
        let wallet = self.wallet(payee).expect("both wallets exist");
        wallet.balance += amount;
        wallet.earnings += amount;
        true
    }

    fn richest(&mut self, limit: usize) -> Vec<String> {
        ranking(self.wallets.iter().map(|(name, wallet)| (name, wallet.balance)), limit)
    }

    fn top_earners(&mut self, limit: usize) -> Vec<String> {
        let scores = self.wallets.iter().map(|(name, wallet)| (name, wallet.earnings));
        ranking(scores.filter(|&(_, earnings)| earnings > 0), limit)
    }
}

fn main() {
    festival_wallets_2::run::<Festival>();
}
