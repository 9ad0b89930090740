//! What the user says about how a file is to be read. Whatever is left unsaid, the file decides.

use lockstep_common::Named;
use lockstep_common::setting::{Domain, Kind, OneOf};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::choice::Format;
use crate::refusal::{Cause, Field, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub format: Option<Format>,
    /// What each column of a table is, by its place.
    pub columns: Option<Vec<Column>>,
    pub group: Option<Grouping>,
    pub size_unit: Option<SizeUnit>,
    pub time_unit: Option<TimeUnit>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Column {
    Coflow,
    Src,
    Dst,
    Size,
    Weight,
    Release,
    #[strum(serialize = "_")]
    Skipped,
}

/// Which flows of a list are one coflow.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Grouping {
    /// Those that start together.
    Start,
    All,
    /// None: each is a coflow.
    Flow,
    /// Those with one destination.
    Dst,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum SizeUnit {
    B,
    #[strum(serialize = "KB")]
    Kb,
    #[strum(serialize = "MB")]
    Mb,
    #[strum(serialize = "GB")]
    Gb,
    #[strum(serialize = "TB")]
    Tb,
    #[strum(serialize = "KiB")]
    Kib,
    #[strum(serialize = "MiB")]
    Mib,
    #[strum(serialize = "GiB")]
    Gib,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum TimeUnit {
    Ps,
    Ns,
    Us,
    Ms,
    S,
    Min,
    H,
}

impl Column {
    pub const NEEDED: [Column; 3] = [Column::Src, Column::Dst, Column::Size];
    pub const USED: [Column; 6] = [
        Column::Coflow,
        Column::Src,
        Column::Dst,
        Column::Size,
        Column::Weight,
        Column::Release,
    ];

    pub fn field(self) -> Option<Field> {
        match self {
            Self::Coflow => Some(Field::Coflow),
            Self::Src => Some(Field::Ingress),
            Self::Dst => Some(Field::Egress),
            Self::Size => Some(Field::Size),
            Self::Weight => Some(Field::Weight),
            Self::Release => Some(Field::Release),
            Self::Skipped => None,
        }
    }
}

impl SizeUnit {
    pub(crate) fn megabytes(self) -> f64 {
        match self {
            Self::B => 1e-6,
            Self::Kb => 1e-3,
            Self::Mb => 1.0,
            Self::Gb => 1e3,
            Self::Tb => 1e6,
            Self::Kib => 0.001_024,
            Self::Mib => 1.048_576,
            Self::Gib => 1_073.741_824,
        }
    }
}

impl TimeUnit {
    pub(crate) fn milliseconds(self) -> f64 {
        match self {
            Self::Ps => 1e-9,
            Self::Ns => 1e-6,
            Self::Us => 1e-3,
            Self::Ms => 1.0,
            Self::S => 1e3,
            Self::Min => 6e4,
            Self::H => 3.6e6,
        }
    }
}

/// The units that a file's numbers are in.
#[derive(Clone, Copy)]
pub(crate) struct Units {
    pub size: SizeUnit,
    pub time: TimeUnit,
}

impl Units {
    pub(crate) const OURS: Units = Units {
        size: SizeUnit::Mb,
        time: TimeUnit::Ms,
    };

    /// The MB or ms in one of the field's unit.
    pub(crate) fn of(self, field: Field) -> f64 {
        match field {
            Field::Size => self.size.megabytes(),
            Field::Release | Field::Start => self.time.milliseconds(),
            _ => 1.0,
        }
    }
}

impl Reading {
    /// The units that were asked for, and for the rest the format's.
    pub(crate) fn units_or(&self, usual: Units) -> Units {
        Units {
            size: self.size_unit.unwrap_or(usual.size),
            time: self.time_unit.unwrap_or(usual.time),
        }
    }

    pub(crate) fn states_unit_of(&self, field: Field) -> bool {
        match field {
            Field::Size => self.size_unit.is_some(),
            Field::Release | Field::Start => self.time_unit.is_some(),
            _ => false,
        }
    }
}

/// Each needed column must be there, and none twice.
pub(crate) fn check_columns(columns: &[Column]) -> Result<(), Cause> {
    for column in Column::USED {
        let count = columns.iter().filter(|&&named| named == column).count();
        match (column.field(), count) {
            (Some(field), 0) if Column::NEEDED.contains(&column) => {
                return Err(Cause::MissingColumn(field, Vec::new()));
            }
            (Some(field), 2..) => return Err(Cause::RepeatedColumn(field)),
            _ => {}
        }
    }
    Ok(())
}

/// As in `_,src,dst,size`.
pub(crate) struct ColumnList;

impl Domain for ColumnList {
    type Value = Vec<Column>;
    type Error = Refusal;

    fn read(&self, name: &str, text: &str) -> Result<Vec<Column>, Refusal> {
        let names = text.split([',', ';']);
        let columns = names.map(|column| OneOf(Column::ALL).read(name, column));
        let columns: Vec<Column> = columns.collect::<Result<_, _>>()?;

        check_columns(&columns).map_err(|cause| Refusal::quoting(text, cause))?;
        Ok(columns)
    }

    fn write(&self, columns: &Vec<Column>) -> String {
        let names: Vec<_> = columns.iter().map(|column| column.id()).collect();
        names.join(",")
    }

    fn kind(&self) -> Kind {
        Kind::Text
    }
}
