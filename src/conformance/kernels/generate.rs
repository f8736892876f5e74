//! Makes a random kernel. It favours what compilers like to rewrite: products in sums, sums in loops, and literals.

use super::syntax::{Expression, Kind, Loop, Program, Statement, Type};
use crate::catalog::Width;
use crate::catalog::math::{Geometric, ROWS};
use crate::catalog::reproducible::{FAST, ROUGH};
use crate::{Rounding, convert, f16};
use fastrand::Rng;

pub const MOST_OFFSET: usize = 32;

struct Generator {
    random: Rng,
    has_halves: bool,
    needs_suffixes: bool,
    variables: Vec<Type>,
    helpers: Vec<Type>,
    reads_input: bool,
    in_loop: bool,
    /// Lanes of transcendental functions that it may still call. They are slow to compile.
    budget: usize,
}

/// Whether it `needs_suffixes` on all float literals changes no result.
pub fn program(seed: u64, has_halves: bool, needs_suffixes: bool) -> Program {
    let (random, variables, helpers) = (Rng::with_seed(seed), Vec::new(), Vec::new());
    let mut generator = Generator {
        random,
        has_halves,
        needs_suffixes,
        variables,
        helpers,
        reads_input: false,
        in_loop: false,
        budget: 6,
    };
    let mut types = Vec::from_iter((0..3).map(|_| generator.any_type()));
    types.push(Type { width: Width::SCALAR, ..types[0] });
    let helpers = Vec::from_iter(types[..generator.random.usize(..3)].iter().map(|&of| generator.helper(of)));
    (generator.variables, generator.reads_input) = (Vec::new(), true);
    let variables = Vec::from_iter(types.iter().map(|&of| generator.input(of)));
    generator.variables = types;
    let body = (0..generator.random.usize(3..7)).map(|_| generator.statement(2)).collect();
    Program { helpers, variables, body }
}

impl Generator {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn any_type(&mut self) -> Type {
        let width = Width::of(self.pick(&[1, 1, 1, 2, 3, 4, 4, 8, 16]));
        Type { is_half: self.has_halves && self.random.u8(..3) > 0, width }
    }

    fn helper(&mut self, of: Type) -> Expression {
        self.variables = vec![of; 2];
        let body = self.expression(of, 2);
        self.helpers.push(of);
        body
    }

    fn statement(&mut self, depth: usize) -> Statement {
        let number = self.random.usize(..self.variables.len());
        let of = self.variables[number];
        match self.random.u8(..10) {
            0..=2 if depth > 0 && !self.in_loop => {
                self.in_loop = true;
                let scalar = self.variables.len() - 1;
                let summed = self.pick(&[number, scalar]);
                let of = self.variables[summed];
                let factors = Box::new([self.input(of), self.expression(of, 0)]);
                let mut body = vec![Statement::Assign(
                    summed,
                    Some('+'),
                    Expression { of, kind: Kind::Operator('*', factors) },
                )];
                if self.random.u8(..3) == 0 {
                    body.push(self.statement(depth - 1));
                }
                self.in_loop = false;
                Statement::Repeat(
                    self.pick(&[Loop::For, Loop::While, Loop::Do]),
                    self.pick(&[None, None, Some(3), Some(16)]),
                    body,
                )
            }
            3 if depth > 0 => {
                let scalar = Type { width: Width::SCALAR, ..of };
                Statement::Branch(
                    [(); 2].map(|()| self.expression(scalar, 1)),
                    [(); 2].map(|()| vec![self.statement(depth - 1)]),
                )
            }
            4 if depth == 2 => Statement::Reduce(number),
            _ => Statement::Assign(
                number,
                self.pick(&[None, None, Some('+'), Some('-'), Some('*'), Some('/')]),
                self.expression(of, depth + 1),
            ),
        }
    }

    fn input(&mut self, of: Type) -> Expression {
        Expression { of, kind: Kind::Input { offset: self.random.usize(..MOST_OFFSET), moves: self.in_loop } }
    }

    fn literal(&mut self, is_half: bool) -> Expression {
        let any = self.random.f32() * 8.0 - 4.0;
        let value = self.pick(&[0.0, -0.0, 1.0, -1.0, 2.0, 0.5, 3.0, 0.1, 1000.0, any, any, any]);
        let value =
            if is_half { convert(convert::<f32, f16>(value, Rounding::Rte), Rounding::Rte) } else { value };
        Expression {
            of: Type { is_half, width: Width::SCALAR },
            kind: Kind::Literal { value, has_suffix: self.random.u8(..4) > 0 || self.needs_suffixes },
        }
    }

    /// `from`, with its width and then its precision changed as needed.
    fn fitted(&mut self, from: Expression, of: Type) -> Expression {
        let step = Type { width: of.width, ..from.of };
        let kind = match from.of.width {
            _ if from.of == of => return from,
            width if width == of.width || width == Width::SCALAR => Kind::Converted(Box::new(from)),
            width => Kind::Swizzled(
                Box::new(from),
                (0..of.width.lanes()).map(|_| self.random.usize(..width.lanes())).collect(),
            ),
        };
        if let Kind::Swizzled(..) = kind {
            self.fitted(Expression { of: step, kind }, of)
        } else {
            Expression { of, kind }
        }
    }

    fn leaf(&mut self, of: Type) -> Expression {
        let number = self.random.usize(..self.variables.len());
        let leaf = match self.random.u8(..6) {
            0 => self.literal(of.is_half),
            1 | 2 if self.reads_input => self.input(of),
            _ => Expression { of: self.variables[number], kind: Kind::Variable(number) },
        };
        self.fitted(leaf, of)
    }

    fn expression(&mut self, of: Type, depth: usize) -> Expression {
        let Some(depth) = depth.checked_sub(1) else { return self.leaf(of) };
        let helper = self.helpers.iter().position(|&helper| helper == of);
        let kind = match (self.random.u8(..20), helper) {
            (0..=8, _) => {
                let beside = match self.random.u8(..6) {
                    0 | 1 => self.literal(of.is_half),
                    2 => self.expression(
                        Type {
                            is_half: of.is_half || self.has_halves && of.width == Width::SCALAR,
                            width: Width::SCALAR,
                        },
                        depth,
                    ),
                    _ => self.expression(of, depth),
                };
                let mut operands = [self.expression(of, depth), beside];
                self.random.shuffle(&mut operands);
                Kind::Operator(self.pick(&['+', '+', '-', '*', '*', '*', '/']), Box::new(operands))
            }
            (9..=12, _) => self.call(of, depth),
            (13, _) => return self.geometric(of, depth),
            (14, _) => Kind::Negated(Box::new(self.expression(of, depth))),
            (15, _) if self.random.bool() => {
                Kind::Saturated(self.pick(&Rounding::ALL), Box::new(self.expression(of, depth)))
            }
            (15, _) => Kind::Truncated(Box::new(self.expression(of, depth))),
            (16, _) => Kind::Choice(Box::new([(); 4].map(|()| self.expression(of, depth / 2)))),
            (17 | 18, Some(number)) => {
                Kind::Helper(number, Box::new([(); 2].map(|()| self.expression(of, depth))))
            }
            _ => {
                let other = self.any_type();
                let operand = self.expression(other, depth);
                return self.fitted(operand, of);
            }
        };
        Expression { of, kind }
    }

    fn call(&mut self, of: Type, depth: usize) -> Kind {
        let bytes = if of.is_half { 2 } else { 4 };
        let favourite =
            self.pick(&["", "", "", "", "mad", "fma", "sqrt", "mix", "smoothstep", "clamp", "exp"]);
        let may_be_slow = self.budget >= of.width.lanes();
        // The sign of an operator's NaN is the device's, and `copysign` would show it.
        let rows = Vec::from_iter(ROWS.iter().filter(|row| {
            let is_plain = row.output().is_none()
                && !row.is_predicate()
                && row.arguments().iter().all(|&lane| lane == row.lane());
            let is_affordable = may_be_slow || !row.transcendental;
            is_plain
                && is_affordable
                && row.is_built_in()
                && row.lane().bytes() == bytes
                && row.name != "copysign"
        }));
        let any = self.pick(&rows);
        let row = rows.into_iter().find(|row| row.name == favourite).unwrap_or(any);
        self.budget -= if row.transcendental { of.width.lanes() } else { 0 };
        let prefix =
            if !of.is_half && ROUGH.contains(&row.name) { self.pick(&["", "native_", "half_"]) } else { "" };
        Kind::Call(prefix, row, row.arguments().iter().map(|_| self.expression(of, depth)).collect())
    }

    fn geometric(&mut self, of: Type, depth: usize) -> Expression {
        let function = self.pick(&Geometric::ALL);
        let width = self.pick(&Vec::from_iter(function.widths()));
        let prefix =
            if !of.is_half && FAST.contains(&function.name()) { self.pick(&["", "fast_"]) } else { "" };
        let arguments =
            (0..function.arguments()).map(|_| self.expression(Type { width, ..of }, depth)).collect();
        let call = Expression {
            of: Type { width: function.result_width(width), ..of },
            kind: Kind::Geometric(prefix, function, arguments),
        };
        self.fitted(call, of)
    }
}
