//! The kinds of case that a run is made of.

use super::case::{Case, Harness};
use super::forms::FormCase;
use super::kernels::KernelCase;
use super::operators::OperatorCase;
use crate::catalog::Module;
use crate::elementwise::Element;

#[derive(Clone)]
pub enum Check {
    /// A function of the prelude.
    Call(Case),
    /// An element-wise operator.
    Operator(OperatorCase),
    /// A half built-in on an image, an event or a group.
    Form(FormCase),
    /// A whole kernel, built to be reproducible.
    Kernel(KernelCase),
}

impl Check {
    /// The name by which `--only` selects just this case.
    pub fn id(&self) -> String {
        match self {
            Self::Call(case) => case.id(),
            Self::Operator(case) => case.id(),
            Self::Form(case) => case.id(),
            Self::Kernel(case) => case.id(),
        }
    }

    pub fn module(&self) -> Module {
        match self {
            Self::Call(case) => case.function.module,
            Self::Operator(_) => Module::Elementwise,
            Self::Form(_) => Module::Fp16,
            Self::Kernel(_) => Module::Reproducible,
        }
    }

    pub fn function(&self) -> String {
        match self {
            Self::Call(case) => case.function.name.clone(),
            Self::Operator(case) => format!("elementwise.{}", case.signature.name()),
            Self::Form(case) => case.name.to_owned(),
            Self::Kernel(case) => case.id(),
        }
    }

    pub fn uses_doubles(&self) -> bool {
        match self {
            Self::Call(case) => case.overload.needs().fp64,
            Self::Operator(case) => case.signature.elements.contains(&Element::F64),
            Self::Form(_) | Self::Kernel(_) => false,
        }
    }

    pub fn uses_native_half(&self) -> bool {
        match self {
            Self::Call(case) if case.overload.needs().fp16 => true,
            Self::Kernel(case) => case.has_halves(),
            _ => self.module() == Module::Fp16,
        }
    }

    pub fn is_only_exhaustive(&self) -> bool {
        match self {
            Self::Kernel(case) => case.is_only_exhaustive(),
            _ => self.call().is_some_and(|case| case.harness == Harness::Sweep),
        }
    }

    pub fn call(&self) -> Option<&Case> {
        if let Self::Call(case) = self { Some(case) } else { None }
    }
}
