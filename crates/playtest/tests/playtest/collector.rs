use std::collections::BTreeSet;

use pinbloom_game::{navigation, result};
use pinbloom_playtest::kit::{Control, Event};
use pinbloom_playtest::record::is_uuid;
use pinbloom_testkit::collector::{after_two_boards, batch, drain, reply};
use pinbloom_testkit::phone::Phone;

#[test]
fn every_event_arrives_once_in_posthogs_shape() {
    let mut phone = after_two_boards();
    assert_eq!(phone.posts.len(), 1, "one batch at a time");
    let events = drain(&mut phone);
    let ids: BTreeSet<&str> = events.iter().map(|event| event["uuid"].as_str().unwrap()).collect();
    let recorded: usize = phone.results().pages.iter().map(|page| page.events.len()).sum();
    assert_eq!((ids.len(), events.len()), (recorded, recorded));
    assert!(ids.iter().all(|id| is_uuid(id)));
    assert_eq!(events[0]["event"], "study_start");
    assert_eq!(events[0]["timestamp"], "2027-01-01T00:00:00.000Z");
    assert_eq!(events[0]["distinct_id"], phone.results().tester);
    assert_eq!(events[0]["properties"]["$process_person_profile"], false);
}

#[test]
fn failures_back_off_honour_retry_after_and_resend_the_same_events() {
    let mut phone = after_two_boards();
    let first = batch(&phone.posts.pop().unwrap());
    for (status, retry_after, wait) in [(500, 0, 1000), (0, 0, 2000), (429, 30, 30_000), (401, 0, 8000)] {
        reply(&mut phone, status, retry_after);
        phone.wait(wait - 1);
        phone.tell_kit(Event::Visible(true));
        assert!(phone.posts.is_empty(), "too soon after {status}");
        phone.wait(1);
        assert!(batch(&phone.posts.pop().unwrap()).starts_with(&first));
    }
}

#[test]
fn a_batch_that_is_too_large_is_halved() {
    let mut phone = after_two_boards();
    reply(&mut phone, 413, 0);
    phone.wait(1000);
    assert_eq!(batch(phone.posts.last().unwrap()).len(), 25);
}

#[test]
fn what_was_not_delivered_goes_after_a_reload_and_nothing_else_does() {
    let mut phone = after_two_boards();
    let delivered = batch(&phone.posts.pop().unwrap());
    reply(&mut phone, 200, 0);
    let unanswered = batch(&phone.posts.pop().unwrap());
    phone.reload();
    let resent = drain(&mut phone);
    assert!(resent.starts_with(&unanswered) && !resent.iter().any(|event| delivered.contains(event)));
}

#[test]
fn a_reply_after_a_withdrawal_leaves_no_trace() {
    let mut phone = after_two_boards();
    phone.act(navigation::Action::Settings);
    phone.press(Control::Decline);
    phone.posts.clear();
    reply(&mut phone, 200, 0);
    phone.wait(60_000);
    assert!(phone.records().is_empty() && phone.posts.is_empty());
}

#[test]
fn two_tabs_post_each_event_once() {
    let mut first = after_two_boards();
    let mut second = first.twin();
    second.open("");
    let mut ids = Vec::new();
    for turn in 0..40 {
        for tab in [&mut first, &mut second] {
            if turn % 5 == 0 {
                tab.tell_kit(Event::Online);
            }
            tab.wait(1000);
        }
        // The collector is slow, so each batch is out for longer than a turn lasts unrenewed.
        for tab in [&mut first, &mut second].into_iter().filter(|_| turn % 6 == 5) {
            if let Some(body) = tab.posts.pop() {
                ids.extend(batch(&body).iter().map(|event| event["uuid"].to_string()));
                reply(tab, 200, 0);
            }
        }
    }
    let recorded: usize = first.results().pages.iter().map(|page| page.events.len()).sum();
    assert_eq!((ids.len(), BTreeSet::from_iter(&ids).len()), (recorded, recorded));
}

#[test]
fn the_ending_asks_for_results_only_while_the_collector_is_down() {
    let mut phone = after_two_boards();
    phone.solve();
    phone.act(result::Action::Next);
    phone.skip_probes();
    phone.press(Control::NoMore);
    let asks = |phone: &Phone| phone.html().contains("send your results");
    assert!(!asks(&phone) && phone.offers(&Control::Send));
    phone.posts.clear();
    reply(&mut phone, 503, 0);
    assert!(asks(&phone) && phone.offers(&Control::Send));
    drain(&mut phone);
    assert!(!asks(&phone));
}
