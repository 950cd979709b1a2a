//! `--shard I/N`: one machine's share of the problems.

use std::str::FromStr;

use anyhow::{Result, ensure};

use crate::catalogue::workspace::Selection;

#[derive(Clone, Copy)]
pub struct Shard {
    /// Counted from 1.
    index: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((index, count)) = text.split_once('/')
            && let (Ok(index), Ok(count)) = (index.parse(), count.parse())
            && (1..=count).contains(&index)
        {
            return Ok(Shard { index, count });
        }
        Err("expected I/N with I from 1 to N, such as 1/4")
    }
}

impl Shard {
    /// Deals the selection out like cards, and keeps this shard's hand. Broken problems are
    /// dealt too, so that each is reported once.
    pub fn narrow(self, selection: &mut Selection) -> Result<()> {
        let Shard { index, count } = self;
        let all = selection.problems.len() + selection.errors.len();
        ensure!(
            index <= all,
            "shard {index}/{count} has no problems, out of {all} in all; use fewer shards"
        );
        let mut turns = (1..=count).cycle().map(|turn| turn == index);
        let mut is_ours = || turns.next() == Some(true);
        selection.problems.retain(|_| is_ours());
        selection.errors.retain(|_| is_ours());
        selection.skipped.retain(|_| is_ours());
        Ok(())
    }
}
