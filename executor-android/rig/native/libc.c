// Where Android's C library differs from glibc, and its log. An import of NAME gets `bionic_NAME`
// if there is one. On x86_64 the two agree on the layout of every structure that the game uses.
#include "rig.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int api_level;

int *__errno(void) { return &errno; }

int __system_property_get(const char *name, char *value) {
    *value = 0;
    return strcmp(name, "ro.build.version.sdk") ? 0 : sprintf(value, "%d", api_level);
}

int __android_log_write(int priority, const char *tag, const char *text) {
    const char *level = priority >= 6 ? "[ERROR] " : priority == 5 ? "[WARNING] " : "";
    return fprintf(stderr, "%s%s: %s\n", level, tag, text);
}

long bionic_sysconf(int name) {
    switch (name) {
    case 0x06: return sysconf(_SC_CLK_TCK);
    case 0x27:
    case 0x28: return sysconf(_SC_PAGESIZE);
    case 0x60: return sysconf(_SC_NPROCESSORS_CONF);
    case 0x61: return sysconf(_SC_NPROCESSORS_ONLN);
    default: fault("no stand-in for sysconf(%#x)", name);
    }
}

int bionic_strerror_r(int error, char *text, size_t size) {
    return snprintf(text, size, "%s", strerror(error)) < (int)size ? 0 : ERANGE;
}

// glibc has this one only in its static part.
int bionic_pthread_atfork(void (*before)(void), void (*parent)(void), void (*child)(void)) {
    return pthread_atfork(before, parent, child);
}

// The app pipes its output to the log through a thread, which would lose the last words of a crash.
int bionic_dup2(int from, int to) { return to <= STDERR_FILENO ? to : dup2(from, to); }

// Stand for libraries in what `dlopen` returns.
static char egl, libc;
static __thread const char *dl_error;

static void *or_error(void *found, const char *error) {
    if (!found) dl_error = error;
    return found;
}

// An app sees none of this computer's libraries.
void *bionic_dlopen(const char *name, int flags) {
    if (!strcmp(name, "libEGL.so")) return &egl;
    if (!strcmp(name, "libc.so")) return &libc;
    bool is_app = dlopen(name, RTLD_NOW | RTLD_NOLOAD) == app_library;
    return or_error(is_app ? app_library : NULL, "dlopen failed: library not found");
}

void *bionic_dlsym(void *library, const char *name) {
    void *found = library == &egl          ? find_egl_function(name)
                  : library == app_library ? dlsym(app_library, name)
                                           : find_import(name);
    return or_error(found, "undefined symbol");
}

int bionic_dlclose(void *library) { return 0; }

const char *bionic_dlerror(void) {
    const char *error = dl_error;
    dl_error = NULL;
    return error;
}

NDK(void, kill) { raise(SIGKILL); }

// Takes the mode of `ContentResolver.openFileDescriptor`, in which "w" alone need not truncate.
NDK(jint, open, jstring path, jstring mode) {
    const char *letters = c_string(env, mode);
    int access = !strchr(letters, 'w') ? O_RDONLY : strchr(letters, 'r') ? O_RDWR : O_WRONLY;
    return open(c_string(env, path), access | (strchr(letters, 't') ? O_TRUNC : 0));
}

NDK(void, close, jint fd) { close(fd); }
