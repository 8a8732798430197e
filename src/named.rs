//! Enums whose variants have a name in moves, files and views.

/// Declares a field-less enum with `ALL`, `name`, `from_name`, `index` and a `Serialize` by name.
macro_rules! named {
    ($(#[$meta:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum $type {
            $(#[doc = concat!("`", $name, "`")] #[doc = ""] $(#[$doc])* $variant,)+
        }

        impl $type {
            /// Every value, in its fixed order.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];
            /// Every name, in the order of [`Self::ALL`].
            pub const NAMES: [&'static str; Self::ALL.len()] = [$($name),+];

            /// The name used in moves, files and views.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The value of that name, whatever its letter case and the spaces around it.
            pub fn from_name(name: &str) -> Option<Self> {
                $crate::named::find(&Self::NAMES, name).map(|index| Self::ALL[index])
            }

            /// The place in [`Self::ALL`].
            pub const fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_unit_variant(stringify!($type), *self as u32, self.name())
            }
        }
    };
}
pub(crate) use named;

/// The place of `name` among `names`, read as people type it.
#[inline(never)] // Unrolled into every `from_name`, it would add kilobytes to the download.
pub(crate) fn find(names: &[&str], name: &str) -> Option<usize> {
    let name = name.trim();
    names.iter().position(|known| known.eq_ignore_ascii_case(name))
}
