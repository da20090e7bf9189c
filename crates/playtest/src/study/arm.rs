//! Arms: the versions of a study that are compared, and which one a tester gets.

use pinbloom_core::level::digest;
use pinbloom_shell::ReleaseMode;
use serde::{Deserialize, Serialize};

use super::{Offer, OfferPlan, Study};

pub const MAX_ARMS: usize = 4;

/// What it leaves out is as the study has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arm {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boards: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<OfferPlan>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub release: Option<ReleaseMode>,
}

/// What one tester meets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// Empty in a study with no arms.
    pub arm: String,
    pub boards: Vec<String>,
    pub hint: bool,
    pub offer: OfferPlan,
    /// `None` leaves it to the tester's settings.
    pub release: Option<ReleaseMode>,
}

impl Study {
    /// One for each arm, or the study's own if it has none.
    pub fn plans(&self) -> Vec<Plan> {
        // A tester's own setting would blur a comparison of ways to release.
        let usual = self.arms.iter().any(|arm| arm.release.is_some()).then_some(ReleaseMode::TapTwice);
        let plan = |arm: &Arm| Plan {
            arm: arm.name.trim().to_owned(),
            boards: arm.boards.clone().unwrap_or_else(|| self.boards_played()),
            hint: arm.hint.unwrap_or(self.hint),
            offer: arm.offer.unwrap_or(self.offer),
            release: arm.release.or(usual),
        };
        if self.arms.is_empty() { vec![plan(&Arm::default())] } else { self.arms.iter().map(plan).collect() }
    }

    /// Each board that anyone meets, once. Set positions count their boards in this list too.
    pub fn every_board(&self) -> Vec<String> {
        let mut boards = if self.positions.is_empty() { Vec::new() } else { self.boards_played() };
        for board in self.plans().into_iter().flat_map(|plan| plan.boards) {
            if !boards.contains(&board) {
                boards.push(board);
            }
        }
        boards
    }

    /// With no server to deal testers in turn, a hash of the random id throws the dice.
    fn throw(&self, tester: &str, purpose: &str, sides: usize) -> usize {
        let hash = digest(format!("{tester} {} {}{purpose}", self.name, self.round).as_bytes());
        let share = hash.get(..8).and_then(|digits| u64::from_str_radix(digits, 16).ok()).unwrap_or(0);
        ((share * sides as u64) >> u32::BITS) as usize
    }

    pub fn plan_for(&self, tester: &str) -> Plan {
        let mut plans = self.plans();
        plans.swap_remove(self.throw(tester, " arm", plans.len()))
    }

    pub fn offer_for(&self, plan: OfferPlan, tester: &str) -> Option<Offer> {
        match plan {
            OfferPlan::None => None,
            OfferPlan::Unlock => Some(Offer::Unlock),
            OfferPlan::Ads => Some(Offer::Ads),
            OfferPlan::Split => Some(Offer::ALL[self.throw(tester, "", Offer::ALL.len())]),
        }
    }
}
