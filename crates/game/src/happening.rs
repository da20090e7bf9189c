use pinbloom_core::rules::Outcome;

use crate::unlock::Product;

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Player,
    Finish,
    /// The JavaScript API, whose moves are neither heard nor animated.
    Api,
}

/// What just happened, for sound, motion, announcements and playtest records. Pins are indices into
/// the level of the session that is current once the event has been handled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A board is ready to play, new or resumed.
    Started,
    Inspected(usize),
    /// A confirming tap on a pin that cannot move.
    Refused(usize),
    /// Any tap on such a pin, or one that came too soon after a warning. With the reason, as it is recorded.
    Balked(usize, &'static str),
    Released {
        outcome: Outcome,
        by: Mover,
    },
    /// The last release turned an open position into a visible dead end.
    DeadEnd,
    Jammed,
    Undone(Outcome),
    /// How many moves were taken back.
    Rewound(usize),
    Hinted,
    Restarted,
    Solved,
    Bloomed,
    /// A volume or the haptics switch changed, and wants a sample.
    Sampled {
        chimes: bool,
    },
    Bought,
    PaywallViewed,
    CheckoutStarted(Product),
    CheckoutCompleted(Product),
}
