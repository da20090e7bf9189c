//! Numbers and truth values, as spreadsheets in any language write them.

/// TRUE and FALSE as Excel and LibreOffice translate them when they save.
const TRUTHS: [(&str, &str); 22] = [
    ("1", "0"),
    ("true", "false"),
    ("yes", "no"),
    ("t", "f"),
    ("y", "n"),
    ("wahr", "falsch"),
    ("vrai", "faux"),
    ("verdadero", "falso"),
    ("verdadeiro", "falso"),
    ("vero", "falso"),
    ("waar", "onwaar"),
    ("sant", "falskt"),
    ("sand", "falsk"),
    ("sann", "usann"),
    ("tosi", "epätosi"),
    ("prawda", "fałsz"),
    ("pravda", "nepravda"),
    ("igaz", "hamis"),
    ("doğru", "yanliş"),
    ("истина", "ложь"),
    ("істина", "хибність"),
    ("αληθες", "ψευδες"),
];

pub fn truth(text: &str) -> Option<bool> {
    let word = text.trim().to_lowercase();
    // A column of 1 and 0 can be given decimals like any other.
    let word = word.split_once(['.', ',']).filter(|(_, rest)| is_zeros(rest)).map_or(&*word, |(digit, _)| digit);
    TRUTHS.iter().find(|(yes, no)| word == *yes || word == *no).map(|(yes, _)| word == *yes)
}

pub enum Unread {
    NoWholeNumber,
    /// The two values that it may have.
    Ambiguous(u64, u64),
}

/// Reads one file's numbers. `12.000` is 12 or 12,000, and the file's other numbers tell which.
#[derive(Default)]
pub struct Numbers {
    has_decimal_point: bool,
    has_decimal_comma: bool,
}

impl Numbers {
    pub fn read(&mut self, text: &str) -> Result<u64, Unread> {
        match (whole(text, '.', ','), whole(text, ',', '.')) {
            (None, None) => Err(Unread::NoWholeNumber),
            (Some(number), None) => {
                self.has_decimal_point = true;
                Ok(number)
            }
            (None, Some(number)) => {
                self.has_decimal_comma = true;
                Ok(number)
            }
            (Some(by_point), Some(by_comma)) => match (self.has_decimal_point, self.has_decimal_comma) {
                (true, false) => Ok(by_point),
                (false, true) => Ok(by_comma),
                _ if by_point == by_comma => Ok(by_point),
                _ => Err(Unread::Ambiguous(by_point.min(by_comma), by_point.max(by_comma))),
            },
        }
    }
}

fn is_zeros(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit == b'0')
}

/// Every number that the game records is whole, so a reading that leaves a fraction is a wrong one.
fn whole(text: &str, decimal: char, grouping: char) -> Option<u64> {
    if text.contains(['e', 'E']) {
        let number: f64 = text.replace(decimal, ".").parse().ok().filter(|_| !text.contains(grouping))?;
        return ((0.0..1e15).contains(&number) && number.fract() == 0.0).then_some(number as u64);
    }
    let (integer, fraction) = text.split_once(decimal).unwrap_or((text, "0"));
    let groups: Vec<&str> = integer.split([grouping, ' ', '\'', '’', '\u{a0}', '\u{202f}']).collect();
    let (first, rest) = groups.split_first()?;
    let can_lead = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_grouped_well = rest.is_empty() || can_lead && rest.iter().all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|_| is_grouped_well && is_zeros(fraction))
}
