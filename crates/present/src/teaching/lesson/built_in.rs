//! The lessons in `static/lessons`, which are compiled in so that they work with no server.

pub struct BuiltIn {
    pub id: &'static str,
    pub text: &'static str,
    /// The names of the slides that `slide=1`, `slide=2` and so on have always opened.
    pub numbered: &'static str,
}

macro_rules! built_in {
    ($id:literal, $numbered:literal) => {
        BuiltIn {
            id: $id,
            text: include_str!(concat!("../../../../../static/lessons/", $id, ".md")),
            numbered: $numbered,
        }
    };
}

pub static BUILT_IN: [BuiltIn; 5] = [
    built_in!(
        "bitonic",
        "bound goal blocks one-compares both-compare compare-split sequences hypercube mesh fewer bubble odd-even"
    ),
    built_in!(
        "quicksort",
        "slow jumps finish enumeration quicksort tasks pram-tree pram-order hypercube bad-pivot mesh"
    ),
    built_in!(
        "distribution",
        "bucket parallel skew sample sample-skew radix rank rank-n rank-n2 rank-messages table"
    ),
    built_in!(
        "coflows",
        "coflows circuits all-stop not-all-stop order assign without-delta with-delta dispatch guarantee inversion reserving"
    ),
    built_in!("odd-even-lab", ""),
];

impl BuiltIn {
    pub fn named(id: &str) -> Option<&'static BuiltIn> {
        BUILT_IN.iter().find(|lesson| lesson.id == id)
    }

    /// `number` counts from 1. Past the last, it is the last.
    pub fn name_of_slide(&self, number: usize) -> Option<&'static str> {
        self.numbered.split_whitespace().take(number.max(1)).last()
    }
}
