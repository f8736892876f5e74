//! The kernels that the generator makes, and their OpenCL C.

use crate::Rounding;
use crate::catalog::Width;
use crate::catalog::math::{Geometric, Row};
use std::fmt::{self, Display, Formatter};

/// The work-items of a launch.
pub const ITEMS: usize = 64;
/// So many neighbours share their values. Every work-group size that is used is a multiple of it.
pub const CLUSTER: usize = 4;
/// The kernel's argument `n`: long enough for a compiler to vectorise a loop, and no multiple of a vector.
pub const LONG_LOOP: usize = 37;

#[derive(Clone, Copy, PartialEq)]
pub struct Type {
    pub is_half: bool,
    pub width: Width,
}

pub struct Expression {
    pub of: Type,
    pub kind: Kind,
}

pub enum Kind {
    Variable(usize),
    /// A scalar. A float may be written without its suffix.
    Literal {
        value: f32,
        has_suffix: bool,
    },
    /// From `in`, at this offset plus the work-item's number, and in a loop its counter.
    Input {
        offset: usize,
        moves: bool,
    },
    /// Either operand may be a scalar beside a vector, or a half beside a scalar float.
    Operator(char, Box<[Expression; 2]>),
    Negated(Box<Expression>),
    /// With a prefix such as `native_`.
    Call(&'static str, &'static Row, Vec<Expression>),
    Geometric(&'static str, Geometric, Vec<Expression>),
    /// From the other precision, or from a scalar.
    Converted(Box<Expression>),
    Swizzled(Box<Expression>, Vec<usize>),
    /// To an integer toward zero, and back.
    Truncated(Box<Expression>),
    /// To a `short` in this mode, with `_sat`, and back.
    Saturated(Rounding, Box<Expression>),
    /// The third if the first is less than the second, and else the fourth.
    Choice(Box<[Expression; 4]>),
    Helper(usize, Box<[Expression; 2]>),
}

#[derive(Clone, Copy)]
pub enum Loop {
    For,
    While,
    Do,
}

pub enum Statement {
    /// With the operator of `+=` and its kin.
    Assign(usize, Option<char>, Expression),
    /// So many times, or [`LONG_LOOP`] without the compiler knowing.
    Repeat(Loop, Option<usize>, Vec<Statement>),
    /// The first branch if one scalar is less than the other.
    Branch([Expression; 2], [Vec<Statement>; 2]),
    /// Each work-item adds this variable of all its cluster to its own, as a tree, through local memory.
    Reduce(usize),
}

pub struct Program {
    /// Each is a function of `v0` and `v1`, which have its result's type.
    pub helpers: Vec<Expression>,
    /// Their first values. All are stored at the end, as floats, sixteen lanes apart.
    pub variables: Vec<Expression>,
    pub body: Vec<Statement>,
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.is_half { "half" } else { "float" }, self.width)
    }
}

fn listed(arguments: &[Expression]) -> String {
    Vec::from_iter(arguments.iter().map(Expression::to_string)).join(", ")
}

impl Display for Expression {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (of, width) = (self.of, self.of.width);
        match &self.kind {
            Kind::Variable(number) => write!(f, "v{number}"),
            Kind::Literal { value, has_suffix } => {
                let of_float = if *has_suffix { "f" } else { "" };
                write!(f, "({value:e}{})", if of.is_half { "h" } else { of_float })
            }
            Kind::Input { offset, moves } => {
                let place = format!("i + {offset}{}", if *moves { " + k" } else { "" });
                let floats = if width == Width::SCALAR {
                    format!("in[{place}]")
                } else {
                    format!("vload{width}(0, in + {place})")
                };
                if of.is_half { write!(f, "convert_{of}({floats})") } else { f.write_str(&floats) }
            }
            Kind::Operator(sign, operands) => write!(f, "({} {sign} {})", operands[0], operands[1]),
            Kind::Negated(operand) => write!(f, "(-{operand})"),
            Kind::Call(prefix, row, arguments) => write!(f, "{prefix}{}({})", row.name, listed(arguments)),
            Kind::Geometric(prefix, function, arguments) => {
                write!(f, "{prefix}{}({})", function.name(), listed(arguments))
            }
            Kind::Converted(operand) if operand.of.width == Width::SCALAR => write!(f, "(({of}){operand})"),
            Kind::Converted(operand) => write!(f, "convert_{of}({operand})"),
            Kind::Swizzled(operand, lanes) => {
                // NVIDIA's compiler would take a cast and the parenthesis after it for a vector literal.
                write!(
                    f,
                    "(({operand}).s{})",
                    String::from_iter(lanes.iter().map(|lane| format!("{lane:x}")))
                )
            }
            Kind::Truncated(operand) if width == Width::SCALAR => {
                write!(f, "(({of})(int)clamp({operand}, ({of})-9999, ({of})9999))")
            }
            Kind::Truncated(operand) => {
                write!(f, "convert_{of}(convert_int{width}(clamp({operand}, ({of})-9999, ({of})9999)))")
            }
            Kind::Saturated(mode, operand) => {
                let mode = format!("{mode:?}").to_lowercase();
                write!(f, "convert_{of}(convert_short{width}_sat_{mode}({operand}))")
            }
            Kind::Choice(parts) => write!(f, "({} < {} ? {} : {})", parts[0], parts[1], parts[2], parts[3]),
            Kind::Helper(number, arguments) => write!(f, "helper{number}({})", listed(&arguments[..])),
        }
    }
}

impl Program {
    fn block(&self, statements: &[Statement]) -> String {
        let statement = |statement: &Statement| match statement {
            Statement::Assign(number, sign, value) => {
                format!("v{number} {}= {value};\n", String::from_iter(*sign))
            }
            Statement::Repeat(style, count, body) => {
                let (count, body) =
                    (count.map_or("n".to_owned(), |count| count.to_string()), self.block(body));
                match style {
                    Loop::For => format!("for (int k = 0; k < {count}; k++) {{\n{body}}}\n"),
                    Loop::While => format!("{{ int k = 0; while (k < {count}) {{\n{body}k++; }} }}\n"),
                    Loop::Do => format!("{{ int k = 0; do {{\n{body}}} while (++k < {count}); }}\n"),
                }
            }
            Statement::Branch([a, b], [first, second]) => {
                format!("if ({a} < {b}) {{\n{}}} else {{\n{}}}\n", self.block(first), self.block(second))
            }
            Statement::Reduce(number) => format!(
                "for (int apart = 1; apart < {CLUSTER}; apart *= 2) {{
shared{number}[get_local_id(0)] = v{number}; barrier(CLK_LOCAL_MEM_FENCE);
v{number} += shared{number}[get_local_id(0) ^ apart]; barrier(CLK_LOCAL_MEM_FENCE); }}\n"
            ),
        };
        statements.iter().map(statement).collect()
    }
}

impl Display for Program {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for (number, helper) in self.helpers.iter().enumerate() {
            writeln!(f, "{0} helper{number}({0} v0, {0} v1) {{ return {helper}; }}", helper.of)?;
        }
        writeln!(
            f,
            "kernel void run(global const float *in, global float *out, int n) {{\nint i = get_global_id(0);"
        )?;
        for (number, first) in self.variables.iter().enumerate() {
            if self
                .body
                .iter()
                .any(|statement| matches!(statement, Statement::Reduce(reduced) if *reduced == number))
            {
                writeln!(f, "local {} shared{number}[{ITEMS}];", first.of)?;
            }
            writeln!(f, "{} v{number} = {first};", first.of)?;
        }
        f.write_str(&self.block(&self.body))?;
        for (number, first) in self.variables.iter().enumerate() {
            let place = format!("(i * {} + {number}) * 16", self.variables.len());
            match first.of.width {
                Width::SCALAR => writeln!(f, "out[{place}] = v{number};"),
                width => writeln!(f, "vstore{width}(convert_float{width}(v{number}), 0, out + {place});"),
            }?;
        }
        f.write_str("}\n")
    }
}
