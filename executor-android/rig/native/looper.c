// ALooper: a thread's wait for its descriptors. Java's main thread waits in one too.
#include "rig.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>

enum { POLL_WAKE = -1, POLL_CALLBACK = -2, POLL_TIMEOUT = -3, EVENT_INPUT = 1, MOST_WATCHES = 16 };

typedef struct {
    int fd, ident;
    ALooper_callbackFunc callback;
    void *data;
} Watch;

struct ALooper {
    pthread_mutex_t lock;
    int wake_fd, count;
    // Tells a poll that is under way of a new watch, without waking its caller.
    int change_fd;
    Watch watches[MOST_WATCHES];
};

static __thread ALooper *own;
static ALooper *main_looper;
// Whether the app's own thread is asleep, and not just between two frames.
static _Atomic bool app_rests;

ALooper *ALooper_forThread(void) { return own; }

ALooper *ALooper_prepare(int options) {
    if (!own) {
        own = calloc(1, sizeof *own);
        own->wake_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
        own->change_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    }
    return own;
}

// A looper is never freed.
void ALooper_acquire(ALooper *looper) {}
void ALooper_release(ALooper *looper) {}

void ALooper_wake(ALooper *looper) { eventfd_write(looper->wake_fd, 1); }

int ALooper_removeFd(ALooper *looper, int fd) {
    HOLD(&looper->lock);
    for (int i = 0; i < looper->count; i++) {
        if (looper->watches[i].fd != fd) continue;
        looper->watches[i] = looper->watches[--looper->count];
        return 1;
    }
    return 0;
}

int ALooper_addFd(ALooper *looper, int fd, int ident, int events, ALooper_callbackFunc callback,
                  void *data) {
    if (!callback && (ident < 0 || looper == main_looper)) return -1;
    ALooper_removeFd(looper, fd);
    HOLD(&looper->lock);
    if (events != EVENT_INPUT || looper->count == MOST_WATCHES) fault("no stand-in for this watch");
    looper->watches[looper->count++] = (Watch){fd, ident, callback, data};
    eventfd_write(looper->change_fd, 1);
    return 1;
}

static int copy_watches(Watch *watches, struct pollfd *fds) {
    HOLD(&own->lock);
    eventfd_read(own->change_fd, &(eventfd_t){0});
    for (int i = 0; i < own->count; i++) {
        watches[i] = own->watches[i];
        fds[i] = (struct pollfd){watches[i].fd, POLLIN, 0};
    }
    fds[own->count] = (struct pollfd){own->wake_fd, POLLIN, 0};
    fds[own->count + 1] = (struct pollfd){own->change_fd, POLLIN, 0};
    return own->count;
}

// As on Android, a wake that comes together with another event is used up and not reported.
int ALooper_pollOnce(int timeout_ms, int *fd, int *events, void **data) {
    if (!own) fault("ALooper_pollOnce on a thread with no looper");
    Watch watches[MOST_WATCHES];
    struct pollfd fds[MOST_WATCHES + 2];
    int count, ready;
    do {
        count = copy_watches(watches, fds);
        if (own != main_looper) app_rests = timeout_ms < 0 || timeout_ms > 50;
        ready = poll(fds, count + 2, timeout_ms);
        if (own != main_looper) app_rests = false;
    } while (ready == 1 && fds[count + 1].revents);
    if (ready == 0) return POLL_TIMEOUT;
    if (fds[count].revents) eventfd_read(own->wake_fd, &(eventfd_t){0});

    int result = POLL_WAKE;
    for (int i = 0; i < count; i++) {
        Watch watch = watches[i];
        if (!fds[i].revents || result >= 0) continue;
        if (watch.callback) {
            if (!watch.callback(watch.fd, EVENT_INPUT, watch.data)) ALooper_removeFd(own, watch.fd);
            result = POLL_CALLBACK;
        } else {
            if (fd) *fd = watch.fd;
            if (events) *events = EVENT_INPUT;
            if (data) *data = watch.data;
            result = watch.ident;
        }
    }
    return result;
}

NDK(void, prepareMainLooper) { main_looper = ALooper_prepare(0); }
NDK(void, pollMainLooper) { ALooper_pollOnce(-1, NULL, NULL, NULL); }
NDK(void, wakeMainLooper) { ALooper_wake(main_looper); }
NDK(jboolean, isAppResting) { return app_rests; }
