// The helpers of rig.h.
#include "rig.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define SECOND 1000000000

void fault(const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "FAULT: %s\n", message);
    _exit(1);
}

char *c_string(JNIEnv *env, jstring text) {
    const char *borrowed = (*env)->GetStringUTFChars(env, text, NULL);
    char *copy = strdup(borrowed);
    (*env)->ReleaseStringUTFChars(env, text, borrowed);
    return copy;
}

void keep_pace(int64_t *last, int64_t period_ns) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    int64_t now = time.tv_sec * SECOND + time.tv_nsec, due = *last + period_ns;
    *last = due > now ? due : now;
    time = (struct timespec){*last / SECOND, *last % SECOND};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
}
