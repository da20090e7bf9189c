//! The work that is too slow for the page's own thread, as messages to a worker and back.

use pinbloom_art::Automaton;
use pinbloom_core::level::{Certificate, CertificateError, Level, LevelFile, LevelLoader, Tier};
use pinbloom_core::rules::{BoardState, Color, MoveValidator};
use pinbloom_core::solver::Waiting;
use pinbloom_forge as forge;
use pinbloom_forge::rating::{Band, Player};
use pinbloom_forge::{Pose, rating};
use serde::{Deserialize, Serialize};

/// Each lane is a worker of its own, so that a long search never delays a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Verdict,
    Rating,
    Search,
    Proof,
    Import,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Judge(LevelFile),
    Rate(LevelFile),
    /// Only whether the game would open it.
    Prove(LevelFile),
    Recolour {
        level: LevelFile,
        seed: u64,
    },
    /// `automaton` and `poses` are the JSON that the site serves.
    Forge {
        name: String,
        automaton: String,
        poses: String,
        tier: Tier,
        seed: u64,
    },
    Import {
        name: String,
        bytes: Vec<u8>,
        tier: Tier,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Progress {
        done: u32,
        of: u32,
    },
    Verdict(Verdict),
    Rated(Figures),
    Proved(bool),
    Made(LevelFile),
    /// With its notes.
    Imported(Box<LevelFile>, Vec<String>),
    Failed(String),
}

/// Pins and braces are named by their ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// `losing` are those of the `openings` first moves that lose; `None` if the solver cannot tell.
    Solvable {
        certificate: Certificate,
        openings: usize,
        losing: Option<Vec<u16>>,
    },
    /// With one attempt, played until no clean move is left.
    Unsolvable {
        attempt: Vec<u16>,
        stuck: Option<Stuck>,
    },
    Undecided,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stuck {
    pub color: Color,
    pub pin: u16,
    pub under: u16,
}

/// A rating beside the band of the board's tier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub readings: Vec<Figure>,
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub name: String,
    pub value: String,
    pub band: String,
    pub within: bool,
    /// For a win rate: the percent won, and the least and most that the band allows.
    pub gauge: Option<(f64, usize, usize)>,
}

/// A worker's entry: a job as JSON in, replies as JSON out.
pub fn work(job: &str, send: impl FnMut(&str)) {
    serve(job, Job::result, send);
}

/// The same for [`Lane::Import`]. It stands apart so that only its own bundle carries the SVG reader.
pub fn import(job: &str, send: impl FnMut(&str)) {
    serve(job, Job::imported, send);
}

type Outcome = Result<Reply, Box<dyn std::error::Error>>;
const WRONG_WORKER: &str = "the job went to the wrong worker";

/// Replies with any amount of progress, then once with the result.
fn serve(job: &str, run: fn(Job, &mut dyn FnMut(u32, u32)) -> Outcome, mut send: impl FnMut(&str)) {
    let mut reply = |reply: Reply| send(&serde_json::to_string(&reply).unwrap_or_default());
    let job = serde_json::from_str(job).map_err(Into::into);
    let result = job.and_then(|job| run(job, &mut |done, of| reply(Reply::Progress { done, of })));
    reply(result.unwrap_or_else(|error| Reply::Failed(error.to_string())));
}

impl Job {
    pub fn lane(&self) -> Lane {
        match self {
            Self::Judge(_) => Lane::Verdict,
            Self::Rate(_) => Lane::Rating,
            Self::Prove(_) => Lane::Proof,
            Self::Recolour { .. } | Self::Forge { .. } => Lane::Search,
            Self::Import { .. } => Lane::Import,
        }
    }

    fn imported(self, progress: &mut dyn FnMut(u32, u32)) -> Outcome {
        let Self::Import { name, bytes, tier } = self else { return Err(WRONG_WORKER.into()) };
        let order = pinbloom_import::Order { name: &name, automaton: None, tier, seed: 1 };
        let made = pinbloom_import::import(&bytes, &order, |step| progress(step.attempt, step.attempts))?;
        Ok(Reply::Imported(made.level.file().clone().into(), made.notes))
    }

    fn result(self, progress: &mut dyn FnMut(u32, u32)) -> Outcome {
        let attempts = |step: forge::Progress| progress(step.attempt, step.attempts);
        Ok(match self {
            Self::Import { .. } => return Err(WRONG_WORKER.into()),
            Self::Judge(file) => Reply::Verdict(judge(&LevelLoader::validate(file)?)),
            Self::Rate(file) => Reply::Rated(figures(&LevelLoader::validate(file)?, progress)),
            Self::Prove(file) => Reply::Proved(LevelLoader::validate(file)?.certify().is_ok()),
            Self::Recolour { level, seed } => {
                let tier = level.tier;
                Reply::Made(
                    forge::recolour(&LevelLoader::validate(level)?, tier.into(), seed, attempts)?.file().clone(),
                )
            }
            Self::Forge { name, automaton, poses, tier, seed } => {
                let (automaton, poses): (_, Vec<Pose>) =
                    (Automaton::from_json(&automaton)?, serde_json::from_str(&poses)?);
                Reply::Made(forge::forge(&name, &automaton, &poses, tier.into(), seed, attempts)?.file().clone())
            }
        })
    }
}

fn judge(level: &Level) -> Verdict {
    let puzzle = level.puzzle();
    let mut state = BoardState::start(puzzle);
    match level.certify() {
        Ok(certificate) => {
            let losing = rating::openings(puzzle).ok().map(|openings| {
                openings.iter().filter(|opening| opening.loses).map(|opening| level.pin_id(opening.pin)).collect()
            });
            Verdict::Solvable { certificate, openings: MoveValidator::legal(puzzle, &state).len(), losing }
        }
        Err(CertificateError::Unsolvable(_)) => {
            let mut attempt = Vec::new();
            while let Some(pin) = MoveValidator::clean(puzzle, &state).first() {
                attempt.push(level.pin_id(pin));
                state = state.after(puzzle, pin);
            }
            let stuck = Waiting::find(puzzle, state, None).map(|Waiting { color, pin, under, .. }| Stuck {
                color,
                pin: level.pin_id(pin),
                under: level.brace(under).id,
            });
            Verdict::Unsolvable { attempt, stuck }
        }
        Err(_) => Verdict::Undecided,
    }
}

fn figures(level: &Level, progress: &mut dyn FnMut(u32, u32)) -> Figures {
    let players = Player::ALL.len() as u32;
    let rating =
        rating::rate_reporting(level.puzzle(), rating::GAMES, rating::SEED, |player| progress(player as u32, players));
    let band = Band::of(level.file().tier);
    let readings = band.readings(&rating).into_iter().map(|reading| {
        let player = Player::ALL.into_iter().find(|player| reading.name.starts_with(player.name()));
        let gauge = player.map(|player| {
            let allowed = &band.wins[player as usize];
            (rating.percent(player), *allowed.start(), *allowed.end())
        });
        Figure { name: reading.name, value: reading.value, band: reading.band, within: reading.within, gauge }
    });
    Figures { readings: readings.collect(), games: rating.games }
}
