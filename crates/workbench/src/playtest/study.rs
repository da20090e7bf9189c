//! The Study tab: a playtest's definition, edited as a form.

use maud::Markup;
use pinbloom_core::level::link::tidy;
use pinbloom_playtest::study::link::Target;
use pinbloom_playtest::study::{Study, link};
use pinbloom_shell::{Handover, Key, Parcel};
use serde::{Deserialize, Serialize};

use super::form::Form;
pub use super::form::{Change, Entry};
use super::roster::{Roster, Row, Standing};
use super::{authoring_seconds, study_file, study_view};
use crate::input::is_json;
use crate::proofs::Proof;
use crate::widgets::sentence;
use crate::{Desk, File, Tab};

pub(super) const LINK_FIELD: &str = "study-link";
pub(super) const PICK_FIELD: &str = "study-pick";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Change(Change),
    /// Shows an option in the list of boards. Arrow keys pass through every one, so this adds nothing.
    Pick(String),
    AddPicked,
    StartAfresh,
    /// Brings back the form that was just replaced.
    PutBack,
    Dismiss,
    Copy,
    Share,
    Download,
}

/// What the last action has to say.
#[derive(Default)]
pub(super) struct News {
    pub said: Option<String>,
    /// Each thing that was not opened, and why.
    pub refusals: Vec<(String, String)>,
    pub replaced: Option<Form>,
}

/// Why there is no link.
pub(super) enum Hold {
    Proving,
    Fault(String),
}

#[derive(Default)]
pub(crate) struct StudyTab {
    pub(super) form: Form,
    pub(super) roster: Roster,
    pub(super) rows: Vec<Row>,
    pub(super) picked: Option<Entry>,
    pub(super) news: News,
}

impl StudyTab {
    /// The study as the form and the drafts stand.
    pub(super) fn finished(&self) -> Result<Study, Hold> {
        let mut boards = Vec::new();
        for (number, row) in (1..).zip(&self.rows) {
            match &row.standing {
                Standing::Ready(board) => boards.push(board.clone()),
                Standing::Unfit(reason) => return Err(Hold::Fault(format!("board {number} {reason}"))),
                Standing::Awaited => {}
            }
        }
        let drafts = &self.roster.finished;
        let lacks_a_time = drafts.iter().any(|draft| draft.seconds > 0 && draft.proof == Proof::Awaited);
        if boards.len() < self.rows.len() || lacks_a_time {
            return Err(Hold::Proving);
        }
        self.study_of(boards).map_err(Hold::Fault)
    }

    fn study_of(&self, boards: Vec<String>) -> Result<Study, String> {
        let mut study = self.form.study_of(boards)?;
        if study.boards.is_empty() {
            return Err("add at least one board".to_owned());
        }
        if study.authoring_seconds.is_empty() {
            study.authoring_seconds = authoring_seconds(&self.roster.finished);
        }
        study.check()?;
        for position in &study.positions {
            let level = self.rows.get(position.board - 1).and_then(|row| row.level.as_ref());
            if level.is_some_and(|level| position.on(level).is_none()) {
                let board = position.board;
                return Err(format!("a set position does not fit board {board}. Remove the board and add it again"));
            }
        }
        Ok(study)
    }

    /// The link, and whether it needs the study's file on the site.
    pub(super) fn link(study: &Study, desk: &Desk) -> (String, bool) {
        let whole = link::whole(&desk.site.address, study);
        whole.map_or_else(|| (link::to_file(&desk.site.address, study), true), |link| (link, false))
    }

    pub fn act(&mut self, action: Action, desk: &mut Desk) {
        let news = std::mem::take(&mut self.news);
        match action {
            Action::Change(change) => self.change(change, desk),
            Action::Pick(text) => self.picked = (!text.is_empty()).then(|| text.into()),
            Action::AddPicked => match self.picked.take() {
                Some(entry) => self.change(Change::Add(entry), desk),
                None => desk.focus(PICK_FIELD),
            },
            Action::StartAfresh => self.replace(Form::fresh(&desk.site.lineup), "Started a new study.".into(), desk),
            Action::PutBack => news.replaced.into_iter().for_each(|form| self.store(form, desk)),
            Action::Dismiss => {}
            Action::Copy => self.hand(desk, |study, desk| Parcel::Copy(Self::link(study, desk).0)),
            Action::Share => self.hand(desk, |study, desk| Parcel::Share(Self::link(study, desk).0)),
            Action::Download => self.hand(desk, |study, _| Parcel::Download {
                name: format!("{}.json", study.name),
                media_type: "application/json",
                text: study.to_json(),
            }),
        }
    }

    fn hand(&mut self, desk: &mut Desk, parcel: fn(&Study, &Desk) -> Parcel) {
        self.catch_up(desk);
        if let Ok(study) = self.finished() {
            desk.hand(parcel(&study, desk));
        }
    }

    /// What is stored, or else what is on show.
    fn latest_form(&self, desk: &mut Desk) -> Form {
        let on_show = || Some(self.form.clone()).filter(|form| *form != Form::default());
        Form::read(desk).or_else(on_show).unwrap_or_else(|| Form::fresh(&desk.site.lineup))
    }

    fn change(&mut self, change: Change, desk: &mut Desk) {
        let mut form = self.latest_form(desk);
        form.change(change);
        self.store(form, desk);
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
        self.rows = form.boards.iter().map(|entry| self.roster.row(entry, desk)).collect();
        self.picked.take_if(|entry| form.boards.contains(entry));
        self.form = form;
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
                Ok(_) => self.news.refusals.push((subject, "The form holds one study at a time.".into())),
                Err(cause) => self.news.refusals.push((subject, sentence(&cause))),
            }
        }
    }
}

fn read_link(text: &str) -> Result<Study, String> {
    if !tidy(text).starts_with("study/") {
        return Err("it carries no study. A study’s link has #/study/ in it".into());
    }
    match link::read(text)? {
        Target::Whole(study) => Ok(study),
        Target::File(name) => Err(format!("it only names a file; open {name}.json itself")),
    }
}

impl Tab for StudyTab {
    fn shown(&mut self, desk: &mut Desk) {
        (self.news, self.picked) = (News::default(), None);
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
            true => ("The pasted text".into(), study_file::read(text.as_bytes(), &self.form.study.name)),
            false => ("The link".into(), read_link(text)),
        };
        self.open(vec![reading], desk);
    }

    fn given(&mut self, files: Vec<File>, desk: &mut Desk) {
        let read = |File { name, bytes }| {
            let bytes = bytes.ok_or_else(|| "the browser could not read it".to_owned());
            let study = bytes.and_then(|bytes| study_file::read(&bytes, &name));
            (name, study)
        };
        self.open(files.into_iter().map(read).collect(), desk);
    }

    fn shortcut(&self, key: &Key) -> Option<crate::Action> {
        (key.name == "escape" && !self.news.is_empty()).then(|| Action::Dismiss.into())
    }

    fn handed(&mut self, handover: Handover, desk: &mut Desk) {
        match handover {
            Handover::Copied => self.news.said = Some("Copied.".into()),
            Handover::Failed => {
                self.news.said = Some("This browser would not copy. The link is selected: copy it from there.".into());
                desk.focus(LINK_FIELD);
            }
            Handover::Shared | Handover::Downloaded | Handover::Cancelled => {}
        }
    }

    fn view(&self, desk: &Desk) -> Markup {
        study_view::form(self, desk)
    }

    fn commands(&self, desk: &Desk) -> Markup {
        study_view::commands(self, desk)
    }
}

impl News {
    pub fn is_empty(&self) -> bool {
        self.said.is_none() && self.refusals.is_empty()
    }
}
