//! How a language writes numbers.

/// Digits are grouped in thousands.
const DIGITS_IN_A_GROUP: usize = 3;

/// The marks that a language puts in its numbers.
pub struct Notation {
    /// The mark before the decimals.
    pub point: String,
    /// The mark between thousands.
    pub thousands: String,
    /// A number needs at least this many digits before its point to get marks between thousands.
    pub fewest_digits: usize,
}

impl Notation {
    /// `plain` with this notation's point and its marks between thousands. `plain` is a number as
    /// Rust writes it, such as `15752.94`, for which English gives `15,752.94`.
    pub fn grouped(&self, plain: &str) -> String {
        let digit_count = plain.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, decimals) = plain.split_at(digit_count);
        let mut text = String::new();
        for (index, digit) in digits.chars().enumerate() {
            let begins_group = index > 0 && (digit_count - index).is_multiple_of(DIGITS_IN_A_GROUP);
            if begins_group && digit_count >= self.fewest_digits {
                text += &self.thousands;
            }
            text.push(digit);
        }
        text + &self.ungrouped(decimals.to_owned())
    }

    /// `plain` with this notation's point, and with no marks between thousands.
    pub fn ungrouped(&self, plain: String) -> String {
        if self.point == "." { plain } else { plain.replace('.', &self.point) }
    }
}
