//! The table in which an engine lists its settings.

/// Declares an enum with a variant for each setting of a struct.
///
/// A row is `Variant => field: domain`, where the domain is a [`Domain`] of the field's type. The
/// setting's name is the variant's, in kebab case.
///
/// [`Domain`]: crate::setting::Domain
#[macro_export]
macro_rules! settings_table {
    (
        $(#[$enum_attribute:meta])*
        pub enum $setting:ident of $settings:ty, refused with $refusal:ty {
            $($(#[$attribute:meta])* $variant:ident => $($field:ident).+: $domain:expr,)+
        }
    ) => {
        $(#[$enum_attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $setting {
            $($(#[$attribute])* $variant,)+
        }

        impl $setting {
            pub fn kind(self) -> $crate::setting::Kind {
                match self {
                    $(Self::$variant => $crate::setting::Domain::kind(&$domain),)+
                }
            }
        }

        impl $settings {
            /// Reads `text` as the value of `setting`. If it is refused, nothing changes.
            pub fn set(&mut self, setting: $setting, text: &str) -> Result<(), $refusal> {
                let name = $crate::Named::id(setting);
                match setting {
                    $($setting::$variant => {
                        self.$($field).+ = $crate::setting::Domain::read(&$domain, name, text)?;
                    })+
                }
                Ok(())
            }

            /// The value of `setting`, as `set` reads it. One that is unset is empty.
            pub fn text(&self, setting: $setting) -> String {
                match setting {
                    $($setting::$variant => {
                        $crate::setting::Domain::write(&$domain, &self.$($field).+)
                    })+
                }
            }
        }
    };
}
