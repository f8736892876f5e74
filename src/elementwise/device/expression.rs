//! A caller's own operator.

use crate::elementwise::Error;
use crate::prelude::without_comments;
use std::sync::Arc;

/// An OpenCL C expression in `a` and `b`, with the prelude's functions in scope.
///
/// They are scalars: `float` for floating-point operands and `int` for integers. The value is converted
/// to that type too, and stored as an operator's is. No multiply and add are fused.
#[derive(Clone, Debug)]
pub struct Expression {
    pub(super) text: Arc<str>,
    pub(super) tiled: bool,
}

impl Expression {
    /// Refuses text that could be more than one expression. Other faults are found when it is built.
    ///
    /// # Safety
    /// The expression will run on the device. It must be defined for the operands that it is given, and
    /// must not follow pointers of its own making.
    pub unsafe fn new(text: &str) -> Result<Self, Error> {
        let code = without_comments(text).code;
        let allowed = |c: char| {
            c.is_ascii_alphanumeric() || c.is_ascii_whitespace() || "_.,+-*/%()<>=!&|^~?:".contains(c)
        };
        let depth = code.chars().try_fold(0usize, |depth, c| {
            depth.checked_add_signed(isize::from(c == '(') - isize::from(c == ')'))
        });
        let faults = [
            (code.trim().is_empty(), "nothing in it"),
            (!code.chars().all(allowed), "a character that belongs to no name, number or operator"),
            (
                ["<%", "%>", "%:", "??", "_Pragma"].iter().any(|spelling| code.contains(spelling)),
                "a brace or a directive",
            ),
            (depth != Some(0), "unbalanced parentheses"),
        ];
        match faults.into_iter().find(|(found, _)| *found) {
            Some((_, fault)) => Err(Error::Expression(fault)),
            None => Ok(Self { text: code.into(), tiled: false }),
        }
    }

    /// See [`Binary::tiled`](crate::elementwise::Binary::tiled).
    #[must_use]
    pub fn tiled(self) -> Self {
        Self { tiled: true, ..self }
    }
}
