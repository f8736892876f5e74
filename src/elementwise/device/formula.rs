//! The OpenCL C that turns the vectors of bits `x` and `y` into those of the result, in the notation of `cl/`.

use crate::Rounding;
use crate::catalog::math::ROWS;
use crate::catalog::storage::Storage;
use crate::catalog::{Lane, mode_constant};
use crate::elementwise::operator::Arithmetic;
use crate::elementwise::{Element, Function, Operator};
use crate::prelude::placeholders::{LANE, N};
use std::sync::Arc;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Formula {
    Binary { operator: Operator, arithmetic: Arithmetic, relu: bool },
    Expression(Arc<str>, Arithmetic),
    Unary(Function),
    Cast { mode: Rounding, saturates: bool },
}

impl Formula {
    /// What must stand before the kernel. A caller's text is here, where no notation is expanded.
    pub fn preamble(&self) -> String {
        let Self::Expression(text, arithmetic) = self else { return String::new() };
        let kind = if *arithmetic == Arithmetic::Integers { "int" } else { "float" };
        format!("static inline {kind} callers_operator({kind} a, {kind} b) {{ return (\n{text}\n); }}\n")
    }

    pub fn tolerates_rough_division(&self) -> bool {
        use Operator::{Atan2, MulSilu, Pow};
        matches!(self, Self::Unary(_) | Self::Binary { operator: MulSilu | Pow | Atan2, .. })
    }

    /// Whether flushing subnormal numbers can change a result.
    pub fn minds_flushing(&self, elements: [Element; 3], factors: [f32; 2]) -> bool {
        match self {
            // A subnormal term is lost in the rounding to a whole number, but a factor can be scaled up again.
            Self::Binary { operator, arithmetic: Arithmetic::Scaled, .. } => {
                *operator == Operator::Mul && factors.iter().any(|factor| factor.is_subnormal())
            }
            Self::Binary { .. } => elements.iter().any(|element| element.reaches_subnormal_floats()),
            Self::Cast { .. } => elements[0].reaches_subnormal_floats(),
            Self::Expression(..) | Self::Unary(_) => false,
        }
    }

    /// The costly step that depends on just 16 bits, if there is one: its type, and the statements that give it for `x`.
    pub fn table_entry(&self, elements: [Element; 3], soft: bool) -> Option<(Element, String)> {
        let is_costly = |name: String| ROWS.iter().any(|row| row.name == name && row.is_worth_a_table());
        match self {
            Self::Unary(function) if elements[0].bytes() == 2 && is_costly(function.to_string()) => {
                Some((elements[0], self.statements(elements, soft, false)))
            }
            Self::Binary { operator: Operator::MulSilu, .. } if elements == [Element::F16; 3] => {
                Some((Element::F32, format!("return as_uint{N}(hcl__half_gate{N}(hcl__term{N}(x)));")))
            }
            _ => None,
        }
    }

    /// With `soft`, in steps that are right on a device that flushes. With `has_table`, its entry is looked up.
    pub fn statements(&self, elements: [Element; 3], soft: bool, has_table: bool) -> String {
        let [left, right, output] = elements;
        let (arithmetic, value, truth) = match *self {
            Self::Unary(_) if has_table => return format!("return (ushort{N})(@each(table[x{LANE}]));"),
            Self::Binary { arithmetic, .. } if has_table => {
                (arithmetic, "a * as_float{N}((uint{N})(@each(table[y{LANE}])))", false)
            }
            Self::Binary { operator: Operator::MulSilu, arithmetic, .. } if elements == [Element::F16; 3] => {
                (arithmetic, "a * hcl__half_gate{N}(b)", false)
            }
            Self::Unary(function) if left == Element::F16 => {
                return format!("return hcl__{function}_of{N}(x);");
            }
            Self::Unary(function) => {
                let bits = format!("hcl__{function}_of_float{N}(as_uint{N}({}))", widened(left, "x"));
                return match output {
                    Element::F32 => format!("return {bits};"),
                    _ => format!("return {};", cast(Element::F32, output, &bits, Rounding::Rte, false, soft)),
                };
            }
            Self::Cast { mode, saturates } => {
                return format!("return {};", cast(left, output, "x", mode, saturates, soft));
            }
            Self::Binary { operator, arithmetic, .. } => {
                let instead = soft_expression(operator, arithmetic).filter(|_| soft);
                (arithmetic, instead.unwrap_or(expression(operator, arithmetic)), operator.compares())
            }
            Self::Expression(_, Arithmetic::Integers) => {
                (Arithmetic::Integers, "(int{N})(@each(callers_operator(a{LANE}, b{LANE})))", false)
            }
            Self::Expression(_, arithmetic) => {
                (arithmetic, "(float{N})(@each(callers_operator(a{LANE}, b{LANE})))", false)
            }
        };
        let (a, b) = (widened(left, "x"), widened(right, "y"));
        let operands = match arithmetic {
            Arithmetic::Integers => format!("int{N} a = {a}, b = {b};"),
            Arithmetic::Scaled if soft => format!(
                "float{N} a = hcl__soft_product{N}(convert_float{N}({a}), (float{N})left_factor, HCL__RTE), b = convert_float{N}({b});"
            ),
            Arithmetic::Scaled => {
                format!("float{N} a = convert_float{N}({a}) * left_factor, b = convert_float{N}({b});")
            }
            _ if soft && truth => {
                format!("float{N} a = hcl__comparable{N}({a}, {b}), b = hcl__comparable{N}({b}, {a});")
            }
            _ => format!("float{N} a = {a}, b = {b};"),
        };
        let relu = matches!(self, Self::Binary { relu: true, .. });
        let value = match arithmetic {
            _ if truth && output.format().is_some() => {
                format!("float{N} value = {value} ? (float{N})1.0f : (float{N})0.0f;")
            }
            _ if truth => format!("int{N} value = hcl__one_or_zero{N}({value});"),
            Arithmetic::Scaled => {
                format!("int{N} value = hcl__to_scaled{N}({value}, {}.0f);", if relu { 0 } else { -128 })
            }
            // The ReLU looks at the sign that is left after wrapping to the output's type.
            Arithmetic::Integers if relu => {
                format!("int{N} value = hcl__integer_relu{N}({value}, {});", 8 * output.bytes())
            }
            Arithmetic::Integers => format!("int{N} value = {value};"),
            _ if relu && soft => format!("float{N} value = hcl__soft_relu{N}({value});"),
            _ if relu => format!("float{N} value = hcl__relu{N}({value});"),
            _ => format!("float{N} value = {value};"),
        };
        format!("{operands}\n{value}\nreturn {};", narrowed(output))
    }
}

fn expression(operator: Operator, arithmetic: Arithmetic) -> &'static str {
    use Arithmetic::{Halves, Integers, Scaled};
    use Operator::*;
    match (operator, arithmetic) {
        (Add, Scaled) => "a + b * factor",
        (Sub, Scaled) => "a - b * factor",
        (Mul, Scaled) => "a * b * factor",
        (Min, Scaled) => "fmin(a, b * factor)",
        (Max, Scaled) => "fmax(a, b * factor)",

        (Add, Integers) => "hcl__wrapping_sum{N}(a, b)",
        (Sub, Integers) => "hcl__wrapping_difference{N}(a, b)",
        (Mul, Integers) => "hcl__wrapping_product{N}(a, b)",
        (Div, Integers) => "hcl__integer_div{N}(a, b)",
        (Min, Integers) => "min(a, b)",
        (Max, Integers) => "max(a, b)",
        (Pow, Integers) => "hcl__integer_pow{N}(a, b)",
        (SquaredDifference, Integers) => {
            "hcl__wrapping_product{N}(hcl__wrapping_difference{N}(a, b), hcl__wrapping_difference{N}(a, b))"
        }
        (FloorDiv, Integers) => "hcl__integer_floor_div{N}(a, b)",
        (FloorMod, Integers) => "hcl__integer_floor_mod{N}(a, b)",
        (Prelu, Integers) => "a < 0 ? hcl__wrapping_product{N}(a, b) : a",

        (Pow, Halves) => "hcl__term{N}(hcl__pow_of{N}(x, y))",
        (Atan2, Halves) => "hcl__term{N}(hcl__atan2_of{N}(x, y))",

        (Add, _) => "a + b",
        (Sub, _) => "a - b",
        (Mul, _) => "a * b",
        (Div, _) => "hcl__quotient{N}(a, b)",
        (Min, _) => "hcl__lesser{N}(a, b)",
        (Max, _) => "hcl__greater{N}(a, b)",
        (Pow, _) => "as_float{N}(hcl__pow_of_float{N}(as_uint{N}(a), as_uint{N}(b)))",
        (Atan2, _) => "as_float{N}(hcl__atan2_of_float{N}(as_uint{N}(a), as_uint{N}(b)))",
        (SquaredDifference, _) => "(a - b) * (a - b)",
        (FloorDiv, _) => "hcl__floor_div{N}(a, b)",
        (FloorMod, _) => "hcl__floor_mod{N}(a, b, false)",
        (MulSilu, _) => "hcl__mul_silu{N}(a, b)",
        (Prelu, _) => "a < 0.0f ? a * b : a",

        (Equal, _) => "a == b",
        (NotEqual, _) => "a != b",
        (Less, _) => "a < b",
        (LessEqual, _) => "a <= b",
        (Greater, _) => "a > b",
        (GreaterEqual, _) => "a >= b",
    }
}

/// What takes the place of [`expression`] on a device that flushes, if anything has to.
fn soft_expression(operator: Operator, arithmetic: Arithmetic) -> Option<&'static str> {
    use Arithmetic::{Floats, Scaled};
    use Operator::*;
    Some(match (operator, arithmetic) {
        (Mul, Scaled) => {
            "hcl__soft_product{N}(hcl__soft_product{N}(a, b, HCL__RTE), (float{N})factor, HCL__RTE)"
        }
        (Add, Floats) => "hcl__soft_sum{N}(a, b, HCL__RTE)",
        (Sub, Floats) => "hcl__soft_difference{N}(a, b, HCL__RTE)",
        (Mul, Floats) => "hcl__soft_product{N}(a, b, HCL__RTE)",
        (Div, Floats) => "hcl__soft_quotient{N}(a, b, HCL__RTE)",
        (SquaredDifference, Floats) => "hcl__soft_square{N}(hcl__soft_difference{N}(a, b, HCL__RTE))",
        (FloorMod, Floats) => "hcl__floor_mod{N}(a, b, true)",
        (Prelu, Floats) => "hcl__lifted{N}(a) < 0.0f ? hcl__soft_product{N}(a, b, HCL__RTE) : a",
        _ => return None,
    })
}

/// `bits` as floats or ints. A NaN's payload does not matter.
fn widened(element: Element, bits: &str) -> String {
    match element {
        Element::I8 => format!("convert_int{N}(as_char{N}({bits}))"),
        Element::I32 => format!("as_int{N}({bits})"),
        Element::F16 => format!("hcl__term{N}({bits})"),
        Element::Bf16 => format!("as_float{N}(convert_uint{N}({bits}) << 16)"),
        _ => to_wide(element, bits),
    }
}

/// The bits of `value`, with the default NaN.
fn narrowed(element: Element) -> String {
    match element {
        Element::I8 | Element::I32 => "convert_{OUTPUT_BITS}{N}(as_uint{N}(value))".to_owned(),
        Element::F16 => "hcl__result{N}(value)".to_owned(),
        Element::F32 => "hcl__float_result{N}(value)".to_owned(),
        _ => storage(element).narrowed(
            "as_float{N}(hcl__float_result{N}(value))",
            Lane::Float,
            N,
            Rounding::Rte,
            false,
        ),
    }
}

/// `bits` of a floating-point type as floats or doubles, exactly.
fn to_wide(element: Element, bits: &str) -> String {
    match element {
        Element::F64 => format!("as_double{N}({bits})"),
        Element::F32 => format!("as_float{N}({bits})"),
        _ => storage(element).widened(bits, N),
    }
}

fn cast(from: Element, to: Element, bits: &str, mode: Rounding, saturates: bool, soft: bool) -> String {
    let value = to_wide(from, bits);
    let wide = if from == Element::F64 { Lane::Double } else { Lane::Float };
    match (from, to) {
        (Element::F64, Element::F64) => "hcl__quiet_double{N}(x)".to_owned(),
        (Element::F64, Element::F32) => {
            let value = if soft { "hcl__lifted_double{N}(x)" } else { &value };
            format!("hcl__float_bits_from_double{N}({value}, {})", mode_constant(mode))
        }
        (Element::F32, Element::F32) => "hcl__quiet_float{N}(x)".to_owned(),
        (_, Element::F64) => format!("hcl__double_bits_from_float{N}({value})"),
        (_, Element::F32) => format!("as_uint{N}({value})"),
        _ => storage(to).narrowed(&value, wide, N, mode, saturates),
    }
}

fn storage(element: Element) -> Storage {
    Storage::of(element.format().expect("a floating-point type"))
}
