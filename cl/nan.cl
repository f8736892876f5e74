ushortN hcl__nan_halfN(ushortN code) { return (code & (ushort)0x1FF) | (ushort)0x7E00; }

floatN hcl__nan_floatN(uintN code) { return as_floatN((code & 0xFFFFFu) | (uint)HCL__QUIET_NAN); }

doubleN hcl__nan_doubleN(ulongN code) { return as_doubleN((code & 0xFFFFFFFFFFFFFul) | 0x7FF8000000000000ul); }
