//! The Set tab: boards in order, under a title, as one link.

use maud::{Markup, html};
use pinbloom_art::{Library, Missing};
use pinbloom_core::level::set::BoardSet;
use pinbloom_core::level::{Level, MAX_TITLE_CHARS, is_name, lenient, link};
use pinbloom_core::text;
use pinbloom_shell::parts::icon;
use pinbloom_shell::storage::Saved;
use pinbloom_shell::{Handover, Key};
use serde::{Deserialize, Serialize};

use super::board_list::{BoardList, Entry, Listing};
use super::news::News;
use super::roster::Roster;
use super::sending::{Hold, Outbox, Sending};
use crate::design::slug;
use crate::input::is_json;
use crate::widgets::{button, count, saving, text_field};
use crate::{Desk, File, Tab};

const KEY: &str = "pinbloom:workbench:set";
const PICKER: &str = "set-pick";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Title(String),
    List(Listing),
    StartAfresh,
    PutBack,
    Dismiss,
    Send(Sending),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Form {
    title: String,
    boards: Vec<Entry>,
}

impl Saved for Form {}

#[derive(Default)]
pub(crate) struct SetTab {
    form: Form,
    roster: Roster,
    list: BoardList,
    /// A set carries even bundled boards whole.
    library: Library,
    news: News<Form>,
    outbox: Outbox,
}

/// A set's link, a board's link or a level's file. One board has no title of a set's.
fn read(text: &str) -> Result<BoardSet, String> {
    let level = match link::tidy(text).split('/').next() {
        _ if is_json(text) => lenient::load(text.as_bytes()).map_err(|error| error.to_string())?.0,
        Some("set") => return BoardSet::read(text).map_err(|error| error.to_string()),
        Some("board") => link::read(text).map_err(|error| error.to_string())?.level,
        _ => return Err("it is no level, and no link to a board or a set".into()),
    };
    Ok(BoardSet { title: String::new(), levels: vec![level] })
}

impl SetTab {
    pub fn act(&mut self, action: Action, desk: &mut Desk) {
        let (news, mut form) = (std::mem::take(&mut self.news), self.latest_form(desk));
        match action {
            Action::Title(title) => form.title = title,
            Action::List(listing) => self.list.act(listing, &mut form.boards, PICKER, desk),
            Action::StartAfresh => {
                self.news.said = Some("Started a new set.".into());
                self.news.replaced = Some(std::mem::take(&mut form));
            }
            Action::PutBack => form = news.replaced.unwrap_or(form),
            Action::Dismiss => return,
            Action::Send(sending) => {
                self.catch_up(desk);
                return self.outbox.send(sending, &format!("{}-set", slug(&form.title)), desk);
            }
        }
        self.store(form, desk);
    }

    /// What is stored, or else what is on show.
    fn latest_form(&self, desk: &mut Desk) -> Form {
        desk.drafts.vault().read(KEY).unwrap_or_else(|| self.form.clone())
    }

    fn store(&mut self, form: Form, desk: &mut Desk) {
        desk.drafts.vault().write(KEY, &form);
        self.show(form, desk);
    }

    fn show(&mut self, form: Form, desk: &mut Desk) {
        self.list.show(&form.boards, &self.roster, desk);
        self.form = form;
        let link = self.link(&desk.site.address);
        self.outbox.put(link);
        desk.fetch_for(&mut self.library);
    }

    fn link(&mut self, base: &str) -> Result<String, Hold> {
        let boards = self.list.boards()?.ok_or(Hold::Proving)?;
        let level = |board: &String| match is_name(board).then(|| self.library.level(board)) {
            Some(Err(Missing::Coming)) => Err(Hold::Proving),
            Some(loaded) => {
                loaded.map_err(|_| format!("{board} did not load. Check your connection, then reload").into())
            }
            None => link::read(board).map(|shared| shared.level).map_err(|error| error.to_string().into()),
        };
        // Every file is asked for before any is waited on.
        let levels: Vec<Result<Level, Hold>> = boards.iter().map(level).collect();
        let set =
            BoardSet { title: self.form.title.trim().into(), levels: levels.into_iter().collect::<Result<_, _>>()? };
        Ok(set.link(base)?)
    }

    /// Adds boards to those in the list, and takes a set's title if there is none yet.
    fn add(&mut self, readings: Vec<(String, Result<BoardSet, String>)>, desk: &mut Desk) {
        let (before, mut form) = (self.latest_form(desk), self.latest_form(desk));
        self.news = News::default();
        for (subject, reading) in readings {
            let Ok(set) = reading.map_err(|cause| self.news.refuse(subject, &cause)) else { continue };
            for entry in set.levels.iter().map(|level| Entry::of(link::write("", level, &[]), &self.roster.finished)) {
                if !form.boards.contains(&entry) {
                    form.boards.push(entry);
                }
            }
            form.title = if form.title.is_empty() { set.title } else { form.title };
            self.news.said = Some(format!("Added {}.", count(form.boards.len() - before.boards.len(), "board")));
        }
        self.news.replaced = (form != before).then_some(before);
        self.store(form, desk);
    }
}

impl Tab for SetTab {
    fn shown(&mut self, desk: &mut Desk) {
        self.news = News::default();
        self.library.forget_failures();
        self.catch_up(desk);
    }

    fn catch_up(&mut self, desk: &mut Desk) {
        self.roster = Roster::read(desk);
        self.show(self.latest_form(desk), desk);
    }

    fn proved(&mut self, desk: &mut Desk) {
        self.catch_up(desk);
    }

    fn loaded(&mut self, path: &str, bytes: Option<Vec<u8>>, desk: &mut Desk) {
        self.library.receive(path, bytes);
        self.catch_up(desk);
    }

    fn pasted(&mut self, text: &str, desk: &mut Desk) {
        self.add(vec![("The pasted text".into(), read(text))], desk);
    }

    fn given(&mut self, files: Vec<File>, desk: &mut Desk) {
        let reading = |File { name, bytes }| {
            let bytes = bytes.ok_or_else(|| "the browser could not read it".to_owned());
            (name, bytes.and_then(|bytes| read(&text::decode(&bytes)?)))
        };
        self.add(files.into_iter().map(reading).collect(), desk);
    }

    fn shortcut(&self, key: &Key) -> Option<crate::Action> {
        (key.name == "escape" && !self.news.is_empty()).then(|| Action::Dismiss.into())
    }

    fn handed(&mut self, handover: Handover, desk: &mut Desk) {
        self.news.handed(handover, desk);
    }

    fn commands(&self, desk: &Desk) -> Markup {
        html! {
            (saving(desk, self.form != Form::default()))
            (button("", "plus", "New set", Action::StartAfresh))
            label.button { (icon("folder")) "Add files" input.unseen type="file" multiple accept=".json,.txt"; }
        }
    }

    fn view(&self, desk: &Desk) -> Markup {
        html! {
            div.study.narrow {
                section.card.stack {
                    h2 { "Set" }
                    p.quiet { "Up to twenty boards, played in order from one link. A set asks nothing and records nothing; for evidence, make a study." }
                    (text_field("Title", &self.form.title, MAX_TITLE_CHARS, Action::Title))
                    (self.list.view(PICKER, &self.roster, desk, &|listing| Action::List(listing).into()))
                }
                section.card.stack.study-link {
                    h2 { "Link for players" }
                    (self.outbox.view("Set link", desk, |sending| Action::Send(sending).into()))
                }
            }
            (self.news.view(Action::PutBack.into(), Action::Dismiss.into()))
        }
    }
}
