//! The Study tab: a playtest's definition, edited as a form.

use maud::Markup;
use pinbloom_core::level::link::tidy;
use pinbloom_core::text;
use pinbloom_playtest::study::link::Target;
use pinbloom_playtest::study::{Study, file, link};
use pinbloom_shell::{Handover, Key, Parcel};
use serde::{Deserialize, Serialize};

use super::board_list::{BoardList, Listing};
pub use super::form::Change;
use super::form::Form;
use super::news::News;
use super::roster::Roster;
use super::sending::{Hold, Outbox, Sending};
use super::{authoring_seconds, study_view};
use crate::input::is_json;
use crate::proofs::Proof;
use crate::{Desk, Effect, File, Tab};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Change(Change),
    /// In the study's list of boards, which is 0, or an arm's.
    List(usize, Listing),
    StartAfresh,
    /// Brings back the form that was just replaced.
    PutBack,
    Dismiss,
    Send(Sending),
    Download,
    /// Looks for the study's file on the site.
    CheckSite,
}

#[derive(Default)]
pub(crate) struct StudyTab {
    pub(super) form: Form,
    pub(super) roster: Roster,
    /// One for each of [`Form::lists`].
    pub(super) lists: Vec<BoardList>,
    pub(super) news: News<Form>,
    pub(super) outbox: Outbox,
    /// The study as the form and the drafts stand, if it is sound.
    pub(super) study: Option<Study>,
    /// The study's file as the site was last seen to have it.
    site_copy: Option<Study>,
}

/// Authoring times grow with every edit of any draft, and change nothing for a tester.
fn is_alike(one: &Study, other: &Study) -> bool {
    *one == Study { authoring_seconds: one.authoring_seconds.clone(), ..other.clone() }
}

impl StudyTab {
    pub(super) fn picker(list: usize) -> String {
        format!("study-pick-{list}")
    }

    /// Whether the link only names a file, which the site is known to have.
    pub(super) fn is_on_site(&self) -> bool {
        self.study.as_ref().zip(self.site_copy.as_ref()).is_some_and(|(study, copy)| is_alike(study, copy))
    }

    fn finished(&self) -> Result<Study, Hold> {
        let shared = if self.form.uses_shared_boards() { self.lists[0].boards()? } else { Some(Vec::new()) };
        let mut lists = vec![shared];
        for (arm, list) in self.form.arms.iter().zip(&self.lists[1..]) {
            lists.push(list.boards().map_err(|cause| format!("in the arm “{}”, {cause}", arm.arm.name))?);
        }
        let lacks_a_time = self.roster.finished.iter().any(|draft| draft.seconds > 0 && draft.proof == Proof::Awaited);
        let lists = lists.into_iter().collect::<Option<_>>().filter(|_| !lacks_a_time).ok_or(Hold::Proving)?;
        Ok(self.study_of(lists)?)
    }

    fn study_of(&self, lists: Vec<Vec<String>>) -> Result<Study, String> {
        let mut study = self.form.study_of(lists)?;
        if study.boards.is_empty() && self.form.uses_shared_boards() {
            return Err("add at least one board".to_owned());
        }
        if study.authoring_seconds.is_empty() {
            study.authoring_seconds = authoring_seconds(&self.roster.finished);
        }
        study.check()?;
        for position in &study.positions {
            let level = self.lists[0].rows.get(position.board - 1).and_then(|row| row.level.as_ref());
            if level.is_some_and(|level| position.on(level).is_none()) {
                let board = position.board;
                return Err(format!("a set position does not fit board {board}. Remove the board and add it again"));
            }
        }
        Ok(study)
    }

    pub fn act(&mut self, action: Action, desk: &mut Desk) {
        let (news, mut form) = (std::mem::take(&mut self.news), self.latest_form(desk));
        if matches!(action, Action::Send(_) | Action::Download | Action::CheckSite) {
            self.catch_up(desk);
        }
        match (action, &self.study) {
            (Action::Change(change @ (Change::RemoveArm(_) | Change::RemoveQuestion(_))), _) => {
                form.change(change);
                self.replace(form, "Removed.".into(), desk);
            }
            (Action::Change(change), _) => {
                form.change(change);
                self.store(form, desk);
            }
            (Action::List(place, listing), _) => {
                let Some(list) = self.lists.get_mut(place) else { return };
                form.relist(place, |entries| list.act(listing, entries, &Self::picker(place), desk));
                self.store(form, desk);
            }
            (Action::StartAfresh, _) => {
                self.replace(Form::fresh(&desk.site.lineup), "Started a new study.".into(), desk)
            }
            (Action::PutBack, _) => news.replaced.into_iter().for_each(|form| self.store(form, desk)),
            (Action::Send(sending), Some(study)) => self.outbox.send(sending, &study.name, desk),
            (Action::Download, Some(study)) => {
                let (name, text) = (format!("{}.json", study.name), study.to_json());
                desk.hand(Parcel::Download { name, media_type: "application/json", text });
            }
            (Action::CheckSite, Some(study)) => {
                desk.effects.push(Effect::Fetch(format!("./../studies/{}.json", study.name)))
            }
            (Action::Dismiss, _) | (_, None) => {}
        }
    }

    /// What is stored, or else what is on show.
    fn latest_form(&self, desk: &mut Desk) -> Form {
        let on_show = || Some(self.form.clone()).filter(|form| *form != Form::default());
        Form::read(desk).or_else(on_show).unwrap_or_else(|| Form::fresh(&desk.site.lineup))
    }

    fn replace(&mut self, form: Form, said: String, desk: &mut Desk) {
        self.news.said = Some(said);
        self.news.replaced = Some(self.latest_form(desk)).filter(|before| *before != form);
        self.store(form, desk);
    }

    fn store(&mut self, form: Form, desk: &mut Desk) {
        form.write(desk);
        self.show(form, desk);
    }

    fn show(&mut self, form: Form, desk: &mut Desk) {
        self.lists.resize_with(form.lists().count(), BoardList::default);
        self.lists.iter_mut().zip(form.lists()).for_each(|(list, entries)| list.show(entries, &self.roster, desk));
        self.form = form;
        let study = self.finished();
        self.study = study.clone().ok();
        let (base, is_on_site) = (&desk.site.address, self.is_on_site());
        self.outbox.put(
            study.and_then(|study| {
                Ok(if is_on_site { link::to_file(base, &study) } else { link::whole(base, &study)? })
            }),
        );
    }

    /// Opens the first study that is sound, and accounts for every other.
    fn open(&mut self, readings: Vec<(String, Result<Study, String>)>, desk: &mut Desk) {
        self.news = News::default();
        for (subject, reading) in readings {
            match reading {
                Ok(study) if self.news.said.is_none() => {
                    let said = format!("Opened the study {}.", study.name);
                    self.replace(Form::of(study, &self.roster.finished), said, desk);
                }
                Ok(_) => self.news.refuse(subject, "the form holds one study at a time"),
                Err(cause) => self.news.refuse(subject, &cause),
            }
        }
    }
}

fn read_link(text: &str) -> Result<Study, String> {
    if !tidy(text).starts_with("study/") {
        return Err("it carries no study. A study’s link has #/study/ in it".into());
    }
    match link::read(text)? {
        Target::Whole(study) => Ok(*study),
        Target::File(name) => Err(format!("it only names a file; open {name}.json itself")),
    }
}

fn read_file(bytes: &[u8], name: &str) -> Result<Study, String> {
    match text::decode(bytes) {
        Ok(text) if !is_json(&text) && tidy(&text).starts_with("study/") => read_link(&text),
        _ => file::read(bytes, name),
    }
}

impl Tab for StudyTab {
    fn shown(&mut self, desk: &mut Desk) {
        (self.news, self.lists) = (News::default(), Vec::new());
        self.catch_up(desk);
    }

    fn catch_up(&mut self, desk: &mut Desk) {
        self.roster = Roster::read(desk);
        self.show(self.latest_form(desk), desk);
    }

    fn proved(&mut self, desk: &mut Desk) {
        self.catch_up(desk);
    }

    fn pasted(&mut self, text: &str, desk: &mut Desk) {
        let reading = match is_json(text) {
            true => ("The pasted text".into(), file::read(text.as_bytes(), &self.form.study.name)),
            false => ("The link".into(), read_link(text)),
        };
        self.open(vec![reading], desk);
    }

    fn given(&mut self, files: Vec<File>, desk: &mut Desk) {
        let read = |File { name, bytes }| {
            let bytes = bytes.ok_or_else(|| "the browser could not read it".to_owned());
            let study = bytes.and_then(|bytes| read_file(&bytes, &name));
            (name, study)
        };
        self.open(files.into_iter().map(read).collect(), desk);
    }

    fn loaded(&mut self, path: &str, bytes: Option<Vec<u8>>, desk: &mut Desk) {
        let name = path.rsplit('/').next().unwrap_or_default();
        self.site_copy = bytes.as_ref().and_then(|bytes| file::read(bytes, name).ok());
        self.catch_up(desk);
        self.news.said = Some(match bytes {
            _ if self.is_on_site() => "The site has this study, so the link is now short.".into(),
            Some(_) => format!("The site’s studies/{name} is not this study. Upload it again."),
            None => format!("The site has no studies/{name}."),
        });
    }

    fn shortcut(&self, key: &Key) -> Option<crate::Action> {
        (key.name == "escape" && !self.news.is_empty()).then(|| Action::Dismiss.into())
    }

    fn handed(&mut self, handover: Handover, desk: &mut Desk) {
        self.news.handed(handover, desk);
    }

    fn view(&self, desk: &Desk) -> Markup {
        study_view::form(self, desk)
    }

    fn commands(&self, desk: &Desk) -> Markup {
        study_view::commands(self, desk)
    }
}
