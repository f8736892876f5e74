//! The formats that memory can hold, and the loads and stores of each.

use super::types::{MODE_SUFFIXES, mode_constant};
use super::{Access, Direction, Function, Lane, Module, Operation, Overload, Space, Width};
use crate::reference::{Format, Rounding};

pub const WIDE: [Lane; 2] = [Lane::Float, Lane::Double];

/// One format's row.
#[derive(Clone, Copy)]
pub struct Storage {
    name: &'static str,
    format: Format,
    module: Module,
    /// Whether its stores have `_sat` forms.
    saturates: bool,
}

pub const HALF: Storage =
    Storage { name: "half", format: Format::F16, module: Module::HalfIo, saturates: false };

const STORAGES: [Storage; 4] = [
    HALF,
    Storage { name: "bf16", format: Format::BF16, module: Module::Bf16, saturates: false },
    Storage { name: "e4m3", format: Format::E4M3, module: Module::Fp8, saturates: true },
    Storage { name: "e5m2", format: Format::E5M2, module: Module::Fp8, saturates: true },
];

pub fn functions() -> Vec<Function> {
    let mut rows = Vec::new();
    for (storage, width) in STORAGES.into_iter().flat_map(|storage| Width::ALL.map(|width| (storage, width)))
    {
        let separator = if storage.is_half() || width == Width::SCALAR { "" } else { "x" };
        for (a, aligned) in [("", false), ("a", true)] {
            let name = |verb: &str| format!("hcl_v{verb}{a}_{}{separator}{width}", storage.name);
            let load = move || storage.in_memory([storage.load(width)], Direction::Load, aligned);
            rows.push(Function::new(name("load"), storage.module, load));
            for (sat, saturates) in
                [("", false), ("_sat", true)].into_iter().take(1 + usize::from(storage.saturates))
            {
                for (suffix, mode) in MODE_SUFFIXES {
                    let values = move || WIDE.map(|wide| storage.store(width, wide, mode, saturates));
                    let store = move || storage.in_memory(values(), Direction::Store, aligned);
                    let shorthand = (!storage.is_half()).then(|| {
                        let (bits, format, mode) = (storage.lane().name(), storage.constant(), mode_constant(mode));
                        let stride = width.stride(aligned);
                        format!("hcl__store_as_{bits}{width}(x, {stride} * (size_t)(offset), p, {aligned}, {format}, {mode}, {saturates})")
                    });
                    let name = format!("{}{sat}{suffix}", name("store"));
                    rows.push(Function { shorthand, ..Function::new(name, storage.module, store) });
                }
            }
        }
    }
    rows.into_iter().map(|row| if row.module == HALF.module { row.standard() } else { row }).collect()
}

/// A file for `cl/` that names the formats. `hcl__exponent_bits` and its kin take the constants apart.
pub fn constants() -> String {
    let constant = |(number, storage): (u64, Storage)| {
        let Format { exponent_bits, fraction_bits, .. } = storage.format;
        let fields =
            number << 24 | u64::from(exponent_bits << 20 | fraction_bits << 16) | storage.format.largest();
        format!("{} = {fields:#X}", storage.constant())
    };
    let constants = Vec::from_iter((1..).zip(STORAGES).map(constant)).join(", ");
    format!("// One for each row.\n\n// The formats.\nenum {{ {constants} }};\n")
}

impl Storage {
    #[cfg(feature = "opencl")]
    pub fn of(format: Format) -> Self {
        STORAGES.into_iter().find(|storage| storage.format == format).expect("a format narrower than float")
    }

    /// OpenCL has halves itself: their names are standard, and targets have their own code for them.
    fn is_half(self) -> bool {
        self.format == Format::F16
    }

    fn lane(self) -> Lane {
        if self.format.bits() == 8 { Lane::Uchar } else { Lane::Ushort }
    }

    /// Its name among the [`constants`].
    fn constant(self) -> String {
        format!("HCL__{}", self.name.to_uppercase())
    }

    /// OpenCL C for the floats that `bits` encode. `n` is the suffix of their width.
    pub fn widened(self, bits: &str, n: &str) -> String {
        if self.is_half() {
            format!("hcl__float_from_half{n}({bits})")
        } else {
            format!("hcl__decode{n}(convert_int{n}({bits}), {})", self.constant())
        }
    }

    /// OpenCL C for the encodings of `value`, whose type is `wide`.
    pub fn narrowed(self, value: &str, wide: Lane, n: &str, mode: Rounding, saturates: bool) -> String {
        let (wide, mode) = (wide.name(), mode_constant(mode));
        if self.is_half() {
            format!("hcl__half_from_{wide}{n}({value}, {mode})")
        } else {
            let (bits, format) = (self.lane().name(), self.constant());
            format!("convert_{bits}{n}(hcl__encode_{wide}{n}({value}, {format}, {mode}, {saturates}))")
        }
    }

    fn load(self, width: Width) -> Overload {
        let operation =
            Operation::Convert { from: self.format, to: Format::F32, mode: Rounding::Rte, saturates: false };
        Overload::new(width, self.lane(), Lane::Float, operation, self.widened("$", &width.to_string()))
    }

    /// From `wide` to bits.
    pub fn store(self, width: Width, wide: Lane, mode: Rounding, saturates: bool) -> Overload {
        let operation = Operation::Convert {
            from: wide.format().expect("a float type"),
            to: self.format,
            mode,
            saturates,
        };
        Overload::new(
            width,
            wide,
            self.lane(),
            operation,
            self.narrowed("$", wide, &width.to_string(), mode, saturates),
        )
    }

    /// Each of `values` as a load or store in every address space.
    pub fn in_memory(
        self,
        values: impl IntoIterator<Item = Overload>,
        direction: Direction,
        aligned: bool,
    ) -> Vec<Overload> {
        let spaces = if direction == Direction::Load { Space::READABLE } else { Space::WRITABLE };
        let pointee = if self.is_half() { "half" } else { self.lane().name() };
        let in_spaces = |value: Overload| {
            spaces.iter().map(move |&space| Overload {
                access: Some(Access { direction, space, aligned, pointee }),
                // OpenCL has no scalar aligned forms.
                built_in: self.is_half()
                    && value.operation != Operation::Copy
                    && !(aligned && value.width == Width::SCALAR),
                ..value.clone()
            })
        };
        values.into_iter().flat_map(in_spaces).collect()
    }
}
