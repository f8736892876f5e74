//! Mends the binary of a reproducible program, for two compilers that no source can make exact.

use std::collections::{HashMap, HashSet};

/// The binary to build in the place of one whose options say that it [needs mending](super::mends_binary), if it does.
///
/// ```
/// use halfcl::prelude::reproducible::mended;
/// assert_eq!(mended(b"\tmul.f16x2 %r1, %r2, %r3;").unwrap(), b"\tmul.rn.f16x2 %r1, %r2, %r3;");
/// assert_eq!(mended(b"\tmul.rn.f32 %f1, %f2, %f3;"), None);
/// ```
pub fn mended(binary: &[u8]) -> Option<Vec<u8>> {
    const SPIR_V: [u8; 4] = 0x0723_0203u32.to_le_bytes();
    let Some(start) = binary.windows(4).position(|word| word == SPIR_V) else {
        return with_named_rounding(binary);
    };
    let (words, _) = binary[start..].as_chunks();
    let words = with_hidden_values(&Vec::from_iter(words.iter().copied().map(u32::from_le_bytes)))?;
    // Mesa's own header holds the module's length.
    let [old, new] = [binary.len() - start, 4 * words.len()].map(|length| (length as u32).to_le_bytes());
    let mut mended = binary[..start].to_vec();
    let place = mended.windows(4).position(|word| word == old)?;
    mended[place..place + 4].copy_from_slice(&new);
    mended.extend(words.into_iter().flat_map(u32::to_le_bytes));
    Some(mended)
}

/// NVIDIA's assembler fuses any product and sum of halves that do not name their rounding.
fn with_named_rounding(ptx: &[u8]) -> Option<Vec<u8>> {
    let is_loose =
        |at: &usize| [b"add.f16", b"sub.f16", b"mul.f16"].iter().any(|name| ptx[*at..].starts_with(*name));
    let (mut mended, mut copied) = (Vec::new(), 0);
    for end_of_name in (0..ptx.len()).filter(is_loose).map(|at| at + "add".len()) {
        mended.extend([&ptx[copied..end_of_name], b".rn"].concat());
        copied = end_of_name;
    }
    (copied > 0).then(|| [&mended, &ptx[copied..]].concat())
}

/// Mesa takes `x * 0` for 0 and `x + 0` for `x` wherever it can see the zero. Where a variable is either a constant or a
/// conversion of a narrower type, as `c ? 3.0f : s` is of a `short`, it garbles the constant. So in the SPIR-V `module`,
/// each operand of an operator and each such conversion is passed through the function of its type that
/// `cl/reproducible.h` defines.
fn with_hidden_values(module: &[u32]) -> Option<Vec<u32>> {
    const HEADER: usize = 5;
    const NEXT_ID: usize = 3;
    const NAME: u16 = 5;
    const ENTRY_POINT: u16 = 15;
    const FUNCTION: u16 = 54;
    const VARIABLE: u16 = 59;
    const DECORATE: u16 = 71;
    const CALL: u32 = 57;
    /// `OpFAdd`, `OpFSub`, `OpFMul` and `OpFDiv`.
    const OPERATORS: [u16; 4] = [129, 131, 133, 136];
    /// Between floats and integers, either way.
    const CONVERSIONS: [u16; 4] = [109, 110, 111, 112];

    let (header, mut rest) = module.split_at_checked(HEADER)?;
    let mut instructions = Vec::new();
    while let Some(first) = rest.first() {
        let (instruction, later) = rest.split_at_checked((first >> 16).max(1) as usize)?;
        instructions.push((*first as u16, instruction));
        rest = later;
    }
    let (mut named, mut hiders, mut variables) = (HashSet::new(), HashMap::new(), Vec::new());
    for &instruction in &instructions {
        match instruction {
            (NAME, [_, id, name @ ..]) if bytemuck::cast_slice(name).starts_with(b"hcl__hidden_") => {
                _ = named.insert(id)
            }
            (FUNCTION, [_, of_type, id, ..]) if named.contains(id) => _ = hiders.insert(of_type, *id),
            (VARIABLE, [_, _, id, ..]) if named.contains(id) => variables.push(*id),
            _ => {}
        }
    }
    let mut mended = header.to_vec();
    let mut next_id = module[NEXT_ID];
    let mut new_id = || {
        next_id += 1;
        next_id - 1
    };
    // The call takes over a conversion's id, and its rounding mode has to follow it to the new one.
    let mut moved = HashMap::new();
    for &(code, instruction) in &instructions {
        if let [_, of_type, id, _] = instruction
            && CONVERSIONS.contains(&code)
            && hiders.contains_key(of_type)
        {
            moved.insert(*id, new_id());
        }
    }
    for (code, instruction) in instructions {
        let (mut instruction, mut after) = (instruction.to_vec(), None);
        let call = |of_type, id, value| [5 << 16 | CALL, of_type, id, hiders[&of_type], value];
        match &mut instruction[..] {
            [_, of_type, _, operands @ ..] if OPERATORS.contains(&code) && hiders.contains_key(&*of_type) => {
                for operand in operands {
                    let id = new_id();
                    mended.extend(call(*of_type, id, *operand));
                    *operand = id;
                }
            }
            [_, of_type, id, _] if CONVERSIONS.contains(&code) && moved.contains_key(id) => {
                after = Some(call(*of_type, *id, moved[id]));
                *id = moved[id];
            }
            [_, target, ..] if code == DECORATE && moved.contains_key(target) => *target = moved[target],
            _ => {}
        }
        // From version 1.4 on, a kernel lists every variable that it reaches.
        if code == ENTRY_POINT && header[1] >= 0x1_0400 {
            instruction[0] += (variables.len() as u32) << 16;
            instruction.extend(&variables);
        }
        mended.extend(instruction.into_iter().chain(after.into_iter().flatten()));
    }
    mended[NEXT_ID] = next_id;
    (next_id > module[NEXT_ID]).then_some(mended)
}
