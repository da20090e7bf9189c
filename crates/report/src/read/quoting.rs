//! Whether a CSV row's quotes pair up. The `csv` crate never objects: after a lost quote it takes the rows
//! that follow for one long cell.

pub fn is_sound(row: &str, delimiter: char) -> bool {
    let (mut rest, spans_lines) = (row, row.contains('\n'));
    loop {
        let (cell, next) = match rest.strip_prefix('"') {
            Some(inside) => {
                let Some(after) = after_closing_quote(inside) else { return false };
                let (stray, next) = split(after, delimiter);
                if !stray.trim().is_empty() {
                    return false;
                }
                ("", next)
            }
            None => split(rest, delimiter),
        };
        // Within one line a bare quote, as in `5" screen`, can do no harm.
        if spans_lines && cell.contains('"') {
            return false;
        }
        let Some(next) = next else { return true };
        rest = next;
    }
}

fn split(text: &str, delimiter: char) -> (&str, Option<&str>) {
    text.split_once(delimiter).map_or((text, None), |(cell, next)| (cell, Some(next)))
}

fn after_closing_quote(mut inside: &str) -> Option<&str> {
    loop {
        let after = inside.split_once('"')?.1;
        let Some(more) = after.strip_prefix('"') else { return Some(after) };
        inside = more;
    }
}
