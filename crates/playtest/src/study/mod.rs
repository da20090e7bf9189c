//! A study as a designer defines it, its link, and its probes. Knows no screen.

mod arm;
mod check;
mod definition;
pub mod file;
pub mod link;
mod marks;
pub mod own_question;
mod prediction;
pub mod question;

pub use arm::{Arm, MAX_ARMS, Plan};
pub use definition::{
    FIRST_SESSION_BOARDS, MAX_BOARDS, MAX_NAME_CHARS, MAX_STUDY_BYTES, Offer, OfferPlan, Position, Probes, Study,
};
pub use marks::Marks;
pub use own_question::{OwnQuestion, Wording};
pub use prediction::{Forecast, SHARED_TRAY_PROBE, pick_positions};
pub use question::Question;
