//! What a form's last action has to say.

use maud::{Markup, html};
use pinbloom_shell::Handover;

use super::sending::LINK_FIELD;
use crate::widgets::{button, icon_button, sentence};
use crate::{Action, Desk};

pub struct News<Form> {
    pub said: Option<String>,
    /// Each thing that was not opened, and why.
    refusals: Vec<(String, String)>,
    pub replaced: Option<Form>,
}

impl<Form> Default for News<Form> {
    fn default() -> Self {
        Self { said: None, refusals: Vec::new(), replaced: None }
    }
}

impl<Form> News<Form> {
    pub fn is_empty(&self) -> bool {
        self.said.is_none() && self.refusals.is_empty()
    }

    pub fn refuse(&mut self, subject: String, cause: &str) {
        self.refusals.push((subject, sentence(cause)));
    }

    pub fn handed(&mut self, handover: Handover, desk: &mut Desk) {
        match handover {
            Handover::Copied => self.said = Some("Copied.".into()),
            Handover::Failed => {
                self.said = Some("This browser would not copy. The link is selected: copy it from there.".into());
                desk.focus(LINK_FIELD);
            }
            Handover::Shared | Handover::Downloaded | Handover::Cancelled => {}
        }
    }

    /// It keeps to the foot of the window, since a file can be dropped wherever the page is scrolled to.
    pub fn view(&self, put_back: Action, dismiss: Action) -> Markup {
        html! {
            div #study-news role="status" {
                @if !self.is_empty() {
                    div.toast {
                        div.stack {
                            @if let Some(said) = &self.said { p { (said) } }
                            @for (subject, cause) in &self.refusals { p { b { bdi { (subject) } " was not opened. " } (cause) } }
                        }
                        @if self.replaced.is_some() { (button("small", "undo", "Undo", put_back)) }
                        (icon_button("close", "Dismiss", dismiss, true))
                    }
                }
            }
        }
    }
}
