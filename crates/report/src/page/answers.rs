//! Predictions, answers and comments.

use maud::{Markup, html};
use pinbloom_playtest::study::question;

use super::{Section, fold, plots};
use crate::figures::{self, Figure};
use crate::own_question::OwnQuestion;
use crate::stats::counted;

impl Section<'_> {
    pub(super) fn predictions(&self) -> Markup {
        let figures = figures::predictions(&self.round.everyone());
        let content = html! {
            (plots::bars(&figures))
            p.aside { "The first row pools several answers from each tester, so its interval is narrower than it should be. Test 8 counts testers." }
        };
        html! { @if figures[0].estimate.n > 0 { (fold("Predictions", &format!("{} right", figures[0].estimate.headline()), &content)) } }
    }

    pub(super) fn answers(&self) -> Markup {
        let (round, everyone, own) = (self.round, self.round.everyone(), OwnQuestion::all_in(self.round));
        let fixed_shares = question::ALL.iter().flat_map(|asked| figures::answers(&everyone, asked));
        let shares: Vec<Figure> = own.iter().flat_map(|asked| asked.shares(&everyone)).chain(fixed_shares).collect();
        let fixed_words = question::ALL.iter().map(|asked| (asked.name.to_owned(), asked.text(), round.words(asked)));
        let mut words: Vec<_> = own
            .iter()
            .map(|asked| (asked.key(), asked.text.to_owned(), asked.words(round)))
            .chain(fixed_words)
            .collect();
        words.retain(|(_, _, words)| !words.is_empty());
        let comments = html! {
            @for (key, text, words) in &words {
                h4 dir="auto" { (text) }
                ul.words data-question=(key) tabindex="0" {
                    @for (tester, text) in words { li { span dir="auto" { (text) } small { bdi { (tester.arm) } " " (self.tester_link(tester)) } } }
                }
            }
        };
        html! {
            @if !shares.is_empty() { (fold("Answers", "", &plots::bars(&shares))) }
            @if !words.is_empty() { (fold("In their own words", &counted(words.iter().map(|each| each.2.len()).sum(), "comment"), &comments)) }
        }
    }
}
