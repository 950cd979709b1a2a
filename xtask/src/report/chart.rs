//! Draws the results of `bench` as SVG.

use super::bench::{growth_in_words, why_untimed};
use super::format::{as_ms, memory, ms};
use super::layout::widest;
use crate::analysis::bench::BenchResult;
use crate::support::text::escape::xml;

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [&str; 6] = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9"];
const CHARACTER_WIDTH: f64 = 7.6;

/// Draws a bar for each solver's time on the largest inputs.
pub fn bars(title: &str, entries: &[BenchResult]) -> String {
    let left = 30.0 + CHARACTER_WIDTH * widest(entries.iter().map(|entry| entry.solver)) as f64;
    let timings = entries.iter().filter_map(|entry| entry.largest.worst());
    let longest = timings.map(|timing| as_ms(timing.median)).fold(f64::MIN_POSITIVE, f64::max);
    let mut body = String::new();
    for (row, (entry, colour)) in entries.iter().zip(COLOURS.iter().cycle()).enumerate() {
        let y = 56.0 + 32.0 * row as f64;
        let (length, label) = match entry.largest.worst() {
            Some(timing) => (
                400.0 * as_ms(timing.median) / longest,
                format!("{}, {}", ms(timing.median), memory(timing.memory_kib)),
            ),
            None => (0.0, why_untimed(entry).to_string()),
        };
        body += &text(left - 10.0, y + 16.0, "end", entry.solver);
        body += &format!(
            "<rect x='{left}' y='{y}' width='{length:.1}' height='22' fill='{colour}'/>\n"
        );
        body += &text(left + length + 8.0, y + 16.0, "start", &label);
    }
    let title = format!("{title}: median CPU time and peak memory on the largest inputs");
    frame(left + 570.0, 70.0 + 32.0 * entries.len() as f64, &title, &body)
}

/// Draws a line for each solver's time against the input's length, both on logarithmic axes.
pub fn growth(title: &str, entries: &[BenchResult]) -> String {
    let points = |entry: &BenchResult| -> Vec<(f64, f64)> {
        let timings = entry.growing.iter().flat_map(|series| &series.timings);
        timings.map(|timing| (timing.input_bytes as f64, as_ms(timing.median))).collect()
    };
    let x = Axis::over(entries.iter().flat_map(points).map(|(x, _)| x), 80.0, 680.0);
    let y = Axis::over(entries.iter().flat_map(points).map(|(_, y)| y), 360.0, 56.0);
    let rule = |x1: f64, y1: f64, x2: f64, y2: f64| {
        format!("<path d='M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}' stroke='#ddd'/>\n")
    };

    let mut body = String::new();
    for (at, label) in x.ticks() {
        body += &(rule(at, y.from, at, y.to) + &text(at, y.from + 20.0, "middle", &label));
    }
    for (at, label) in y.ticks() {
        body += &(rule(x.from, at, x.to, at) + &text(x.from - 8.0, at + 4.0, "end", &label));
    }
    body += &text(380.0, 402.0, "middle", "input length (bytes)");
    body += &format!(
        "<g transform='rotate(-90)'>{}</g>\n",
        text(-208.0, 28.0, "middle", "median CPU time, with start-up (ms)")
    );

    for (row, (entry, colour)) in entries.iter().zip(COLOURS.iter().cycle()).enumerate() {
        let dot =
            |x: f64, y: f64| format!("<circle cx='{x:.1}' cy='{y:.1}' r='3.5' fill='{colour}'/>\n");
        let placed: Vec<(f64, f64)> =
            points(entry).iter().map(|point| (x.place(point.0), y.place(point.1))).collect();
        let path: String = placed.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
        body += &format!(
            "<polyline points='{path}' fill='none' stroke='{colour}' stroke-width='2'/>\n"
        );
        body.extend(placed.iter().map(|&(x, y)| dot(x, y)));

        let ending = if entry.outgrew_the_limit() { ", and then it times out" } else { "" };
        let legend = format!("{}: {}{ending}", entry.solver, growth_in_words(entry));
        let baseline = 432.0 + 20.0 * row as f64;
        body += &(dot(x.from, baseline - 4.0) + &text(x.from + 12.0, baseline, "start", &legend));
    }
    frame(
        720.0,
        430.0 + 20.0 * entries.len() as f64,
        &format!("{title}: time against the input's length"),
        &body,
    )
}

/// A logarithmic axis from `10^least` to `10^most`, drawn between the pixels `from` and `to`.
struct Axis {
    least: i32,
    most: i32,
    from: f64,
    to: f64,
}

impl Axis {
    fn over(values: impl Iterator<Item = f64> + Clone, from: f64, to: f64) -> Self {
        let least = values.clone().map(|value| log(value).floor() as i32).min().unwrap_or(0);
        let most = values.map(|value| log(value).ceil() as i32).fold(least + 1, i32::max);
        Axis { least, most, from, to }
    }

    fn place(&self, value: f64) -> f64 {
        let share = (log(value) - f64::from(self.least)) / f64::from(self.most - self.least);
        self.from + share * (self.to - self.from)
    }

    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        (self.least..=self.most)
            .map(|power| 10f64.powi(power))
            .map(|value| (self.place(value), value.to_string()))
    }
}

fn log(value: f64) -> f64 {
    value.max(0.01).log10()
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!("<text x='{x:.1}' y='{y:.1}' text-anchor='{anchor}'>{}</text>\n", xml(words))
}

fn frame(width: f64, height: f64, title: &str, body: &str) -> String {
    let heading = text(20.0, 30.0, "start", title);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-family='sans-serif' font-size='13' fill='#222'>\n\
         <title>{}</title>\n<rect width='100%' height='100%' fill='white'/>\n\
         <g font-size='15' font-weight='bold'>{heading}</g>\n{body}</svg>\n",
        xml(title)
    )
}
