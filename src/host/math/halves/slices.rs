//! The slice form of each row on halves, where there is one that beats a loop over the scalar form.

use super::Halves;
use super::table::Table;
use super::through_floats::{Argument, Estimate, enclose, round_again};
use crate::host::math::estimates::in_floats;
use crate::host::math::floats::Floats;
use crate::host::math::real::{Scalars, Slices};
use crate::host::math::rows::with_rows;
use crate::host::vector::Isa;
use crate::{Rounding, f16};

/// What the rows call `T`.
type T = f16;

/// Defines `slice_form`, which takes a row's name and signature.
macro_rules! methods {
    ($dollar:tt
        plain_loop: $($plain:ident)*;
        estimated { $($($estimated:ident)*: within $bound:tt by $steps:tt;)* }
        $($mode:ident: $($rounded:ident)*;)*
    ) => {
        macro_rules! slice_form {
            $(($plain $dollar($dollar rest:tt)*) => {};)*
            $($(($estimated $dollar parameters:tt -> T) => { estimated!($estimated $dollar parameters $bound $steps); };)*)*
            $($(($rounded $dollar parameters:tt -> T) => { rounded_again!($rounded $dollar parameters $mode); };)*)*
            ($dollar name:ident($dollar x:ident: T $dollar(; $dollar second:ident)?) -> T) => {
                tabulated!($dollar name $dollar($dollar second)?);
            };
            ($dollar name:ident $dollar parameters:tt -> bool) => {};
        }
    };
}

macro_rules! tabulated {
    ($name:ident) => {
        fn $name(x: &[T], output: &mut [T]) {
            static TABLE: Table = Table::of(<Halves as Scalars<T>>::$name);
            TABLE.apply(x, output);
        }
    };
    ($name:ident $second:ident) => {
        fn $name(x: &[T], output: &mut [T], second: &mut [$second]) {
            static FIRST: Table = Table::of(|x| <Halves as Scalars<T>>::$name(x).0);
            static SECOND: Table<$second> = Table::of(|x| <Halves as Scalars<T>>::$name(x).1);
            FIRST.apply(x, output);
            SECOND.apply(x, second);
        }
    };
}

macro_rules! rounded_again {
    ($name:ident($($argument:ident: $type:ident),*) $mode:ident) => {
        fn $name($($argument: &[$type],)* output: &mut [T]) {
            round_again(output, Rounding::$mode, &|range, rooms, results| {
                let mut rooms = rooms.iter_mut();
                $(let $argument = $type::widened(&$argument[range.clone()], rooms.next().expect("at most three"));)*
                <Floats as Slices<f32>>::$name($($argument,)* results);
            });
        }
    };
}

macro_rules! estimated {
    ($name:ident($($argument:ident: $type:ident),*) $bound:tt [$first:ident $(, $second:ident)?]) => {
        fn $name($($argument: &[$type],)* output: &mut [T]) {
            const ARGUMENTS: usize = [$(stringify!($argument)),*].len();
            struct Function;
            impl Estimate<ARGUMENTS> for Function {
                const BOUND: [f32; 2] = $bound;

                #[inline(always)]
                fn first<I: Isa>([$($argument),*]: [f32; ARGUMENTS]) -> f32 {
                    in_floats::$first::<I>($($argument),*)
                }

                #[inline(always)]
                fn second<I: Isa>(_arguments: [f32; ARGUMENTS], result: f32) -> f32 {
                    $(let result = in_floats::$second::<I>(_arguments[0], _arguments[1], result);)?
                    result
                }
            }
            let arguments = |range: core::ops::Range<usize>, rooms: [&mut [f32]; ARGUMENTS]| {
                let mut rooms = rooms.into_iter();
                $($type::to_floats(&$argument[range.clone()], rooms.next().expect("one for each"));)*
            };
            enclose::<Function, _>(output, &arguments, &|index| <Halves as Scalars<T>>::$name($($argument[index]),*));
        }
    };
}

methods! { $
    plain_loop: fabs copysign nextafter remquo;
    estimated {
        fma fma_rte mad: within [2.0, 0.0] by [mad];
        hypot: within [4.0, 0.0] by [hypot];
        atan2: within [12.0, 0.0] by [atan2];
        atan2pi: within [12.0, 0.0] by [atan2pi];
        pow pown: within [8.0, 4.0] by [log_of_power, pow];
        powr: within [8.0, 4.0] by [log_of_power, powr];
        rootn: within [8.0, 4.0] by [log_of_root, rootn];
    }
    Rte: add sub mul div add_rte sub_rte mul_rte div_rte fdim fmod remainder ldexp fmin fmax minmag maxmag
        min max clamp step mix smoothstep;
    Rtz: add_rtz sub_rtz mul_rtz div_rtz fma_rtz;
    Rtp: add_rtp sub_rtp mul_rtp div_rtp fma_rtp;
    Rtn: add_rtn sub_rtn mul_rtn div_rtn fma_rtn;
}

macro_rules! implementation {
    ($(
        $(#[$doc:meta])* $name:ident $(as $variant:ident)?
        ($($argument:ident: $type:ident),* $(; $second:ident: $second_type:ident)?) -> $result:ident $details:tt
    )*) => {
        impl Slices<T> for Halves {
            $(slice_form!($name($($argument: $type),* $(; $second_type)?) -> $result);)*
        }
    };
}
with_rows!(implementation);
