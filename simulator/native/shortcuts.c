/* The parts of shortcuts.h that are not inline. */

#define APART __attribute__((noinline))

Spare *spare_blocks[MOST_WORDS + 1];

enum { VEC_HEAD = sizeof(PyVarObject) / 8 };

APART void *new_items(PyTypeObject *buffer_type, Py_ssize_t room) {
    PyVarObject *buffer = (PyVarObject *)new_block(buffer_type, VEC_HEAD + room);
    if (RARELY(!buffer)) return NULL;
    buffer->ob_size = room;
    return buffer + 1;
}

APART void destroy_vec(PyObject *buffer) {
    free_block(buffer, VEC_HEAD + Py_SIZE(buffer));
}

/* A list that loses its last reference is emptied, and kept with its room for the next use. */

enum { LEAST_ROOM = 16, MOST_ROOM = 128 };
static PyListObject *spare_lists[MOST_SPARES];
static int spare_list_count;

APART PyObject *quick_list(Py_ssize_t size) {
    if (size > LEAST_ROOM) return (PyList_New)(size);
    PyListObject *list;
    if (USUALLY(spare_list_count)) {
        list = spare_lists[--spare_list_count];
        if (size) memset(list->ob_item, 0, size * sizeof(PyObject *));
    } else {
        if (!(list = (PyListObject *)(PyList_New)(LEAST_ROOM))) return NULL;
        PyObject_GC_UnTrack(list);
    }
    Py_SET_SIZE(list, size);
    return (PyObject *)list;
}

APART void destroy(PyObject *op) {
    PyListObject *list = (PyListObject *)op;
    if (!PyList_CheckExact(op) || list->allocated < LEAST_ROOM || list->allocated > MOST_ROOM
        || PyObject_GC_IsTracked(op)) {
        Py_TYPE(op)->tp_dealloc(op);
        return;
    }
    for (Py_ssize_t place = Py_SIZE(op) - 1; place >= 0; place--) {
        if (USUALLY(list->ob_item[place])) CPy_DECREF(list->ob_item[place]);
    }
    Py_SET_SIZE(op, 0);
    Py_SET_REFCNT(op, 1);
    if (USUALLY(spare_list_count < MOST_SPARES)) spare_lists[spare_list_count++] = list;
    else Py_DECREF(op);
}
