//! The serde forms of definitions, for Rust hosts. Each record keeps its size, so a stored one outlives its growth.

use bytemuck::Pod;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::layout::Record;

struct Bytes<'a>(&'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

/// For `#[serde(with)]` on a `Vec` of records: the row size, then the bytes.
pub(crate) mod rows {
    use super::*;

    pub(crate) fn serialize<T: Record, S: Serializer>(rows: &[T], serializer: S) -> Result<S::Ok, S::Error> {
        (size_of::<T>() as u32, Bytes(bytemuck::cast_slice(rows))).serialize(serializer)
    }

    pub(crate) fn deserialize<'de, T: Record, R: From<Vec<T>>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<R, D::Error> {
        let (size, bytes) = <(u32, &[u8])>::deserialize(deserializer)?;
        T::check_size("size", size as usize).map_err(D::Error::custom)?;
        if !bytes.len().is_multiple_of(size as usize) {
            return Err(D::Error::custom("a row is cut short"));
        }
        Ok(bytes.chunks_exact(size as usize).map(T::from_prefix).collect::<Vec<T>>().into())
    }
}

/// For `#[serde(with)]` on one definition struct.
pub(crate) mod record {
    use super::*;

    pub(crate) fn serialize<T: Record, S: Serializer>(record: &T, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::bytes_of(record))
    }

    pub(crate) fn deserialize<'de, T: Record, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        let bytes = <&[u8]>::deserialize(deserializer)?;
        T::check_size("size", bytes.len()).map_err(D::Error::custom)?;
        Ok(T::definition_from_prefix(bytes))
    }
}

/// For `#[serde(with)]` on a `Vec` of a type that never grows: ids, numbers or vectors.
pub(crate) mod values {
    use super::*;

    pub(crate) fn serialize<T: Pod, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(values))
    }

    pub(crate) fn deserialize<'de, T: Pod, R: From<Vec<T>>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<R, D::Error> {
        let bytes = <&[u8]>::deserialize(deserializer)?;
        if !bytes.len().is_multiple_of(size_of::<T>()) {
            return Err(D::Error::custom("a value is cut short"));
        }
        Ok(bytemuck::pod_collect_to_vec::<u8, T>(bytes).into())
    }
}
