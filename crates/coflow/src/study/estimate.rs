//! A mean over seeds, and how sure it is.

/// The 97.5th percentiles of Student's t, from one degree of freedom, and of the normal.
const T_OF_FEW: [f64; 9] = [
    12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262,
];
const Z: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// Half the width of its 95% interval. One value gives none.
    pub margin: Option<f64>,
    pub seeds: usize,
}

impl Estimate {
    pub fn of(values: &[f64]) -> Option<Self> {
        let seeds = values.len();
        let freedom = seeds.checked_sub(1)?;
        let mean = values.iter().sum::<f64>() / seeds as f64;

        let margin = (freedom > 0).then(|| {
            let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
            let variance_of_mean = squares / freedom as f64 / seeds as f64;
            students_t(freedom) * variance_of_mean.sqrt()
        });
        Some(Self {
            mean,
            margin,
            seeds,
        })
    }

    /// It is cut at `floor`.
    pub fn interval(self, floor: f64) -> (f64, f64) {
        let margin = self.margin.unwrap_or(0.0);
        (
            (self.mean - margin).max(floor.min(self.mean)),
            self.mean + margin,
        )
    }
}

/// Past the table, Fisher's series is right to three decimals.
fn students_t(freedom: usize) -> f64 {
    if let Some(&t) = T_OF_FEW.get(freedom - 1) {
        return t;
    }
    let power = |exponent: f64| libm::pow(Z, exponent);
    let terms = [
        Z,
        (power(3.0) + Z) / 4.0,
        (5.0 * power(5.0) + 16.0 * power(3.0) + 3.0 * Z) / 96.0,
        (3.0 * power(7.0) + 19.0 * power(5.0) + 17.0 * power(3.0) - 15.0 * Z) / 384.0,
    ];
    let add_term = |sum: f64, term: &f64| term + sum / freedom as f64;
    terms.iter().rfold(0.0, add_term)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn t_is_as_in_the_printed_tables() {
        for (freedom, printed) in [(4, 2.776), (10, 2.228), (19, 2.093), (120, 1.980)] {
            assert!((students_t(freedom) - printed).abs() < 6e-4, "{freedom}");
        }
    }

    #[test]
    fn the_margin_is_t_standard_errors() {
        let estimate = Estimate::of(&[1.0, 2.0, 3.0]).unwrap();
        assert_eq!(estimate.mean, 2.0);
        assert!((estimate.margin.unwrap() - 4.303 / 3.0_f64.sqrt()).abs() < 1e-12);
        assert_eq!(Estimate::of(&[5.0]).unwrap().margin, None);
        assert_eq!(Estimate::of(&[]), None);
    }
}
