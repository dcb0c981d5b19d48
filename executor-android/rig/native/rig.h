// What the stand-ins for Android's native libraries share. They are built into one library.
#pragma once

#include <jni.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

// Defines a native method of `rig.Ndk`.
#define NDK(type, name, ...) \
    JNIEXPORT type Java_rig_Ndk_##name(JNIEnv *env, jclass ndk, ##__VA_ARGS__)

// Holds a mutex until the end of the block.
#define HOLD(mutex) \
    __attribute__((cleanup(let_go))) pthread_mutex_t *held = (pthread_mutex_lock(mutex), mutex)

static inline void let_go(pthread_mutex_t **mutex) { pthread_mutex_unlock(*mutex); }

// Ends the process: the app has broken one of Android's rules.
_Noreturn void fault(const char *format, ...) __attribute__((format(printf, 1, 2)));

// A copy that is never freed.
char *c_string(JNIEnv *env, jstring text);

// Sleeps until `period` after `*last`, on the monotonic clock, and moves `*last` on.
void keep_pace(int64_t *last, int64_t period_ns);

// loader.c
extern void *app_library;
bool is_app_code(const void *address);
void *find_import(const char *name);

// libc.c
extern int api_level;

// looper.c
typedef struct ALooper ALooper;
typedef int (*ALooper_callbackFunc)(int fd, int events, void *data);
int ALooper_addFd(ALooper *, int fd, int ident, int events, ALooper_callbackFunc, void *data);
int ALooper_removeFd(ALooper *, int fd);

// input.c
typedef struct AInputQueue AInputQueue;
extern AInputQueue input_queue;

// assets.c
typedef struct AAssetManager AAssetManager;
extern AAssetManager asset_manager;

// window.c
typedef struct {
    _Atomic int width, height;
    _Atomic bool destroyed, has_surface;
} ANativeWindow;
void check_window(const ANativeWindow *window, const char *use);
void show_frame(int width, int height);

// egl.c
void *find_egl_function(const char *name);
