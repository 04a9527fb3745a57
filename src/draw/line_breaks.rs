//! Where a line of text may end, by Unicode's rules (UAX #14). So Chinese, which has no spaces,
//! breaks between its characters, but never before a comma or a full stop.

/// A space at which no line is broken.
pub const NO_BREAK_SPACE: char = '\u{a0}';
/// [`NO_BREAK_SPACE`], and the two kinds of no-break space that stand inside numbers.
const NO_BREAK_SPACES: [char; 3] = [NO_BREAK_SPACE, '\u{2007}', '\u{202f}'];

/// The parts of `paragraph` between which a line may end. A part keeps the space after it, and
/// several spaces count as one.
pub fn unbreakable_parts(paragraph: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() && !NO_BREAK_SPACES.contains(&c);
    let words: Vec<&str> = paragraph.split(is_gap).filter(|word| !word.is_empty()).collect();
    let text = words.join(" ");
    let mut parts = Vec::new();
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(&text) {
        parts.push(text[start..end].to_owned());
        start = end;
    }
    parts
}

/// How many words a reader of `text` has to take in. In Chinese each character counts as one.
pub fn word_count(text: &str) -> usize {
    unbreakable_parts(text).len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_may_end_where_unicode_says() {
        for (text, parts) in [
            ("Take  A, best-first.", &["Take ", "A, ", "best-", "first."][..]),
            ("取出 A：它是（目标）。", &["取", "出 ", "A：", "它", "是", "（目", "标）。"]),
            (
                "Ignorer A\u{a0}: 1\u{202f}000 ; -3,5",
                &["Ignorer ", "A\u{a0}: ", "1\u{202f}000 ; ", "-3,5"],
            ),
            ("", &[]),
        ] {
            assert_eq!(unbreakable_parts(text), parts);
        }
    }
}
