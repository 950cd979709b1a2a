//! A hash map from each name to a record, behind one lookup helper. Each call checks first, and
//! only then changes anything.
//!
//! O(1) time for the slowest call; O(n) memory, where n is the number of wallets.

use std::collections::HashMap;

use festival_wallets::Bank;

#[derive(Default)]
struct Wallet {
    balance: u64,
}

#[derive(Default)]
struct Festival {
    wallets: HashMap<String, Wallet>,
}

impl Festival {
    fn wallet(&mut self, name: &str) -> Option<&mut Wallet> {
        self.wallets.get_mut(name)
    }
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
}

fn main() {
    festival_wallets::run::<Festival>();
}
