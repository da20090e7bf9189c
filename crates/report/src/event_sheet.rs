//! Every event as CSV, one a row.

use pinbloom_playtest::delivery::posthog;
use pinbloom_playtest::record::Event;
use pinbloom_playtest::study::Offer;

use super::Log;
use super::log::Record;
use super::sheet::Sheet;

pub(super) const COLUMNS: [&str; 9] =
    ["uuid", "event", "distinct_id", "timestamp", "study", "round", "offer", "board", "version"];
/// The places, among the properties, of the columns that are no property of an event's own.
const SIMULATED: usize = 16;
const ARM: usize = 18;

/// Columns after `simulated` are written only as far as a table has a use for them, and none ever changes its place.
fn in_order<T>(mut properties: Vec<T>, simulated: T, arm: T) -> Vec<T> {
    properties.insert(SIMULATED, simulated);
    properties.insert(ARM, arm);
    properties
}

impl Log {
    /// Every event once, in a table that [`Log::add`] reads back.
    pub fn events_csv(&self) -> String {
        let cells = |record: &Record, is_simulated: bool| {
            in_order(
                record.event.cells(),
                if is_simulated { "1" } else { "" }.into(),
                self.contexts[record.context].arm.clone(),
            )
        };
        let last_set = |record| cells(record, true).iter().rposition(|cell| !cell.is_empty());
        let width = self.testers.values().flatten().filter_map(last_set).fold(SIMULATED, usize::max) + 1;
        let mut sheet =
            Sheet::new([&COLUMNS[..], &in_order(Event::PROPERTIES.into(), "simulated", "arm")[..width]].concat());
        for (tester, records) in &self.testers {
            for record in records {
                let (context, event) = (&self.contexts[record.context], &record.event);
                let id = record.foreign_id.as_deref().map_or_else(|| event.id(tester), str::to_owned);
                let (timestamp, properties) =
                    (posthog::timestamp(event.at), cells(record, self.simulated.contains(tester)));
                let round = context.round.map(|round| round.to_string()).unwrap_or_default();
                let offer = context.offer.map_or("", Offer::name);
                let place = [&context.study, &round, offer, &context.board, &context.version];
                let start = [&id, event.event.name(), tester, &timestamp].into_iter().chain(place);
                sheet.row(start.chain(properties[..width].iter().map(String::as_str)));
            }
        }
        sheet.finish()
    }
}
