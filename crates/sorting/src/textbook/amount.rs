//! A number that remembers how it was worked out, so that a formula cannot be written one way and
//! computed another.

use std::ops::{Add, Div, Mul, Sub};

/// The default is nothing at all, which is written as nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Amount {
    pub value: f64,
    pub notation: String,
    form: Form,
}

/// Its outermost operation, which decides where it needs brackets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Form {
    #[default]
    Symbol,
    Product,
    Quotient,
    Sum,
}

pub fn number(value: impl Into<f64>) -> Amount {
    let value = value.into();
    Amount::symbol(&value.to_string(), value)
}

impl Amount {
    pub(super) fn symbol(name: &str, value: f64) -> Amount {
        Amount::new(value, name.into(), Form::Symbol)
    }

    fn new(value: f64, notation: String, form: Form) -> Amount {
        Amount {
            value,
            notation,
            form,
        }
    }

    /// To base 2, and never below 0.
    pub fn log(self) -> Amount {
        let value = libm::log2(self.value.max(1.0));
        Amount::new(value, format!("log {}", self.as_operand()), Form::Product)
    }

    pub fn sqrt(self) -> Amount {
        Amount::symbol(&format!("√{}", self.as_operand()), self.value.sqrt())
    }

    pub fn squared(self) -> Amount {
        Amount::symbol(&format!("{}²", self.as_operand()), self.value * self.value)
    }

    fn as_operand(&self) -> String {
        self.bracketed_if(self.form != Form::Symbol)
    }

    fn as_factor(&self) -> String {
        self.bracketed_if(self.form == Form::Sum)
    }

    fn bracketed_if(&self, needs_brackets: bool) -> String {
        match needs_brackets {
            true => format!("({})", self.notation),
            false => self.notation.clone(),
        }
    }
}

impl From<i32> for Amount {
    fn from(value: i32) -> Amount {
        number(value)
    }
}

impl<Other: Into<Amount>> Add<Other> for Amount {
    type Output = Amount;

    fn add(self, other: Other) -> Amount {
        let other = other.into();
        match (&self.notation[..], &other.notation[..]) {
            ("", _) => other,
            (_, "") => self,
            (left, right) => Amount::new(
                self.value + other.value,
                format!("{left} + {right}"),
                Form::Sum,
            ),
        }
    }
}

impl<Other: Into<Amount>> Sub<Other> for Amount {
    type Output = Amount;

    fn sub(self, other: Other) -> Amount {
        let other = other.into();
        let notation = format!("{} − {}", self.notation, other.as_factor());
        Amount::new(self.value - other.value, notation, Form::Sum)
    }
}

impl<Other: Into<Amount>> Mul<Other> for Amount {
    type Output = Amount;

    fn mul(self, other: Other) -> Amount {
        let other = other.into();
        match (&self.notation[..], &other.notation[..]) {
            ("1", _) => other,
            (_, "1") => self,
            _ => {
                // The spaces keep what follows a quotient out of its denominator.
                let sign = if self.form == Form::Quotient {
                    " · "
                } else {
                    "·"
                };
                let notation = [self.as_factor(), other.as_factor()].join(sign);
                let form = match other.form {
                    Form::Quotient => Form::Quotient,
                    _ => Form::Product,
                };
                Amount::new(self.value * other.value, notation, form)
            }
        }
    }
}

impl<Other: Into<Amount>> Div<Other> for Amount {
    type Output = Amount;

    fn div(self, other: Other) -> Amount {
        let other = other.into();
        let notation = format!("{}/{}", self.as_factor(), other.as_operand());
        Amount::new(self.value / other.value, notation, Form::Quotient)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_stand_where_they_are_needed_and_nowhere_else() {
        let d = || Amount::symbol("d", 4.0);
        let written = [
            (
                d() * (d() + 1) / 2 * (d() - 1),
                "d·(d + 1)/2 · (d − 1)",
                30.0,
            ),
            (d() - (d() - 1) + d() * 1, "d − (d − 1) + d", 5.0),
            (d() / (d() * 2) + Amount::default(), "d/(d·2)", 0.5),
            (
                (d() * 4).log() + (d() + 5).sqrt(),
                "log (d·4) + √(d + 5)",
                7.0,
            ),
        ];
        for (amount, notation, value) in written {
            assert_eq!((&amount.notation[..], amount.value), (notation, value));
        }
    }
}
