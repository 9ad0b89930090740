//! Enums whose variants are spelt out in flags, links and JSON.

use strum::VariantArray;

/// Any enum that derives strum's `VariantArray` and `IntoStaticStr`.
pub trait Named: Copy + 'static {
    const ALL: &'static [Self];

    /// Its name in flags, links and JSON, which never changes once it is released.
    fn id(self) -> &'static str;

    /// The variant that is spelt exactly so.
    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.id() == id)
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Named for T {
    const ALL: &'static [T] = T::VARIANTS;

    fn id(self) -> &'static str {
        self.into()
    }
}
