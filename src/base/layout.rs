//! Plain records that can grow at the end, so that older programs and older saves keep working.

use bytemuck::Pod;

use super::error::{Error, Result};

/// A record that crosses the C boundary or is stored, as its bytes.
pub(crate) trait Record: Pod {
    /// Its name in C.
    const NAME: &'static str;
    /// Its size in the release that introduced it. Fields past that are zero when absent, so a
    /// field that is added must take zero to mean "as before".
    const FIRST_SIZE: usize;

    /// Refuses a size that no release has given this record.
    fn check_size(field: &str, size: usize) -> Result<()> {
        let (name, ours) = (Self::NAME, size_of::<Self>());
        if (Self::FIRST_SIZE..=ours).contains(&size) {
            return Ok(());
        }
        let hint = if size > ours { " (is the library older than the header?)" } else { "" };
        Err(Error::invalid(field, format_args!("expected sizeof({name}), which is {ours}, got {size}{hint}")))
    }

    /// Reads a record from bytes whose length passed `check_size`.
    fn from_prefix(bytes: &[u8]) -> Self {
        let mut record = Self::zeroed();
        bytemuck::bytes_of_mut(&mut record)[..bytes.len()].copy_from_slice(bytes);
        record
    }

    /// As `from_prefix`, for a definition struct: the size that it begins with becomes this release's.
    fn definition_from_prefix(bytes: &[u8]) -> Self {
        let mut def = Self::from_prefix(bytes);
        bytemuck::bytes_of_mut(&mut def)[..4].copy_from_slice(&(size_of::<Self>() as u32).to_ne_bytes());
        def
    }
}

/// The `size` field of a definition struct.
pub(crate) const fn size_field<T>() -> u32 {
    size_of::<T>() as u32
}

/// Implements `Record`. The sizes are literals so that they stay put when a struct grows.
macro_rules! records {
    ($($name:ident = $first_size:literal),+ $(,)?) => {$(
        impl $crate::base::layout::Record for $name {
            const NAME: &'static str = concat!("Stk", stringify!($name));
            const FIRST_SIZE: usize = $first_size;
        }
        const _: () = assert!(size_of::<$name>() >= $first_size, concat!(stringify!($name), " has shrunk"));
    )+};
}
pub(crate) use records;
