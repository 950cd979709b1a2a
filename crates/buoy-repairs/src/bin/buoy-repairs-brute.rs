//! Take each pair of buoys as the ends of the trip. They are the ends when both break and every
//! buoy outside them holds, whatever happens between them.
//!
//! O(n²) time.

use buoy_repairs::Buoy;

fn solve(mut buoys: Vec<Buoy>) -> f64 {
    buoys.sort_by_key(|buoy| buoy.place);
    let mut expected = 0.0;
    let mut west_holds = 1.0;
    for (index, west) in buoys.iter().enumerate() {
        let mut outside_holds = west_holds;
        for east in buoys[index + 1..].iter().rev() {
            let chance = west.breaks * east.breaks * outside_holds;
            expected += chance * f64::from(east.place - west.place);
            outside_holds *= 1.0 - east.breaks;
        }
        west_holds *= 1.0 - west.breaks;
    }
    expected
}

fn main() {
    buoy_repairs::run(solve);
}
