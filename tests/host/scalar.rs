use crate::known;
use halfcl::Rounding::Rte;
use halfcl::{bf16, convert, convert_sat, e4m3, e5m2, f16, ilogb, nan};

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

#[test]
fn known_faults_of_bf16_and_fp8_are_absent() {
    let (bits, right, fault) = known::FLOAT_TO_BF16;
    assert_eq!(convert::<_, bf16>(f32::from_bits(bits), Rte).to_bits(), right, "{fault}");
    let (bits, right, fault) = known::DOUBLE_TO_BF16;
    assert_eq!(convert::<_, bf16>(f64::from_bits(bits), Rte).to_bits(), right, "{fault}");
    let (bits, right, fault) = known::FLOAT_TO_E5M2;
    assert_eq!(convert::<_, e5m2>(f32::from_bits(bits), Rte).to_bits(), right, "{fault}");
    for (bits, right, fault) in known::FLOAT_TO_E4M3 {
        let value = f32::from_bits(bits);
        assert_eq!([convert(value, Rte), convert_sat(value, Rte)].map(e4m3::to_bits), right, "{fault}");
    }
}
