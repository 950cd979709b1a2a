//! `--jobs`.

/// How many programs run at once.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Jobs {
    /// How many programs run at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl Jobs {
    pub fn get(self) -> usize {
        self.jobs.map_or_else(crate::support::parallel::cores, usize::from)
    }
}
