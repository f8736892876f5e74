//! Takes a program's own loosening pragmas out of the compiler's way.

use crate::prelude::tokens::{Kind, tokens, words};

/// Whether the words of a pragma let the compiler fuse or regroup. A loop's hints do, for its sums.
pub fn loosens(pragma: &str) -> bool {
    let has = |wanted: &str| words(&pragma.replace('"', " ")).any(|word| word == wanted);
    (has("FP_CONTRACT") && !has("OFF"))
        || has("float_control")
        || (has("clang") && (has("fp") || has("vectorize_width") || (has("vectorize") && !has("disable"))))
        || (has("omp") && has("simd"))
}

/// `source` with `hcl__pragma` for each such pragma that stands on one line. The lines stay as they are numbered.
pub fn disarmed(source: &str) -> String {
    let all = Vec::from_iter(tokens(source));
    let is_blank = |(kind, token): &(Kind, &str)| *kind == Kind::Comment || [" ", "\t"].contains(token);
    let (mut text, mut at) = (String::with_capacity(source.len()), 0);
    while let Some(&(_, token)) = all.get(at) {
        at += 1;
        let mut next = all[at..].iter().filter(|token| !is_blank(token)).map(|token| token.1);
        match token {
            "_Pragma" if next.nth(1).is_some_and(loosens) => text += "hcl__pragma",
            "#" if next.next() == Some("pragma") => {
                let line =
                    Vec::from_iter(all[at..].iter().take_while(|token| !["\n", "\r"].contains(&token.1)));
                let code =
                    String::from_iter(line.iter().map(|token| if is_blank(token) { " " } else { token.1 }));
                if !loosens(&code) || code.contains(['\\', '"']) {
                    text += token;
                    continue;
                }
                text += &format!("hcl__pragma(\"{}\")", code.trim().trim_start_matches("pragma").trim());
                text.extend(line.iter().filter(|token| token.0 == Kind::Comment).map(|token| token.1));
                at += line.len();
            }
            _ => text += token,
        }
    }
    text
}

#[test]
fn each_spelling_is_disarmed_and_no_line_moves() {
    for (source, expected) in [
        (
            "  # pragma OPENCL FP_CONTRACT ON // why\r\nx",
            "  hcl__pragma(\"OPENCL FP_CONTRACT ON\")// why\r\nx",
        ),
        (
            "#pragma clang fp contract(fast) /* a\nb */\n",
            "hcl__pragma(\"clang fp contract(fast)\")/* a\nb */\n",
        ),
        (
            "#define F _Pragma (\"STDC FP_CONTRACT DEFAULT\")",
            "#define F hcl__pragma (\"STDC FP_CONTRACT DEFAULT\")",
        ),
    ] {
        assert_eq!(disarmed(source), expected);
    }
    let harmless = "#pragma unroll\n#pragma OPENCL FP_CONTRACT OFF\n/* #pragma STDC FP_CONTRACT ON */ _Pragma(\"unroll\")";
    assert_eq!(disarmed(harmless), harmless);
}
