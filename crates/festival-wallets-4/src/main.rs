//! One level of indirection: every name leads to a main name, and that to a wallet. Payments keep
//! the names that they were given. Earnings are computed from the transfers received, since a merge
//! changes which of them count.
//!
//! O(q log q) time for the slowest call; O(q) memory, where q is the number of calls so far.

use std::cmp::Reverse;
use std::collections::HashMap;

use festival_wallets_4::Bank;

#[derive(Default)]
struct Wallet {
    balance: u64,
    /// The payer and the amount of each transfer to this wallet.
    received: Vec<(String, u64)>,
}

struct Payment {
    plan: usize,
    due: u64,
    payer: String,
    payee: String,
    amount: u64,
}

#[derive(Default)]
struct Festival {
    /// Every name in use, with the main name of its wallet.
    main_names: HashMap<String, String>,
    /// By main name.
    wallets: HashMap<String, Wallet>,
    /// The payments that have not been tried yet.
    pending: Vec<Payment>,
    plan_count: usize,
    now: u64,
}

impl Festival {
    fn wallet(&mut self, name: &str) -> Option<&mut Wallet> {
        self.wallets.get_mut(self.main_names.get(name)?)
    }

    fn are_two_wallets(&self, first: &str, second: &str) -> bool {
        let (first, second) = (self.main_names.get(first), self.main_names.get(second));
        first != second && first.is_some() && second.is_some()
    }

    fn earnings(&self, name: &str) -> u64 {
        let received = self.wallets[name].received.iter();
        received
            .filter(|(payer, _)| self.are_two_wallets(payer, name))
            .map(|(_, amount)| amount)
            .sum()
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
        self.main_names.insert(name.to_string(), name.to_string());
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
        wallet.received.push((payer.to_string(), amount));
        true
    }

    fn richest(&mut self, limit: usize) -> Vec<String> {
        ranking(self.wallets.iter().map(|(name, wallet)| (name, wallet.balance)), limit)
    }

    fn top_earners(&mut self, limit: usize) -> Vec<String> {
        let scores = self.wallets.keys().map(|name| (name, self.earnings(name)));
        ranking(scores.filter(|&(_, earnings)| earnings > 0), limit)
    }

    fn schedule(
        &mut self,
        payer: &str,
        payee: &str,
        amount: u64,
        period: u64,
        times: u32,
    ) -> Option<usize> {
        if !self.are_two_wallets(payer, payee) {
            return None;
        }
        let plan = self.plan_count;
        self.plan_count += 1;
        self.pending.extend((1..=u64::from(times)).map(|turn| Payment {
            plan,
            due: self.now + turn * period,
            payer: payer.to_string(),
            payee: payee.to_string(),
            amount,
        }));
        Some(plan)
    }

    fn cancel(&mut self, id: usize) -> bool {
        let before = self.pending.len();
        self.pending.retain(|payment| payment.plan != id);
        self.pending.len() < before
    }

    fn planned(&mut self, name: &str) -> Option<u64> {
        let main_name = self.main_names.get(name)?;
        let own =
            self.pending.iter().filter(|payment| self.main_names[&payment.payer] == *main_name);
        Some(own.map(|payment| payment.amount).sum())
    }

    fn advance(&mut self, minutes: u64) -> usize {
        self.now += minutes;
        let mut due: Vec<_> =
            self.pending.extract_if(.., |payment| payment.due <= self.now).collect();
        due.sort_unstable_by_key(|payment| (payment.due, payment.plan));
        let mut paid = 0;
        for Payment { payer, payee, amount, .. } in due {
            paid += usize::from(self.transfer(&payer, &payee, amount));
        }
        paid
    }

    fn merge(&mut self, source: &str, target: &str) -> bool {
        if !self.are_two_wallets(source, target) {
            return false;
        }
        let source = self.main_names[source].clone();
        let target = self.main_names[target].clone();
        let old = self.wallets.remove(&source).expect("both wallets exist");
        let kept = self.wallet(&target).expect("both wallets exist");
        kept.balance += old.balance;
        kept.received.extend(old.received);
        for main_name in self.main_names.values_mut().filter(|name| **name == source) {
            main_name.clone_from(&target);
        }
        self.pending
            .retain(|payment| self.main_names[&payment.payer] != self.main_names[&payment.payee]);
        true
    }
}

fn main() {
    festival_wallets_4::run::<Festival>();
}
