/* Inline versions of the calls into Python and librt that the compiled engine makes most. setup.py adds this file to
   the C that mypyc generates, and shortcuts.c beside it. Neither knows the games, which play the same without them. */

#pragma once

#define INLINED inline __attribute__((always_inline))
#define QUICK static INLINED
#define USUALLY(condition) __builtin_expect(!!(condition), 1)
#if __GNUC__ >= 9 || __clang_major__ >= 12
#define RARELY(condition) __builtin_expect_with_probability(!!(condition), 0, 0.999)
#else
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#endif

/* Error paths are most of the generated code. Marked cold, they stay out of the processor's instruction cache. */

#define COLD(function) __typeof__(function) function __attribute__((cold))
COLD(CPy_AddTraceback);
COLD(CPy_TypeErrorTraceback);
COLD(CPy_AttributeError);
COLD(CPy_TypeError);
COLD(PyErr_Occurred);
COLD(PyErr_SetNone);
COLD(PyErr_SetString);

/* Nor need the rehearsal count what runs on import, or when Python reads an attribute. It is a third of the code. */

#define OFFSTAGE __attribute__((cold, no_profile_instrument_function))

#pragma GCC visibility push(hidden)

/* Freed blocks of PyObject_Malloc, kept by their size in words. The GIL guards them. */

enum { MOST_WORDS = 80, MOST_SPARES = 128 };
typedef struct Spare { struct Spare *next; size_t depth; } Spare;
extern Spare *spare_blocks[MOST_WORDS + 1];

QUICK PyObject *new_block(PyTypeObject *type, size_t words) {
    Spare *block = words <= MOST_WORDS ? spare_blocks[words] : NULL;
    if (USUALLY(block)) spare_blocks[words] = block->next;
    else if (!(block = PyObject_Malloc(8 * words))) return PyErr_NoMemory();
    PyObject header = {.ob_refcnt = 1, .ob_type = type};
    return memcpy(block, &header, sizeof header);
}

QUICK void free_block(void *block, size_t words) {
    Spare *next = words <= MOST_WORDS ? spare_blocks[words] : NULL;
    Spare spare = {next, next ? next->depth + 1 : 1};
    if (RARELY(words > MOST_WORDS || spare.depth > MOST_SPARES)) PyObject_Free(block);
    else spare_blocks[words] = memcpy(block, &spare, sizeof spare);
}

/* Instances of `acyclic` classes. The garbage collector's own are left to Python. */

#define IS_PLAIN(type, size) (!PyType_IS_GC(type) && (type)->tp_basicsize == (size) && (size) % 8 == 0)

QUICK PyObject *quick_new(PyTypeObject *type, Py_ssize_t size) {
    if (!IS_PLAIN(type, size)) return type->tp_alloc(type, 0);
    PyObject *made = new_block(type, size / 8);  /* mypyc never gives back an instance's reference to its class */
    if (RARELY(!made)) return NULL;
#pragma GCC unroll 80  /* one memset would cost more, and hide which words are set again at once */
    for (Py_ssize_t word = sizeof(PyObject) / 8; word < size / 8; word++) memset((char *)made + 8 * word, 0, 8);
    return made;
}

QUICK void quick_free(PyObject *freed, Py_ssize_t size) {
    if (IS_PLAIN(Py_TYPE(freed), size)) free_block(freed, size / 8);
    else Py_TYPE(freed)->tp_free(freed);
}

/* The trashcan protects the stack from very long chains of objects, which the engine does not make. */
#undef CPy_TRASHCAN_BEGIN
#undef CPy_TRASHCAN_END
#define CPy_TRASHCAN_BEGIN(op, dealloc)
#define CPy_TRASHCAN_END(op)

/* Reference counts. These tell the C compiler that a held object is alive, and that few releases are the last. */

void destroy(PyObject *op);
void destroy_vec(PyObject *buffer);

#define HOLD(op) do { if (Py_REFCNT(op) <= 0) __builtin_unreachable(); Py_INCREF(op); } while (0)
#define RELEASE(op, last) do { \
    PyObject *held = (PyObject *)(op); \
    Py_ssize_t left = Py_REFCNT(held) - 1; \
    Py_SET_REFCNT(held, left); \
    if (RARELY(left == 0)) last(held); \
} while (0)

#undef CPy_INCREF
#undef CPy_DECREF
#undef CPy_DECREF_NO_IMM
#undef Py_CLEAR
#undef VEC_I64_INCREF
#undef VEC_I64_DECREF
#undef VEC_FLOAT_INCREF
#undef VEC_FLOAT_DECREF
#define CPy_INCREF(op) HOLD(op)
#define CPy_DECREF(op) RELEASE(op, destroy)
#define CPy_DECREF_NO_IMM(op) RELEASE(op, destroy)
#define Py_CLEAR(field) do { PyObject *was = (PyObject *)(field); (field) = NULL; if (was) CPy_DECREF(was); } while (0)
#define VEC_I64_INCREF(v) do { if (USUALLY((v).items)) HOLD(VEC_I64_BUF(v)); } while (0)
#define VEC_I64_DECREF(v) do { if ((v).items) RELEASE(VEC_I64_BUF(v), destroy_vec); } while (0)
#define VEC_FLOAT_INCREF(v) do { if (USUALLY((v).items)) HOLD(VEC_FLOAT_BUF(v)); } while (0)
#define VEC_FLOAT_DECREF(v) do { if ((v).items) RELEASE(VEC_FLOAT_BUF(v), destroy_vec); } while (0)

/* Lists. Like `acyclic` instances, the engine's are hidden from the garbage collector, so none may be in a cycle.
   The fields of PyListObject are the only private ones of CPython that the shortcuts use. */

PyObject *quick_list(Py_ssize_t size);

QUICK int quick_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (RARELY(size >= ((PyListObject *)list)->allocated)) return PyList_Append(list, item);
    ((PyListObject *)list)->ob_item[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

#define PyList_New(size) quick_list(size)
#define PyList_Append(list, item) quick_append(list, item)

/* Vecs of i64 and of float, whose buffers are laid out as librt's are. Any unusual case goes to librt. */

void *new_items(PyTypeObject *buffer_type, Py_ssize_t room);

#define QUICK_VEC(Vec, Item, BUF) \
    QUICK Vec Vec##_with_room(Py_ssize_t size, Py_ssize_t room) { \
        Item *items = new_items(Vec##Api.buf_type, room); \
        return (Vec){USUALLY(items) ? size : -1, items}; \
    } \
    QUICK Vec Vec##_alloc(Py_ssize_t size, Py_ssize_t room) { \
        if (size == 0 && room == 0) return (Vec){0, NULL}; \
        if (RARELY(size < 0 || room < size || room > MOST_WORDS)) return Vec##Api.alloc(size, room); \
        Vec made = Vec##_with_room(size, room); \
        if (size && USUALLY(made.items)) memset(made.items, 0, 8 * size); \
        return made; \
    } \
    QUICK Vec Vec##_append(Vec v, Item item) { \
        if (!v.items && RARELY((v = Vec##_with_room(0, 7)).len < 0)) return v; \
        if (RARELY(v.len >= Py_SIZE(BUF(v)))) return Vec##Api.append(v, item); \
        v.items[v.len++] = item; \
        return v; \
    } \
    QUICK Vec Vec##_slice(Vec v, int64_t start, int64_t end) { \
        end = end < v.len ? end : v.len; \
        if (RARELY(start < 0 || end <= start)) return Vec##Api.slice(v, start, end); \
        Vec made = Vec##_with_room(end - start, end - start); \
        if (USUALLY(made.items)) memcpy(made.items, v.items + start, 8 * made.len); \
        return made; \
    }

QUICK_VEC(VecI64, int64_t, VEC_I64_BUF)
QUICK_VEC(VecFloat, double, VEC_FLOAT_BUF)

/* int(number) */

QUICK CPyTagged quick_whole(double number) {
    return USUALLY(number > -1e15 && number < 1e15) ? (CPyTagged)(Py_ssize_t)number << 1 : CPyTagged_FromFloat(number);
}

#define CPyTagged_FromFloat(number) quick_whole(number)

/* The rules compare short ASCII names, mostly with a literal whose length the C compiler knows. */

QUICK char quick_equal(PyObject *text, PyObject *other, Py_ssize_t length) {
    if (PyUnicode_GET_LENGTH(text) != length) return 0;
    if (text == other) return 1;
    if (RARELY(PyUnicode_KIND(text) != PyUnicode_1BYTE_KIND || PyUnicode_KIND(other) != PyUnicode_1BYTE_KIND)) {
        return CPyStr_Equal(text, other);
    }
    return memcmp(PyUnicode_1BYTE_DATA(text), PyUnicode_1BYTE_DATA(other), length) == 0;
}

#define CPyStr_EqualLiteral(text, literal, length) quick_equal(text, literal, length)
#define CPyStr_Equal(text, other) quick_equal(text, other, PyUnicode_GET_LENGTH(other))

#pragma GCC visibility pop
