cimport cython

from ardoise.arithmetic cimport effort_kernel, values_kernel
from ardoise.arithmetic.values_kernel cimport Values, Wholes, byte, wide

cdef int ADD, SUBTRACT, MULTIPLY, DIVIDE, KNOWN_FIRST, KEPT, NEVER, BRACKET, HOLD
cdef tuple SIGNS
cdef object Operation


@cython.final
cdef class BagCache:
    cdef int signs
    cdef bint whole, zero_product, ordered, usual
    cdef readonly wide bound, weight
    cdef readonly dict bags

    @cython.locals(bag=Bag)
    cpdef Bag bag(self, tuple numbers)

    @cython.locals(bag=Bag, old=dict)
    cpdef clear(self)


@cython.final
cdef class Bag:
    cdef BagCache cache
    cdef readonly tuple numbers
    cdef readonly int size
    cdef wide height
    cdef Py_ssize_t code
    cdef dict larger
    cdef Values kept
    cdef list known_parts
    cdef Wholes known_wholes
    cdef object known_targets

    @cython.locals(bag=Bag, numbers=tuple)
    cpdef Bag plus(self, number)

    @cython.locals(parts=list)
    cpdef list parts(self)

    @cython.locals(parts=list, cut=int)
    cdef list _cuts(self)

    @cython.locals(choices=list, smaller=Bag, run=int, place=int, _=int)
    cdef list _choices(self)

    @cython.locals(values=Values)
    cpdef Values values(self)

    @cython.locals(values=Values, place=int)
    cpdef list fractions(self)

    @cython.locals(cache=BagCache, values=Values, parts=list, split=int, first=Bag, second=Bag)
    cdef Values _combine(self, bint targets_only)

    @cython.locals(parts=list, split=int, first=Bag, second=Bag, marks=byte[::1])
    cdef object _marked_targets(self)

    cpdef object targets(self)

    @cython.locals(wholes=Wholes)
    cdef Wholes _wholes(self)

    @cython.locals(values=Values, place=int, memo=int, least=int)
    cpdef int effort(self, wide top, wide bottom, bint as_factor, int ceiling) except? -1

    @cython.locals(ways=list)
    cpdef list ways(self, wide top, wide bottom)

    @cython.locals(ways=list, least=int)
    cpdef tuple easiest(self, wide value)

    @cython.locals(ways=list)
    cdef object _expression(self, wide top, wide bottom, bint as_factor, int ceiling)

    @cython.locals(
        cache=BagCache, sought=Values, parts=list, split=int, other=Bag, known=Bag, forms=int, values=Values, largest=wide,
        place=int, form=int, sign=int, a=wide, b=wide, c=wide, d=wide, common=wide,
    )
    cdef int _search(self, wide top, wide bottom, bint as_factor, int least, list ways, bint every) except? -1


@cython.locals(sign=int, known_first=bint, total=int)
cdef int _offer(
    Bag known, wide a, wide b, int form, Bag other, wide c, wide d, bint as_factor, int least, list ways, bint every
) except? -1

@cython.locals(total=int, sign=int, first=Bag, second=Bag)
cdef object _spell(list ways)

@cython.locals(values=Values, place=int, c=wide)
cdef int _by_zero(Bag known, wide a, wide b, int form, Bag other, int least, list ways, bint every) except? -1

@cython.locals(larger=list, place=int, index=int, bag=Bag)
cpdef list extended(list bags, tuple links, tuple numbers)
