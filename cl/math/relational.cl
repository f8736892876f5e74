// Classes and comparisons of halves and floats, on their bits, so that no build option changes them.
// As in OpenCL, true is 1 for a scalar and -1 in a vector.

@formats
{S}{N} hcl__isnan_of{F}{N}({U}{N} x) { return hcl__magnitude{F}{N}(x) > ({S}){INFINITY}; }

@formats
{S}{N} hcl__isinf_of{F}{N}({U}{N} x) { return hcl__magnitude{F}{N}(x) == ({S}){INFINITY}; }

@formats
{S}{N} hcl__isfinite_of{F}{N}({U}{N} x) { return hcl__magnitude{F}{N}(x) < ({S}){INFINITY}; }

@formats
{S}{N} hcl__isnormal_of{F}{N}({U}{N} x) { return hcl__isfinite_of{F}{N}(x) & (hcl__magnitude{F}{N}(x) >= ({S}){LEAST_NORMAL}); }

@formats
{S}{N} hcl__signbit_of{F}{N}({U}{N} x) { return as_{S}{N}(x) < ({S})0; }

@formats
{S}{N} hcl__isunordered_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__isnan_of{F}{N}(x) | hcl__isnan_of{F}{N}(y); }

@formats
{S}{N} hcl__isordered_of{F}{N}({U}{N} x, {U}{N} y) { return !hcl__isunordered_of{F}{N}(x, y); }

// A key that orders them as numbers.
@formats
{S}{N} hcl__rank{F}{N}({U}{N} bits) {
    {S}{N} negative = as_{S}{N}(bits) >> ({S}){TOP};
    return (hcl__magnitude{F}{N}(bits) ^ negative) - negative;
}

@formats
{S}{N} hcl__isequal_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__isordered_of{F}{N}(x, y) & (hcl__rank{F}{N}(x) == hcl__rank{F}{N}(y)); }

@formats
{S}{N} hcl__isnotequal_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__isunordered_of{F}{N}(x, y) | (hcl__rank{F}{N}(x) != hcl__rank{F}{N}(y)); }

@formats
{S}{N} hcl__isless_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__isordered_of{F}{N}(x, y) & (hcl__rank{F}{N}(x) < hcl__rank{F}{N}(y)); }

@formats
{S}{N} hcl__islessequal_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__isordered_of{F}{N}(x, y) & (hcl__rank{F}{N}(x) <= hcl__rank{F}{N}(y)); }

@formats
{S}{N} hcl__isgreater_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__isless_of{F}{N}(y, x); }

@formats
{S}{N} hcl__isgreaterequal_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__islessequal_of{F}{N}(y, x); }

@formats
{S}{N} hcl__islessgreater_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__isordered_of{F}{N}(x, y) & (hcl__rank{F}{N}(x) != hcl__rank{F}{N}(y)); }
