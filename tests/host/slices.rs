use halfcl::{
    Rounding, SliceError, convert, convert_slice, f16, ilogb_slice, nan_slice, vload, vloada, vstore, vstorea,
};

const GUARD: f16 = f16::from_bits(0x5A5A);

#[test]
fn different_lengths_are_refused_and_nothing_is_written() {
    let mismatch = Err(SliceError::LengthMismatch { input: 3, output: 2 });
    let (mut halves, mut exponents) = ([GUARD; 2], [7; 2]);
    assert_eq!(convert_slice(&[1.0f32; 3], &mut halves, Rounding::Rte), mismatch);
    assert_eq!(nan_slice(&[1u16; 3], &mut halves), mismatch);
    assert_eq!(ilogb_slice(&[1.0f64; 3], &mut exponents), mismatch);
    #[cfg(feature = "rayon")]
    assert_eq!(halfcl::par_convert_slice(&[1.0f32; 3], &mut halves, Rounding::Rte), mismatch);
    assert_eq!((halves, exponents), ([GUARD; 2], [7; 2]));
}

#[test]
fn slices_larger_than_the_caches_match_the_scalar_function() {
    let floats: Vec<f32> =
        (0..6_000_001u32).map(|index| f32::from_bits(index.wrapping_mul(0x9E37_79B9))).collect();
    let mut halves = vec![GUARD; floats.len()];
    let agree = |halves: &[f16], mode| {
        halves.iter().zip(&floats).all(|(h, &x)| h.to_bits() == convert::<_, f16>(x, mode).to_bits())
    };
    convert_slice(&floats, &mut halves, Rounding::Rtn).unwrap();
    assert!(agree(&halves, Rounding::Rtn));
    #[cfg(feature = "rayon")]
    {
        halfcl::par_convert_slice(&floats, &mut halves, Rounding::Rtp).unwrap();
        assert!(agree(&halves, Rounding::Rtp));
    }
}

#[test]
fn each_width_has_the_devices_stride_and_touches_only_its_own_elements() {
    fn check<const N: usize>(aligned_stride: usize) {
        let values: [f64; N] = std::array::from_fn(|lane| lane as f64 + 1.0001);
        let truncated: [f32; N] = std::array::from_fn(|lane| lane as f32 + 1.0);
        let (mut plain, mut aligned) = ([GUARD; 64], [GUARD; 64]);
        vstore(values, 2, &mut plain, Rounding::Rtz).unwrap();
        vstorea(values, 2, &mut aligned, Rounding::Rtz).unwrap();
        for (memory, start) in [(plain, 2 * N), (aligned, 2 * aligned_stride)] {
            let mut expected = [GUARD; 64];
            expected[start..][..N].copy_from_slice(&truncated.map(f16::from_f32));
            assert_eq!(memory, expected);
        }
        assert_eq!(vload(2, &plain[..3 * N]), Ok(truncated));
        assert_eq!(vloada(2, &aligned[..2 * aligned_stride + N]), Ok(truncated));
    }
    check::<1>(1);
    check::<2>(2);
    check::<3>(4);
    check::<4>(4);
    check::<8>(8);
    check::<16>(16);
}

#[test]
fn an_offset_out_of_range_is_refused_and_nothing_is_written() {
    let mut memory = [GUARD; 6];
    for offset in [1, usize::MAX / 4 + 1, usize::MAX] {
        let refused = SliceError::OutOfRange { offset, stride: 4, width: 3, len: 6 };
        assert_eq!(vstorea([1.0f32; 3], offset, &mut memory, Rounding::Rte), Err(refused));
        assert_eq!(vloada::<3, _>(offset, &memory), Err(refused));
    }
    assert_eq!(memory, [GUARD; 6]);
}
