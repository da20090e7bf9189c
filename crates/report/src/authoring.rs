//! How long a board takes to make: the one figure that does not come from testers.

use super::stats::counted;
use super::{Estimate, Unit};

/// A board with less time on it was looked at, not made.
const LEAST_SECONDS: u32 = 60;

pub struct Authoring {
    pub minutes: Estimate,
    pub each: Vec<f64>,
    pub remarks: Vec<String>,
}

impl Authoring {
    /// From the seconds that the study `carried`, unless more were `given` to the report.
    pub fn new(carried: &[u32], given: &[u32]) -> Self {
        let made = |times: &[u32]| -> Vec<f64> {
            times
                .iter()
                .filter(|&&seconds| seconds >= LEAST_SECONDS)
                .map(|&seconds| f64::from(seconds) / 60.0)
                .collect()
        };
        let is_given = (made(given).len(), given.len()) > (made(carried).len(), carried.len());
        let times = if is_given { given } else { carried };
        let minutes = Estimate::median(made(times), Unit::Minutes);
        let mut remarks = Vec::new();
        if is_given {
            remarks.push("These times were given to the report; they did not come with the results.".to_owned());
        }
        if minutes.n < times.len() {
            let boards = counted(times.len() - minutes.n, "board");
            remarks.push(format!("This leaves out {boards} with under a minute of work."));
        }
        Self { minutes, each: made(times), remarks }
    }
}
