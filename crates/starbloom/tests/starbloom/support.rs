use pinbloom_shell::storage::{MemoryStorage, Vault};
use pinbloom_starbloom::game::{Blight, BoardModel, Cell, Charm, Color, Grid, Level, Snapshot, Special};
use pinbloom_starbloom::scenes::{Action, Command, Input, Starbloom};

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

/// The game in one tab, with every command that it has given.
pub struct Tab {
    pub game: Starbloom,
    pub commands: Vec<Command>,
}

impl Tab {
    pub fn open(storage: &MemoryStorage, link: &str) -> Self {
        let mut tab = Self { game: Starbloom::new(Vault::new(storage.clone())), commands: Vec::new() };
        tab.send(Input::Link(link.into()));
        tab
    }

    pub fn playing(storage: &MemoryStorage, number: u32) -> Self {
        let mut tab = Self::open(storage, &format!("#/level/{number}"));
        tab.act(Action::Play);
        tab
    }

    pub fn send(&mut self, input: Input) {
        self.commands.extend(self.game.update(input));
    }

    pub fn act(&mut self, action: Action) {
        self.send(Input::Action(action));
    }

    pub fn swap(&mut self, (from, to): (Cell, Cell)) -> bool {
        let (valid, commands) = self.game.swap(from, to);
        self.commands.extend(commands);
        valid
    }

    pub fn make_a_move(&mut self) {
        let swap = self.snapshot().grid.moves().next().unwrap();
        assert!(self.swap(swap));
    }

    pub fn settle(&mut self) {
        while self.game.screen() == "animating" {
            self.send(Input::BeatEnded);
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
        self.game.render(true).contains(text)
    }

    pub fn events(&self) -> Vec<&'static str> {
        let name = |command: &Command| if let Command::Entered(event) = command { Some(event.name()) } else { None };
        self.commands.iter().filter_map(name).collect()
    }

    pub fn address(&self) -> &str {
        let mut links = self.commands.iter().filter_map(|command| match command {
            Command::Address { link, .. } => Some(link),
            _ => None,
        });
        links.next_back().unwrap()
    }
}
