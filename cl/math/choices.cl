// Functions of halves and floats that only choose or move bits: signs, neighbours, least and greatest. They never touch
// floating-point hardware.

@formats
{S}{N} hcl__magnitude{F}{N}({U}{N} bits) { return as_{S}{N}(bits) & ({S}){ABS}; }

// The one NaN that every math function returns.
@formats
{U}{N} hcl__one_nan{F}{N}({U}{N} bits) { return hcl__magnitude{F}{N}(bits) > ({S}){INFINITY} ? ({U}{N}){NAN} : bits; }

@formats
{U}{N} hcl__fabs_of{F}{N}({U}{N} x) { return x & ({U}){ABS}; }

@formats
{U}{N} hcl__copysign_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__fabs_of{F}{N}(x) | (y & ({U})~{ABS}); }

@formats
{U}{N} hcl__nextafter_of{F}{N}({U}{N} x, {U}{N} y) {
    {S}{N} shrinks = (hcl__magnitude{F}{N}(x) > hcl__magnitude{F}{N}(y)) | (as_{S}{N}(({U}{N})(x ^ y)) < ({S})0);
    {U}{N} next = shrinks ? x - ({U})1 : x + ({U})1;
    next = hcl__magnitude{F}{N}(x) == ({S})0 ? hcl__copysign_of{F}{N}(({U}{N})1, y) : next;
    return hcl__isunordered_of{F}{N}(x, y) ? ({U}{N}){NAN} : hcl__isequal_of{F}{N}(x, y) ? y : next;
}

// A key that orders them as numbers, but with -0 below +0.
@formats
{S}{N} hcl__strict_rank{F}{N}({U}{N} bits) { return hcl__magnitude{F}{N}(bits) ^ (as_{S}{N}(bits) >> ({S}){TOP}); }

// `x` where `first` is set and `y` elsewhere, unless that one is a NaN.
@formats
{U}{N} hcl__choose_number{F}{N}({S}{N} first, {U}{N} x, {U}{N} y) {
    return hcl__one_nan{F}{N}(({U}{N})(hcl__isnan_of{F}{N}(x) ? y : first | hcl__isnan_of{F}{N}(y) ? x : y));
}

@formats
{U}{N} hcl__fmin_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__choose_number{F}{N}(hcl__strict_rank{F}{N}(x) < hcl__strict_rank{F}{N}(y), x, y); }

@formats
{U}{N} hcl__fmax_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__choose_number{F}{N}(hcl__strict_rank{F}{N}(x) > hcl__strict_rank{F}{N}(y), x, y); }

// Whether `x` has the lesser magnitude, or the same and is the lesser.
@formats
{S}{N} hcl__is_nearer{F}{N}({U}{N} x, {U}{N} y) {
    return hcl__magnitude{F}{N}(x) == hcl__magnitude{F}{N}(y) ? x > y : hcl__magnitude{F}{N}(x) < hcl__magnitude{F}{N}(y);
}

@formats
{U}{N} hcl__minmag_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__choose_number{F}{N}(hcl__is_nearer{F}{N}(x, y), x, y); }

@formats
{U}{N} hcl__maxmag_of{F}{N}({U}{N} x, {U}{N} y) { return hcl__choose_number{F}{N}(hcl__is_nearer{F}{N}(y, x), x, y); }

@formats
{U}{N} hcl__step_of{F}{N}({U}{N} edge, {U}{N} x) { return hcl__isless_of{F}{N}(x, edge) ? ({U}{N})0 : ({U}{N}){ONE}; }

@formats
{U}{N} hcl__sign_of{F}{N}({U}{N} x) {
    {U}{N} number = hcl__magnitude{F}{N}(x) == ({S})0 ? x : hcl__copysign_of{F}{N}(({U}{N}){ONE}, x);
    return hcl__isnan_of{F}{N}(x) ? ({U}{N})0 : number;
}
