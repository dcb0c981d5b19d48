// AInputQueue, for one finger or key. The next event is sent only once the last is finished.
#include "rig.h"

#include <errno.h>
#include <sys/eventfd.h>

enum { TYPE_KEY = 1, TYPE_MOTION = 2 };
enum { AXIS_X, AXIS_Y, AXIS_PRESSURE };
enum { VIRTUAL_KEYBOARD = -1, TOUCHSCREEN = 4 };

typedef struct {
    int type, action, key;
    float x, y;
} AInputEvent;

struct AInputQueue {
    int fd;
    ALooper *looper;
    AInputEvent event;
    _Atomic enum { FINISHED, SENT, TAKEN } stage;
    bool handled;
};

AInputQueue input_queue;

__attribute__((constructor)) static void open_queue(void) {
    input_queue.fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
}

void AInputQueue_attachLooper(AInputQueue *queue, ALooper *looper, int ident,
                              ALooper_callbackFunc callback, void *data) {
    if (queue->looper != looper) ALooper_addFd(looper, queue->fd, ident, 1, callback, data);
    queue->looper = looper;
}

void AInputQueue_detachLooper(AInputQueue *queue) {
    if (queue->looper) ALooper_removeFd(queue->looper, queue->fd);
    queue->looper = NULL;
}

int AInputQueue_getEvent(AInputQueue *queue, AInputEvent **event) {
    if (eventfd_read(queue->fd, &(eventfd_t){0})) return -EAGAIN;
    queue->stage = TAKEN;
    *event = &queue->event;
    return 0;
}

int AInputQueue_preDispatchEvent(AInputQueue *queue, AInputEvent *event) { return 0; }

static const AInputEvent *taken(const AInputEvent *event) {
    if (input_queue.stage != TAKEN) fault("an input event was used after it was finished");
    return event;
}

static const AInputEvent *as(int type, const AInputEvent *event) {
    if (taken(event)->type != type) fault("a key was read as a motion, or a motion as a key");
    return event;
}

void AInputQueue_finishEvent(AInputQueue *queue, AInputEvent *event, int handled) {
    taken(event);
    queue->handled = handled;
    queue->stage = FINISHED;
}

int AInputEvent_getType(const AInputEvent *event) { return taken(event)->type; }

int AInputEvent_getDeviceId(const AInputEvent *event) {
    return taken(event)->type == TYPE_KEY ? VIRTUAL_KEYBOARD : TOUCHSCREEN;
}

int AKeyEvent_getAction(const AInputEvent *event) { return as(TYPE_KEY, event)->action; }
int AKeyEvent_getKeyCode(const AInputEvent *event) { return as(TYPE_KEY, event)->key; }
int AKeyEvent_getMetaState(const AInputEvent *event) { return 0; }
int AKeyEvent_getRepeatCount(const AInputEvent *event) { return 0; }

int AMotionEvent_getAction(const AInputEvent *event) { return as(TYPE_MOTION, event)->action; }
size_t AMotionEvent_getPointerCount(const AInputEvent *event) { return 1; }
int AMotionEvent_getPointerId(const AInputEvent *event, size_t pointer) { return 0; }

float AMotionEvent_getAxisValue(const AInputEvent *event, int axis, size_t pointer) {
    as(TYPE_MOTION, event);
    return axis == AXIS_X ? event->x : axis == AXIS_Y ? event->y : axis == AXIS_PRESSURE;
}

static void send(AInputEvent event) {
    input_queue.event = event;
    input_queue.stage = SENT;
    eventfd_write(input_queue.fd, 1);
}

NDK(void, sendKey, jint action, jint key) { send((AInputEvent){TYPE_KEY, action, key, 0, 0}); }

NDK(void, sendMotion, jint action, jfloat x, jfloat y) {
    send((AInputEvent){TYPE_MOTION, action, 0, x, y});
}

NDK(jboolean, isInputFinished) { return input_queue.stage == FINISHED; }
NDK(jboolean, wasInputHandled) { return input_queue.handled; }
