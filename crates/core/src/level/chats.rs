//! Which chat apps a link is too long for.

/// The most characters in one message, from the least.
const LIMITS: [(&str, usize); 3] = [("Discord", 2000), ("Slack", 4000), ("Telegram", 4096)];

/// A sentence for the designer, if any app would cut the link.
pub fn warning(link: &str) -> Option<String> {
    let cutters = LIMITS.iter().filter(|(_, limit)| link.len() > *limit);
    let mut apps: Vec<String> = cutters.map(|(app, limit)| format!("{app} (at {limit})")).collect();
    let last = apps.pop()?;
    let apps = if apps.is_empty() { last } else { format!("{} and {last}", apps.join(", ")) };
    Some(format!("the link has {} characters, so {apps} would cut it", link.len()))
}
