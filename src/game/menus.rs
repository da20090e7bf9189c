//! What the controls of the shelf, shop, settings and store do.

use super::navigate::Destination;
use super::{
    Action, Answer, Dialog, Effect, GameController, Happening, ImportError, Notice, Origin, Product, Receipt, Screen,
    Store, Switch, Verb, shop,
};
use crate::level::link;
use crate::profile::{Settings, Vision};

impl GameController {
    pub(super) fn act_in_menu(&mut self, Action(verb, argument): Action) {
        let index = usize::try_from(argument).unwrap_or(usize::MAX);
        match verb {
            Verb::Share => self.share(),
            Verb::Chapter if index < self.catalogue.chapters.len() => self.go(Destination::Shelf(index)),
            Verb::Preview if self.campaign().is_open(index) => self.go(Destination::Preview(index)),
            Verb::Play => match self.screen {
                Screen::Preview(index) => self.go(Destination::Board(index)),
                Screen::Daily(date) => self.go(Destination::DailyBoard(date)),
                _ => {}
            },
            Verb::Encore if self.encore != Some(index) => {
                self.encore = Some(index);
                self.start_bloom();
            }
            Verb::Shop => self.show(Screen::Shop),
            Verb::Choose => self.choose(index),
            Verb::Toggle | Verb::Effects | Verb::Chimes | Verb::Vision => self.change_setting(verb, index),
            Verb::Export => self.effects.push(Effect::Download("pinbloom-progress.txt", self.saves.export())),
            Verb::Import => self.effects.push(Effect::PickFile),
            Verb::Reset => self.dialog = Some(Dialog::Reset),
            Verb::Unlock => self.go(Destination::Unlock),
            Verb::Buy => self.start_checkout(index),
            Verb::Answer => Answer::ALL.get(index).map_or((), |&answer| self.end_checkout(answer)),
            Verb::Restore => self.restore_purchases(),
            _ => {}
        }
    }

    /// A daily's result without its moves; any other board with them, as a position or a replay.
    fn share(&mut self) {
        let date = match (&self.screen, self.session.as_ref().map(|session| &session.origin)) {
            (&Screen::Daily(date), _) | (Screen::Result, Some(&Origin::Daily(date))) => Some(date),
            _ => None,
        };
        let reward = self.session.as_ref().and_then(|session| session.reward.as_ref()).map(|reward| &reward.solve);
        let solve = date.and_then(|date| reward.or(self.progress.best(&Origin::daily_board(date))));
        if let (Some(date), Some(solve)) = (date, solve) {
            let text = format!(
                "Pin & Bloom daily {date}: {} medal, {} moves (par {}).\n",
                solve.medal().name(),
                solve.moves,
                solve.par()
            );
            self.effects.push(Effect::Share(text, format!("#/daily/{date}")));
        } else if let Some(session) = &self.session {
            self.effects.push(Effect::Share(
                String::new(),
                link::write("", &session.level, &session.level.moves(&session.game)),
            ));
        }
    }

    fn change_setting(&mut self, verb: Verb, value: usize) {
        let system = self.device.reduces_motion;
        let switch = Switch::ALL.get(value).filter(|_| verb == Verb::Toggle);
        // The new value comes from what this tab shows, whatever another tab has stored since.
        let on = switch.is_some_and(|switch| !*switch.in_settings(&mut self.settings.clone(), system));
        self.settings = self.saves.change_settings(&mut |settings: &mut Settings| match (verb, switch) {
            (_, Some(switch)) => *switch.in_settings(settings, system) = on,
            (Verb::Effects, _) => settings.effects_volume = value.min(100) as u32,
            (Verb::Chimes, _) => settings.chimes_volume = value.min(100) as u32,
            _ => settings.vision = Vision::ALL.get(value).copied().unwrap_or_default(),
        });
        self.tell(Happening::Sampled { chimes: verb == Verb::Chimes });
    }

    pub(super) fn import(&mut self, bytes: Option<&[u8]>) {
        let result = bytes.ok_or(ImportError::NotProgress).and_then(|bytes| self.saves.import(bytes));
        self.notice = Some(result.map_or_else(Notice::NotImported, |()| Notice::Imported));
        self.reread();
    }

    fn choose(&mut self, index: usize) {
        let Some(item) = shop::ITEMS.get(index) else { return };
        let owned = item.is_owned(&self.progress);
        if !owned && item.seeds.is_none() {
            return self.go(Destination::Unlock);
        }
        self.progress = self.saves.change_progress(&mut |progress| item.choose(progress));
        if !owned && item.is_owned(&self.progress) {
            self.tell(Happening::Bought);
        }
    }

    fn start_checkout(&mut self, index: usize) {
        if let Some(&product) = Product::ALL.get(index) {
            self.screen = Screen::Unlock;
            self.dialog = Some(Dialog::Checkout(product));
            self.tell(Happening::CheckoutStarted(product));
        }
    }

    pub(super) fn end_checkout(&mut self, answer: Answer) {
        let Some(Dialog::Checkout(product)) = self.dialog else { return };
        let receipt = self.store.checkout(&mut self.saves.vault, product, answer);
        if receipt == Receipt::Bought {
            self.grant(&[product]);
            self.tell(Happening::CheckoutCompleted(product));
        }
        self.show(Screen::PurchaseResult(product, receipt));
    }

    fn restore_purchases(&mut self) {
        let products = self.store.purchases(&mut self.saves.vault);
        self.grant(&products);
        let receipt = if products.is_empty() { Receipt::NothingToRestore } else { Receipt::Restored };
        self.show(Screen::PurchaseResult(Product::FullGame, receipt));
    }

    fn grant(&mut self, products: &[Product]) {
        self.progress = self
            .saves
            .change_progress(&mut |progress| products.iter().for_each(|product| progress.grant(product.name())));
        // Show the shelf that has just opened.
        if products.contains(&Product::FullGame)
            && self.catalogue.chapters.len() > 1
            && self.campaign().lock(1).is_none()
        {
            self.chapter = self.chapter.max(1);
        }
    }
}
