//! `--topic` and `--level`.

use crate::catalogue::settings::Level;
use crate::practice::filter::Filter;

/// Which problems are meant.
#[derive(clap::Args)]
pub struct FilterArgs {
    /// Only problems with this topic
    #[arg(long, value_name = "TOPIC")]
    pub topic: Option<String>,
    /// Only problems of this level
    #[arg(long)]
    pub level: Option<Level>,
}

impl FilterArgs {
    pub fn get(&self) -> Filter {
        Filter { topic: self.topic.clone(), level: self.level }
    }
}
