//! Seats the pins of an automaton's new pictures, and prints each as an entry for its `poses.json`.
//!
//! Run with `cargo run --release -p pinbloom-forge --example fit -- moth`.

use std::error::Error;

use pinbloom_art::automata;
use pinbloom_forge::{Fitted, Pose, fit};

const SEARCHES: u32 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).ok_or("name an automaton")?;
    let (automaton, poses) = automata::named(&name).zip(automata::poses(&name)).ok_or("no such automaton")?;
    for pose in Pose::list_from_json(&poses)?.iter().filter(|pose| pose.seats() == 0) {
        let Some(tier) = pose.tier else { continue };
        let Fitted { pose, flaws_per_pin, ease, .. } = fit(&name, &automaton, pose, tier.into(), SEARCHES, 1)?;
        eprintln!("{}: {flaws_per_pin:.1} flaws a pin; {:.0}% of colourings reach the band", pose.name, 100.0 * ease);
        println!("{}", serde_json::to_string(&pose)?);
    }
    Ok(())
}
