//! Results that libraries and drivers have been seen to get wrong.

use halfcl::Rounding::{self, Rte, Rtn, Rtp, Rtz};

pub const FLOAT_TO_HALF: [(u32, Rounding, u16, &str); 5] = [
    (0x3958_7000, Rtz, 0x0AC3, "ignoring the mode"),
    (0x387F_E000, Rte, 0x0400, "flushing just under the smallest normal"),
    (0x387F_E000, Rtz, 0x03FF, "flushing a subnormal result"),
    (0x0000_0001, Rtp, 0x0001, "reading a subnormal as zero"),
    (0xFFC1_2345, Rte, 0xFE09, "dropping a NaN's payload"),
];

pub const DOUBLE_TO_HALF: [(u64, Rounding, u16, &str); 4] = [
    (0xC008_0000_0000_0001, Rtn, 0xC201, "losing the low bits in a directed mode"),
    (0x409F_FDFF_FFFF_0000, Rte, 0x67FF, "rounding through float"),
    (0x3FF0_0200_4000_0000, Rte, 0x3C01, "dropping the low word"),
    (0x3E60_0000_0000_0001, Rte, 0x0001, "dropping the low bits at the edge of underflow"),
];

pub const FLOAT_TO_BF16: (u32, u16, &str) = (0x7F80_0001, 0x7FC0, "turning a NaN into infinity");
pub const DOUBLE_TO_BF16: (u64, u16, &str) = (0x3FF0_1000_0000_1000, 0x3F81, "rounding through float");

/// The plain result, then the saturated one.
pub const FLOAT_TO_E4M3: [(u32, [u8; 2], &str); 2] = [
    (0x43E8_0000, [0x7E, 0x7E], "overflowing on 464, a tie that rounds down"),
    (0x43E8_8000, [0x7F, 0x7E], "saturating 465 unasked"),
];
pub const FLOAT_TO_E5M2: (u32, u8, &str) = (0x4762_9000, 0x7B, "overflowing on 58000");

pub const FLOAT_NAN: (u32, u32) = (1, 0x7FC0_0001);
pub const DOUBLE_NAN: (u64, u64) = (0, 0x7FF8_0000_0000_0000);
pub const FLOAT_ILOGB: (u32, i32) = (1, -149);
