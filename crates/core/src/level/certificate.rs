use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Level, LevelFile};
use crate::rules::{BoardState, Color, JamDetector, Refusal, Status};
use crate::solver::{Deliberation, Solver, Undecided, Waiting};

/// A solution, and a hash that ties it to the board it solves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Certificate {
    pub solution: Vec<u16>,
    pub hash: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CertificateError {
    /// With where one attempt gets stuck, in words.
    Unsolvable(String),
    Undecided,
    Refused(u16, Refusal),
    Unfinished,
    WrongHash,
}

impl fmt::Display for CertificateError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unsolvable(stuck) => write!(f, "the board is unsolvable: no order of releases clears it{stuck}"),
            Self::Undecided => write!(f, "{Undecided}"),
            Self::Refused(pin, refusal) => write!(f, "the certificate's solution releases pin {pin} when it {refusal}"),
            Self::Unfinished => f.write_str("the certificate's solution does not clear the board"),
            Self::WrongHash => f.write_str("the certificate's hash does not match the board and solution"),
        }
    }
}

impl std::error::Error for CertificateError {}

/// SHA-256 in lower-case hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 16] = b"0123456789abcdef";
    let nibbles = Sha256::digest(bytes).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    nibbles.map(|nibble| char::from(DIGITS[usize::from(nibble)])).collect()
}

impl Level {
    /// What the rules depend on, as text; docs/porting.md defines it.
    pub fn canonical_form(&self) -> String {
        let puzzle = self.puzzle();
        let mut text = String::from("pinbloom 1\n");
        for family in puzzle.families() {
            text += "tray";
            for color in Color::ALL.iter().filter(|color| family.contains(color)) {
                let _ = write!(text, " {}", color.name());
            }
            text += "\n";
        }
        for (pin, rule) in puzzle.pins().iter().enumerate() {
            let mut under: Vec<u16> = rule.under.iter().map(|brace| self.brace(brace).id).collect();
            under.sort_by_cached_key(|&id| i64::from(id));
            let (id, brace) = (self.pin_id(pin), self.brace(rule.brace).id);
            let _ = writeln!(text, "pin {id} {} brace {brace} under{}", rule.color.name(), spaced(&under));
        }
        text
    }

    fn hash_with(&self, solution: &[u16]) -> String {
        digest(format!("{}solution{}\n", self.canonical_form(), spaced(solution)).as_bytes())
    }

    /// Solves the board and signs the solution.
    pub fn certify(&self) -> Result<Certificate, CertificateError> {
        self.certify_by(&mut Solver::new(self.puzzle()))
    }

    /// One slice of the same, which leaves the certificate in the level. `None` until there is an answer.
    pub fn prove(&mut self, deliberation: &mut Deliberation) -> Option<Result<(), CertificateError>> {
        let verdict = deliberation.think(self.puzzle(), |solver| self.certify_by(solver))?;
        Some(verdict.map(|certificate| self.file.certificate = Some(certificate)))
    }

    fn certify_by(&self, solver: &mut Solver) -> Result<Certificate, CertificateError> {
        let start = BoardState::start(self.puzzle());
        match solver.solve(&start) {
            Ok(Some(line)) => {
                let solution: Vec<u16> = line.into_iter().map(|pin| self.pin_id(pin)).collect();
                Ok(Certificate { hash: self.hash_with(&solution), solution })
            }
            Ok(None) => {
                let stuck = Waiting::find(self.puzzle(), start, None).map(|Waiting { color, pin, under, .. }| {
                    format!(
                        " (one try ends with {} waiting for pin {} under brace {})",
                        color.name(),
                        self.pin_id(pin),
                        self.brace(under).id
                    )
                });
                Err(CertificateError::Unsolvable(stuck.unwrap_or_default()))
            }
            Err(Undecided) => Err(CertificateError::Undecided),
        }
    }

    /// The level's file with a fresh certificate.
    pub fn certified(&self) -> Result<LevelFile, CertificateError> {
        Ok(LevelFile { certificate: Some(self.certify()?), ..self.file().clone() })
    }

    pub fn verify(&self, certificate: &Certificate) -> Result<(), CertificateError> {
        let game =
            self.replay(&certificate.solution).map_err(|(pin, refusal)| CertificateError::Refused(pin, refusal))?;
        if JamDetector::status(self.puzzle(), game.state()) != Status::Solved {
            Err(CertificateError::Unfinished)
        } else if !self.hash_with(&certificate.solution).eq_ignore_ascii_case(&certificate.hash) {
            Err(CertificateError::WrongHash)
        } else {
            Ok(())
        }
    }
}

fn spaced(ids: &[u16]) -> String {
    ids.iter().fold(String::new(), |mut text, id| {
        let _ = write!(text, " {id}");
        text
    })
}
