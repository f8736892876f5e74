//! Runs a generated kernel in plain Rust: one rounding for each operator, in the order written.

use super::syntax::{CLUSTER, Expression, ITEMS, Kind, LONG_LOOP, Program, Statement, Type};
use crate::catalog::Width;
use crate::catalog::math::{Part, Precision};
use crate::{Rounding, convert, f16, math};
use std::array::from_fn;

/// A half is kept as the float that equals it, and a scalar fills all lanes.
type Lanes = [f32; 16];

#[derive(Clone)]
struct Item<'a> {
    program: &'a Program,
    /// From this work-item's own place on.
    input: &'a [f32],
    variables: Vec<Lanes>,
    counter: usize,
    met_subnormal: bool,
}

/// The kernel's output, with zeros where it writes nothing, and whether an operator met a subnormal float.
pub fn run(program: &Program, input: &[f32]) -> (Vec<f32>, bool) {
    let start = |number: usize| {
        let mut item = Item {
            program,
            input: &input[number..],
            variables: Vec::new(),
            counter: 0,
            met_subnormal: false,
        };
        item.variables = program.variables.iter().map(|first| item.value(first)).collect();
        item
    };
    let mut items = Vec::from_iter((0..ITEMS).map(start));
    for statement in &program.body {
        let &Statement::Reduce(number) = statement else {
            items.iter_mut().for_each(|item| item.take(statement));
            continue;
        };
        for apart in (0..CLUSTER.ilog2()).map(|level| 1 << level) {
            let shared = Vec::from_iter(items.iter().map(|item| item.variables[number]));
            for (place, item) in items.iter_mut().enumerate() {
                item.variables[number] =
                    item.operate('+', program.variables[number].of, shared[place], shared[place ^ apart]);
            }
        }
    }
    let stored = |(lanes, first): (&Lanes, &Expression)| -> Lanes {
        from_fn(|lane| if lane < first.of.width.lanes() { lanes[lane] } else { 0.0 })
    };
    let output = items.iter().flat_map(|item| item.variables.iter().zip(&program.variables).flat_map(stored));
    (output.collect(), items.iter().any(|item| item.met_subnormal))
}

impl Type {
    fn encode(self, value: f32) -> u64 {
        if self.is_half {
            convert::<f32, f16>(value, Rounding::Rte).to_bits().into()
        } else {
            value.to_bits().into()
        }
    }

    fn decode(self, bits: u64) -> f32 {
        if self.is_half {
            convert(f16::from_bits(bits as u16), Rounding::Rte)
        } else {
            f32::from_bits(bits as u32)
        }
    }

    /// A float has more than twice a half's digits, so an operator on halves may go through one.
    fn round(self, value: f32) -> f32 {
        self.decode(self.encode(value))
    }

    fn lanes(self, mut lane: impl FnMut(usize) -> f32) -> Lanes {
        let mut lanes = [self.round(lane(0)); 16];
        (1..self.width.lanes()).for_each(|place| lanes[place] = self.round(lane(place)));
        lanes
    }
}

impl Item<'_> {
    fn take(&mut self, statement: &Statement) {
        match statement {
            &Statement::Assign(number, sign, ref value) => {
                let (before, new) = (self.variables[number], self.value(value));
                self.variables[number] = sign.map_or(new, |sign| self.operate(sign, value.of, before, new));
            }
            Statement::Repeat(_, count, body) => {
                for counter in 0..count.unwrap_or(LONG_LOOP) {
                    self.counter = counter;
                    body.iter().for_each(|statement| self.take(statement));
                }
            }
            Statement::Branch([a, b], [first, second]) => {
                let branch = if self.value(a)[0] < self.value(b)[0] { first } else { second };
                branch.iter().for_each(|statement| self.take(statement));
            }
            Statement::Reduce(_) => unreachable!("all work-items take it together"),
        }
    }

    fn operate(&mut self, sign: char, of: Type, a: Lanes, b: Lanes) -> Lanes {
        let result = of.lanes(|lane| match sign {
            '+' => a[lane] + b[lane],
            '-' => a[lane] - b[lane],
            '*' => a[lane] * b[lane],
            _ => a[lane] / b[lane],
        });
        self.met_subnormal |= [a, b, result].as_flattened().iter().any(|lane| lane.is_subnormal());
        result
    }

    fn values(&mut self, expressions: &[Expression]) -> Vec<Lanes> {
        expressions.iter().map(|expression| self.value(expression)).collect()
    }

    fn value(&mut self, &Expression { of, ref kind }: &Expression) -> Lanes {
        match kind {
            &Kind::Variable(number) => self.variables[number],
            &Kind::Literal { value, .. } => [value; 16],
            &Kind::Input { offset, moves } => {
                of.lanes(|lane| self.input[offset + lane + if moves { self.counter } else { 0 }])
            }
            Kind::Operator(sign, operands) => {
                let operands = self.values(&operands[..]);
                self.operate(*sign, of, operands[0], operands[1])
            }
            Kind::Negated(operand) => self.value(operand).map(|lane| -lane),
            Kind::Call(_, row, arguments) => {
                let arguments = self.values(arguments);
                let input = |lane: usize| {
                    from_fn(|place| arguments.get(place).map_or(0, |lanes| of.encode(lanes[lane])))
                };
                of.lanes(|lane| of.decode(row.apply(Part::Value, input(lane))))
            }
            Kind::Geometric(_, function, arguments) => {
                let (lanes, mut result) = (arguments[0].of.width.lanes(), vec![0; of.width.lanes()]);
                let bits = Vec::from_iter(
                    self.values(arguments).iter().map(|value| value.map(|lane| of.encode(lane))),
                );
                let precision = if of.is_half { Precision::Half } else { Precision::Float };
                function.apply(precision, &bits[0][..lanes], &bits[bits.len() - 1][..lanes], &mut result);
                of.lanes(|lane| of.decode(result[lane]))
            }
            Kind::Converted(operand) => {
                let (value, is_scalar) = (self.value(operand), operand.of.width == Width::SCALAR);
                of.lanes(|lane| value[if is_scalar { 0 } else { lane }])
            }
            Kind::Swizzled(operand, lanes) => {
                let value = self.value(operand);
                of.lanes(|lane| value[lanes[lane]])
            }
            Kind::Truncated(operand) => {
                let (value, most) = (self.value(operand), of.round(9999.0));
                of.lanes(|lane| math::clamp(value[lane], -most, most) as i32 as f32)
            }
            Kind::Saturated(mode, operand) => {
                let whole = match mode {
                    Rounding::Rte => f32::round_ties_even,
                    Rounding::Rtz => f32::trunc,
                    Rounding::Rtp => f32::ceil,
                    Rounding::Rtn => f32::floor,
                };
                let operand = self.value(operand);
                of.lanes(|lane| (whole(operand[lane]) as i16).into())
            }
            Kind::Choice(parts) => {
                let parts = self.values(&parts[..]);
                of.lanes(|lane| parts[if parts[0][lane] < parts[1][lane] { 2 } else { 3 }][lane])
            }
            Kind::Helper(number, arguments) => {
                let mut callee = Item { variables: self.values(&arguments[..]), ..self.clone() };
                let value = callee.value(&self.program.helpers[*number]);
                self.met_subnormal = callee.met_subnormal;
                value
            }
        }
    }
}
