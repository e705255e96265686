//! Flags and values that several commands share.

use std::{ops::RangeInclusive, time::Duration};

use clap::Args;
use maxtile::{Options, explain::limit::MoveLimit, say};

use crate::{interrupt, terminal::lang};

pub const DEFAULT_MOVES: u32 = 5;
const MOST_MOVES: u32 = 1_000_000;
const MOST_THREADS: u64 = 1024;

#[derive(Args)]
pub struct Moves {
    #[arg(short = 'k', long = "moves", value_name = "K", default_value = DEFAULT_MOVES.to_string(), value_parser = move_limit, allow_negative_numbers = true)]
    pub limit: MoveLimit,
}

#[derive(Args)]
pub struct Limits {
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = size)]
    memory: u64,
    #[arg(long, value_name = "N", value_parser = number(1..=MOST_THREADS))]
    threads: Option<u64>,
}

impl Limits {
    pub fn options(&self) -> Options {
        let options = Options::new().memory(self.memory).threads(self.threads.unwrap_or(0) as usize);
        let options = options.cancel_on(interrupt::flag());
        self.time_limit.into_iter().fold(options, Options::time_limit)
    }
}

pub fn move_limit(text: &str) -> Result<MoveLimit, String> {
    match text.parse() {
        Ok(moves @ ..=MOST_MOVES) => Ok(MoveLimit(Some(moves))),
        _ if text.eq_ignore_ascii_case("unlimited") => Ok(MoveLimit(None)),
        _ => Err(say!(lang(), "expected-moves", most = MOST_MOVES)),
    }
}

/// Reads a whole number within the range.
pub fn number(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        let (least, most) = (range.start(), range.end());
        let expected = || say!(lang(), "expected-number", least = least.to_string(), most = most.to_string());
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(expected)
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!(lang(), "expected-seconds"))
}

/// Bytes, with K, M, G or T for powers of 1024.
pub fn size(text: &str) -> Result<u64, String> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let unit = unit.strip_suffix("IB").or_else(|| unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == unit);
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) => Some((number * (1u64 << (10 * power)) as f64) as u64)
            .filter(|&bytes| bytes >= 1 << 20)
            .ok_or_else(|| say!(lang(), "expected-larger-size")),
        _ => Err(say!(lang(), "expected-size")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_powers_of_1024() {
        assert_eq!(
            ["64M", "2g", "1.5MiB", "2048 KB", "1048576"].map(size),
            [64 << 20, 2 << 30, 3 << 19, 2 << 20, 1 << 20].map(Ok)
        );
        assert!(["", "M", "512", "-1G", "2X", "NaN"].map(size).iter().all(Result::is_err));
    }
}
