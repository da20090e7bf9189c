//! Which tab each answer is for, since another may be in front by the time it comes.

use pinbloom_shell::{Handover, Parcel};

use crate::job::Lane;
use crate::{Effect, Output, TabName};

#[derive(PartialEq, Eq)]
enum Request {
    Fetch(String),
    Copy,
    Share,
    Download,
    Job(Lane),
}

/// The oldest request first.
#[derive(Default)]
pub struct Askers(Vec<(Request, TabName)>);

impl Askers {
    pub fn note(&mut self, effect: &Effect, tab: TabName) {
        let request = match effect {
            Effect::Fetch(path) => Request::Fetch(path.clone()),
            Effect::Hand(Parcel::Copy(_)) => Request::Copy,
            Effect::Hand(Parcel::Share(_) | Parcel::Send { .. }) => Request::Share,
            Effect::Hand(Parcel::Download { .. }) => Request::Download,
            Effect::Own(Output::Run(job)) => {
                self.take(&Request::Job(job.lane()));
                Request::Job(job.lane())
            }
            _ => return,
        };
        self.0.push((request, tab));
    }

    pub fn of_file(&mut self, path: &str) -> Option<TabName> {
        self.take(&Request::Fetch(path.into()))
    }

    /// A share sheet can stay open past a later copy, and a share that fails ends some other way.
    pub fn of_handover(&mut self, handover: Handover) -> Option<TabName> {
        let likeliest = match handover {
            Handover::Copied | Handover::Failed => Request::Copy,
            Handover::Shared | Handover::Cancelled => Request::Share,
            Handover::Downloaded => Request::Download,
        };
        self.take(&likeliest).or_else(|| self.take(&Request::Share))
    }

    /// A job replies many times, so its lane stays with the tab until the next job.
    pub fn of_reply(&self, lane: Lane) -> Option<TabName> {
        self.0.iter().find(|(request, _)| *request == Request::Job(lane)).map(|&(_, tab)| tab)
    }

    fn take(&mut self, answered: &Request) -> Option<TabName> {
        let place = self.0.iter().position(|(request, _)| request == answered)?;
        Some(self.0.remove(place).1)
    }
}
