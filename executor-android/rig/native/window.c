// ANativeWindow, and the screen that shows its last frame.
#include "rig.h"

#include <GLES3/gl3.h>
#include <stdlib.h>

static struct {
    pthread_mutex_t lock;
    // The width, the height, and then RGBA pixels from the bottom row up.
    jint *picture;
    _Atomic long frames;
} screen;

void check_window(const ANativeWindow *window, const char *use) {
    if (window->destroyed) fault("%s after onNativeWindowDestroyed", use);
}

// A window is never freed, so that a late use can be reported.
void ANativeWindow_acquire(ANativeWindow *window) { check_window(window, __func__); }
void ANativeWindow_release(ANativeWindow *window) {}

int ANativeWindow_getWidth(ANativeWindow *window) {
    check_window(window, __func__);
    return window->width;
}

int ANativeWindow_getHeight(ANativeWindow *window) {
    check_window(window, __func__);
    return window->height;
}

void show_frame(int width, int height) {
    GLenum error = glGetError();
    if (error) fault("OpenGL ES error %#x in a frame", error);

    jint *picture = malloc((2 + width * height) * sizeof *picture);
    picture[0] = width;
    picture[1] = height;
    GLint bound;
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &bound);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, picture + 2);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, bound);

    HOLD(&screen.lock);
    free(screen.picture);
    screen.picture = picture;
    screen.frames++;
}

NDK(jlong, frames) { return screen.frames; }

NDK(jintArray, picture) {
    HOLD(&screen.lock);
    if (!screen.picture) return NULL;
    jsize length = 2 + screen.picture[0] * screen.picture[1];
    jintArray copy = (*env)->NewIntArray(env, length);
    (*env)->SetIntArrayRegion(env, copy, 0, length, screen.picture);
    return copy;
}
