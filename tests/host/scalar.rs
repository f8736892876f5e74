use crate::known;
use halfcl::{convert, f16, ilogb, nan};

#[test]
fn known_faults_are_absent() {
    for (bits, mode, half, fault) in known::FLOAT_TO_HALF {
        assert_eq!(convert::<_, f16>(f32::from_bits(bits), mode).to_bits(), half, "{fault}");
    }
    for (bits, mode, half, fault) in known::DOUBLE_TO_HALF {
        assert_eq!(convert::<_, f16>(f64::from_bits(bits), mode).to_bits(), half, "{fault}");
    }
    assert_eq!(nan(known::FLOAT_NAN.0).to_bits(), known::FLOAT_NAN.1);
    assert_eq!(nan(known::DOUBLE_NAN.0).to_bits(), known::DOUBLE_NAN.1);
    assert_eq!(ilogb(f32::from_bits(known::FLOAT_ILOGB.0)), known::FLOAT_ILOGB.1);
}
