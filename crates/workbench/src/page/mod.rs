//! What the Workbench needs of the browser beyond the runtime: workers, files, pasting and the pointer.

mod files;
mod input;
mod workers;

use pinbloom_shell::Page;
use pinbloom_shell::runtime::{self, Adapter, Runtime};
use pinbloom_workbench::{Input, Output, Workbench};
pub use workers::Workers;

pub struct WorkbenchPage {
    workers: Workers,
}

impl WorkbenchPage {
    pub fn new(workers: Workers) -> Self {
        Self { workers }
    }
}

impl Adapter for WorkbenchPage {
    type App = Workbench;

    fn listen(runtime: &'static Runtime<Self>) {
        input::listen(runtime);
    }

    fn draw(&mut self, page: Page) {
        runtime::show(&page);
    }

    fn perform(&mut self, output: Output, runtime: &'static Runtime<Self>) {
        match output {
            Output::Run(job) => {
                let lane = job.lane();
                self.workers.start(&job, move |reply| runtime.input(Input::Replied(lane, reply)));
            }
            Output::Cancel(lane) => self.workers.cancel(lane as usize),
        }
    }

    /// A worker can be at its job while the page is drawn.
    fn is_urgent(_: &Output) -> bool {
        true
    }
}
