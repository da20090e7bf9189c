use pinbloom_shell::storage::{MemoryStorage, Vault};
use pinbloom_shell::{App, Device, Effect, Event, Key, Moment, Settings};
use pinbloom_starbloom::audio::{Cue, GroveAudio};
use pinbloom_starbloom::game::{
    Blight, BoardModel, Cell, Charm, Color, Grid, Level, Progress, Record, Snapshot, Special, Status,
};
use pinbloom_starbloom::input::Action;
use pinbloom_starbloom::scenes::{Input, Output, Starbloom};

pub fn at(row: i32, column: i32) -> Cell {
    Cell::new(row, column).unwrap()
}

pub fn level(number: u32) -> &'static Level {
    Level::numbered(number).unwrap()
}

/// A grid from a picture of its top rows. `.` is background, which has no poppies and no move of its own;
/// `r` is a poppy; `-`, `|` and `*` are special poppies; `@` is a prism.
pub fn grid(picture: &str) -> Grid {
    let mut marks = picture.chars().filter(|mark| !mark.is_whitespace());
    let mut grid = Grid::default();
    for (id, cell) in (1..).zip(Cell::all()) {
        grid[cell] = match marks.next().unwrap_or('.') {
            '.' => Charm::new(id, Color::ALL[1 + (2 * cell.row() + cell.column()) as usize % 5], None),
            mark => Charm::new(id, Color::Poppy, "-|*@".find(mark).map(|index| Special::ALL[index])),
        };
    }
    grid
}

pub fn board(picture: &str) -> BoardModel {
    BoardModel::arranged(1, 6, grid(picture), Blight::default())
}

/// Storage in which the first three levels are won, which earns one of each ability.
pub fn one_of_each_ability() -> MemoryStorage {
    let (storage, mut progress) = (MemoryStorage::default(), Progress::default());
    (1..=3).for_each(|level| _ = progress.add(Record { level, stars: 1, score: 0 }));
    Vault::new(storage.clone()).write(Progress::KEY, &progress);
    storage
}

/// The game in one tab, with every effect that it has asked for.
pub struct Tab {
    pub game: Starbloom,
    pub now: Moment,
    pub effects: Vec<Effect<Output>>,
}

impl Tab {
    pub fn open(storage: &MemoryStorage, link: &str) -> Self {
        let game = Starbloom::new(Vault::new(storage.clone()), Device { vibrates: true, ..Device::default() });
        let mut tab = Self { game, now: Moment::default(), effects: Vec::new() };
        tab.send(Event::Link(format!("https://example.test/starbloom/{link}")));
        tab
    }

    pub fn playing(storage: &MemoryStorage, number: u32) -> Self {
        let mut tab = Self::open(storage, &format!("#/level/{number}"));
        tab.act(Action::Play);
        tab
    }

    pub fn send(&mut self, event: Event<Action, Input>) {
        self.effects.extend(self.game.update(event, self.now));
    }

    pub fn act(&mut self, action: Action) {
        self.send(Event::Act(action));
    }

    pub fn input(&mut self, input: Input) {
        self.send(Event::Own(input));
    }

    pub fn escape(&mut self) {
        self.act(self.game.shortcut(&Key { name: "escape".into(), ..Key::default() }).unwrap());
    }

    pub fn swap(&mut self, (from, to): (Cell, Cell)) -> bool {
        let (is_valid, before) = (self.game.allows_swap(from, to), self.snapshot());
        self.input(Input::Swap(from, to));
        assert_eq!(self.snapshot() != before, is_valid);
        is_valid
    }

    pub fn make_a_move(&mut self) {
        let swap = self.snapshot().grid.moves().next().unwrap();
        assert!(self.swap(swap));
    }

    /// Stops with the last turn still playing.
    pub fn play_to_the_end(&mut self) {
        while self.snapshot().status == Status::Playing {
            self.make_a_move();
        }
    }

    pub fn settle(&mut self) {
        while self.game.screen() == "animating" {
            self.send(Event::Tick);
        }
    }

    /// Stops with the winning turn still playing.
    pub fn replay_win(&mut self, number: u32) {
        for swap in level(number).recorded_win().unwrap() {
            assert!(self.swap(swap));
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.game.snapshot().unwrap()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.game.render().0.contains(text)
    }

    pub fn has_sounded(&self, cue: Cue) -> bool {
        GroveAudio::play(cue, &Settings::default()).iter().all(|effect| self.effects.contains(effect))
    }

    pub fn events(&self) -> Vec<&'static str> {
        let names = self.effects.iter().filter_map(|effect| match effect {
            Effect::Own(Output::Entered(event)) => Some(event.name()),
            _ => None,
        });
        names.collect()
    }

    pub fn address(&self) -> String {
        self.game.route().unwrap()
    }
}
