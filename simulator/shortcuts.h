/* Inline versions of the calls into Python and librt that the compiled engine makes most. setup.py adds this file to
   the C that mypyc generates. Nothing here knows the games, and the engine plays the same without it. */

#define INLINED inline __attribute__((always_inline))
#define QUICK static INLINED
#define SHARED __attribute__((weak, visibility("hidden")))  /* one copy for all the generated files */
#define APART SHARED __attribute__((noinline))

/* Freed blocks of PyObject_Malloc, kept by their size in words. The GIL guards them. */

enum { MOST_WORDS = 80, MOST_SPARES = 128 };
typedef struct Spare { struct Spare *next; size_t depth; } Spare;
SHARED Spare *spare_blocks[MOST_WORDS + 1];

QUICK PyObject *new_block(PyTypeObject *type, size_t words) {
    Spare *block = words <= MOST_WORDS ? spare_blocks[words] : NULL;
    if (likely(block)) spare_blocks[words] = block->next;
    else if (!(block = PyObject_Malloc(8 * words))) return PyErr_NoMemory();
    PyObject header = {.ob_refcnt = 1, .ob_type = type};
    return memcpy(block, &header, sizeof header);
}

QUICK void free_block(void *block, size_t words) {
    Spare *next = words <= MOST_WORDS ? spare_blocks[words] : NULL;
    Spare spare = {next, next ? next->depth + 1 : 1};
    if (likely(words <= MOST_WORDS && spare.depth <= MOST_SPARES)) spare_blocks[words] = memcpy(block, &spare, sizeof spare);
    else PyObject_Free(block);
}

/* Instances of `acyclic` classes. The garbage collector's own are left to Python. */

#define IS_PLAIN(type, size) (!PyType_IS_GC(type) && (type)->tp_basicsize == (size) && (size) % 8 == 0)

QUICK PyObject *quick_new(PyTypeObject *type, Py_ssize_t size) {
    if (!IS_PLAIN(type, size)) return type->tp_alloc(type, 0);
    PyObject *made = new_block(type, size / 8);  /* mypyc never gives back an instance's reference to its class */
    if (unlikely(!made)) return NULL;
#pragma GCC unroll 80  /* a call to memset would cost more, and hide which words are set again at once */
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

/* Lists. One that loses its last reference is emptied, and kept alive with its room for the next use. */

enum { LEAST_ROOM = 16, MOST_ROOM = 128 };
SHARED PyListObject *spare_lists[MOST_SPARES];
SHARED int spare_list_count;

APART PyObject *quick_list(Py_ssize_t size) {
    if (size > LEAST_ROOM) return PyList_New(size);
    PyListObject *list;
    if (likely(spare_list_count)) {
        list = spare_lists[--spare_list_count];
        if (size) memset(list->ob_item, 0, size * sizeof(PyObject *));
        PyObject_GC_Track(list);
    } else if (!(list = (PyListObject *)PyList_New(LEAST_ROOM))) return NULL;
    Py_SET_SIZE(list, size);
    return (PyObject *)list;
}

QUICK int quick_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size >= ((PyListObject *)list)->allocated)) return PyList_Append(list, item);
    ((PyListObject *)list)->ob_item[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

#define PyList_New quick_list
#define PyList_Append quick_append

/* Reference counts. Python's own macros make the C compiler expect every release to be the last. */

#if __GNUC__ >= 9 || __clang_major__ >= 12
#define RARELY(condition) __builtin_expect_with_probability(condition, 0, 0.999)
#else
#define RARELY unlikely
#endif

#define RELEASE(op, last) do { \
    PyObject *held = (PyObject *)(op); \
    Py_ssize_t left = Py_REFCNT(held) - 1; \
    Py_SET_REFCNT(held, left); \
    if (RARELY(left == 0)) last(held); \
} while (0)

APART void destroy(PyObject *op) {
    PyListObject *list = (PyListObject *)op;
    if (!PyList_CheckExact(op) || list->allocated < LEAST_ROOM || list->allocated > MOST_ROOM) {
        Py_TYPE(op)->tp_dealloc(op);
        return;
    }
    PyObject_GC_UnTrack(op);  /* or a collection that is under way would go on to clear it */
    Py_SET_REFCNT(op, 1);
    for (Py_ssize_t size; (size = Py_SIZE(op)) > 0;) {
        Py_SET_SIZE(op, size - 1);
        if (likely(list->ob_item[size - 1])) RELEASE(list->ob_item[size - 1], destroy);
    }
    if (likely(spare_list_count < MOST_SPARES)) spare_lists[spare_list_count++] = list;
    else Py_DECREF(op);
}

enum { VEC_HEAD = sizeof(PyVarObject) / 8 };
APART void destroy_vec(PyObject *buffer) { free_block(buffer, VEC_HEAD + Py_SIZE(buffer)); }

#define HOLD(op) do { if (Py_REFCNT(op) <= 0) __builtin_unreachable(); Py_INCREF(op); } while (0)

#undef CPy_INCREF
#undef VEC_I64_INCREF
#undef VEC_FLOAT_INCREF
#define CPy_INCREF(op) HOLD(op)
#define VEC_I64_INCREF(v) do { if (likely((v).items)) HOLD(VEC_I64_BUF(v)); } while (0)
#define VEC_FLOAT_INCREF(v) do { if (likely((v).items)) HOLD(VEC_FLOAT_BUF(v)); } while (0)
#undef CPy_DECREF
#undef CPy_DECREF_NO_IMM
#undef Py_CLEAR
#undef VEC_I64_DECREF
#undef VEC_FLOAT_DECREF
#define CPy_DECREF(op) RELEASE(op, destroy)
#define CPy_DECREF_NO_IMM(op) RELEASE(op, destroy)
#define Py_CLEAR(field) do { PyObject *was = (PyObject *)(field); (field) = NULL; if (was) CPy_DECREF(was); } while (0)
#define VEC_I64_DECREF(v) do { if ((v).items) RELEASE(VEC_I64_BUF(v), destroy_vec); } while (0)
#define VEC_FLOAT_DECREF(v) do { if ((v).items) RELEASE(VEC_FLOAT_BUF(v), destroy_vec); } while (0)

/* Small vecs of i64 and of float. Any other case goes to librt. */

#define QUICK_VEC(Vec, Item, BUF) \
    APART Vec Vec##_with_room(Py_ssize_t size, Py_ssize_t room) { \
        PyObject *buffer = new_block(Vec##Api.buf_type, VEC_HEAD + room); \
        if (unlikely(!buffer)) return (Vec){-1, NULL}; \
        Py_SET_SIZE(buffer, room); \
        return (Vec){size, ((Vec##BufObject *)buffer)->items}; \
    } \
    QUICK Vec Vec##_alloc(Py_ssize_t size, Py_ssize_t room) { \
        if (size == 0 && room == 0) return (Vec){0, NULL}; \
        if (unlikely(size < 0 || room < size || room > MOST_WORDS)) return Vec##Api.alloc(size, room); \
        Vec made = Vec##_with_room(size, room); \
        if (size && likely(made.items)) memset(made.items, 0, 8 * size); \
        return made; \
    } \
    QUICK Vec Vec##_append(Vec v, Item item) { \
        if (!v.items && unlikely((v = Vec##_with_room(0, 7)).len < 0)) return v; \
        if (unlikely(v.len >= Py_SIZE(BUF(v)))) return Vec##Api.append(v, item); \
        v.items[v.len++] = item; \
        return v; \
    } \
    APART Vec Vec##_slice(Vec v, int64_t start, int64_t end) { \
        end = end < v.len ? end : v.len; \
        if (unlikely(start < 0 || end <= start)) return Vec##Api.slice(v, start, end); \
        Vec made = Vec##_with_room(end - start, end - start); \
        if (likely(made.items)) memcpy(made.items, v.items + start, 8 * made.len); \
        return made; \
    }

QUICK_VEC(VecI64, int64_t, VEC_I64_BUF)
QUICK_VEC(VecFloat, double, VEC_FLOAT_BUF)

/* The rules compare short ASCII names, mostly with a literal whose length the C compiler knows. */

QUICK char quick_equal(PyObject *text, PyObject *other, Py_ssize_t length) {
    if (PyUnicode_GET_LENGTH(text) != length) return 0;
    if (text == other) return 1;
    if (unlikely(!PyUnicode_IS_COMPACT_ASCII(text) || !PyUnicode_IS_COMPACT_ASCII(other))) return CPyStr_Equal(text, other);
    return memcmp((PyASCIIObject *)text + 1, (PyASCIIObject *)other + 1, length) == 0;
}

#define CPyStr_EqualLiteral quick_equal
#define CPyStr_Equal(text, other) quick_equal(text, other, PyUnicode_GET_LENGTH(other))

/* Error paths are most of the generated code. Marked cold, they move out of the processor's instruction cache. */

#define COLD(function) __typeof__(function) function __attribute__((cold))
COLD(CPy_AddTraceback);
COLD(CPy_TypeErrorTraceback);
COLD(CPy_AttributeError);
COLD(CPy_TypeError);
COLD(CPy_DecRef);
COLD(PyErr_Occurred);
COLD(PyErr_SetNone);
COLD(PyErr_SetString);
