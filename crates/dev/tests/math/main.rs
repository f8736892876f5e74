//! MPFR judges the host's math, and is the source of the device's polynomials and tables.

mod fit;
mod floats;
mod generate;
mod geometric;
mod host;
mod inputs;
mod launch;
mod oracle;
mod root;
mod rounding;
