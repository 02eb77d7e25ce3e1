//! One colour for each meaning. The page takes its CSS variables from here too.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Color(pub u32);

impl Color {
    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self(self.0 & !0xff | (opacity * 255.0) as u32 & 0xff)
    }

    /// This colour with a `share` of another mixed in.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let (a, b) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let channel =
            |i: usize| (f64::from(a[i]) * (1.0 - share) + f64::from(b[i]) * share + 0.5) as u8;
        Self(u32::from_be_bytes(std::array::from_fn(channel)))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 & 0xff == 0xff {
            write!(f, "#{:06x}", self.0 >> 8)
        } else {
            write!(f, "#{:08x}", self.0)
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

macro_rules! palette {
    ($($(#[$doc:meta])* $name:ident: $light:literal $dark:literal,)*) => {
        #[derive(Clone, Debug)]
        pub struct Palette {
            $($(#[$doc])* pub $name: Color,)*
        }

        impl Theme {
            pub fn palette(self) -> &'static Palette {
                match self {
                    Self::Light => const { &Palette { $($name: Color::rgb($light),)* } },
                    Self::Dark => const { &Palette { $($name: Color::rgb($dark),)* } },
                }
            }
        }

        impl Palette {
            /// Declarations such as `--open-edge:#a86a00;`.
            pub fn css(&self) -> String {
                let colors = [$((stringify!($name), self.$name),)*];
                colors.map(|(name, color)| format!("--{}:{color};", name.replace('_', "-"))).concat()
            }
        }
    };
}

palette! {
    backdrop: 0xf3_f4_f6 0x10_14_1a,
    paper: 0xff_ff_ff 0x1a_20_29,
    ink: 0x1c_23_2e 0xee_f1_f5,
    muted: 0x55_5e_6d 0xae_b7_c4,
    line: 0xd9_dd_e3 0x36_3f_4c,
    wall: 0x2b_32_3f 0x93_9d_ab,
    open: 0xff_ef_c4 0x4a_3b_12,
    open_edge: 0xa8_6a_00 0xe8_b3_45,
    closed: 0xd8_e7_f8 0x1d_36_54,
    closed_edge: 0x6c_99_cc 0x5f_93_cf,
    s: 0x14_4f_96 0xa5_cd_ff,
    h: 0x86_39_06 0xff_c2_94,
    start: 0x0e_72_52 0x55_d6_a4,
    /// The goal, and the way to it.
    path: 0xb8_1f_6e 0xff_8a_c2,
    /// Whatever is pointed at.
    focus: 0x6a_35_d6 0xc3_a6_ff,
    danger: 0xb4_23_18 0xff_9d_94,
    /// Influence.
    heat: 0xf0_3e_24 0xff_5a_3c,
    /// What the vehicle has not seen.
    fog: 0xbd_c3_cd 0x3d_43_4d,
    grass: 0xc4_e5_ae 0x2c_4d_28,
    swamp: 0xb3_a0_78 0x55_47_2b,
}
