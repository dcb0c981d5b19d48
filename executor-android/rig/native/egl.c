// Android's EGL, on Mesa's: OpenGL ES only, and a window's surface is an off-screen buffer.
// An app's function NAME is `android_NAME` if there is one here, and otherwise Mesa's own.
#include "rig.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdio.h>
#include <stdlib.h>

#define FRAME_NS (1000000000 / 60)

typedef struct {
    ANativeWindow *window;
    EGLConfig config;
    EGLSurface buffer;
    int width, height;
    int64_t last_frame;
} Surface;

static __thread Surface *current;
static __thread EGLint own_error;

static EGLBoolean refuse(EGLint error) {
    own_error = error;
    return EGL_FALSE;
}

EGLint android_eglGetError(void) {
    EGLint error = own_error ? own_error : eglGetError();
    own_error = 0;
    return error;
}

const char *android_eglQueryString(EGLDisplay display, EGLint name) {
    if (name != EGL_EXTENSIONS) return eglQueryString(display, name);
    return display ? "EGL_KHR_create_context EGL_KHR_surfaceless_context"
                   : "EGL_EXT_client_extensions EGL_KHR_platform_android";
}

EGLDisplay android_eglGetPlatformDisplay(EGLenum platform, void *native, const EGLAttrib *list) {
    if (platform != EGL_PLATFORM_ANDROID_KHR) fault("EGL platform %#x is not Android", platform);
    return eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
}

EGLBoolean android_eglBindAPI(EGLenum api) {
    return api == EGL_OPENGL_ES_API ? eglBindAPI(api) : refuse(EGL_BAD_PARAMETER);
}

EGLBoolean android_eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *configs,
                                   EGLint room, EGLint *count) {
    EGLint list[128] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT}, *end = list + 2;
    for (; *wanted != EGL_NONE; wanted += 2) {
        if (*wanted == EGL_SURFACE_TYPE) continue;
        *end++ = wanted[0];
        // A phone has no configuration for desktop OpenGL, and Mesa has none for OpenVG.
        bool desktop = *wanted == EGL_RENDERABLE_TYPE && wanted[1] & EGL_OPENGL_BIT;
        *end++ = desktop ? EGL_OPENVG_BIT : wanted[1];
    }
    *end = EGL_NONE;
    return eglChooseConfig(display, list, configs, room, count);
}

EGLBoolean android_eglGetConfigAttrib(EGLDisplay display, EGLConfig config, EGLint name,
                                      EGLint *value) {
    if (!eglGetConfigAttrib(display, config, name, value)) return EGL_FALSE;
    if (name == EGL_SURFACE_TYPE) *value |= EGL_WINDOW_BIT;
    if (name == EGL_RENDERABLE_TYPE) *value &= ~EGL_OPENGL_BIT;
    return EGL_TRUE;
}

static void fit_buffer(EGLDisplay display, Surface *surface) {
    surface->width = surface->window->width;
    surface->height = surface->window->height;
    EGLint size[] = {EGL_WIDTH, surface->width, EGL_HEIGHT, surface->height, EGL_NONE};
    surface->buffer = eglCreatePbufferSurface(display, surface->config, size);
}

EGLSurface android_eglCreatePlatformWindowSurface(EGLDisplay display, EGLConfig config,
                                                  ANativeWindow *window, const EGLAttrib *list) {
    check_window(window, "eglCreatePlatformWindowSurface");
    if (window->has_surface) fault("a second EGL surface for one window");
    window->has_surface = true;
    Surface *surface = malloc(sizeof *surface);
    *surface = (Surface){.window = window, .config = config};
    fit_buffer(display, surface);
    return surface;
}

EGLBoolean android_eglDestroySurface(EGLDisplay display, Surface *surface) {
    surface->window->has_surface = false;
    return eglDestroySurface(display, surface->buffer);
}

EGLBoolean android_eglMakeCurrent(EGLDisplay display, Surface *draw, Surface *read,
                                  EGLContext context) {
    current = draw;
    return eglMakeCurrent(display, draw ? draw->buffer : NULL, read ? read->buffer : NULL, context);
}

EGLSurface android_eglGetCurrentSurface(EGLint which) { return current; }

EGLBoolean android_eglQuerySurface(EGLDisplay display, Surface *surface, EGLint name,
                                   EGLint *value) {
    return eglQuerySurface(display, surface->buffer, name, value);
}

EGLBoolean android_eglSwapInterval(EGLDisplay display, EGLint interval) { return EGL_TRUE; }

// A driver may take its next buffer here, so the first frame after a resize has the old size.
EGLBoolean android_eglSwapBuffers(EGLDisplay display, Surface *surface) {
    check_window(surface->window, "eglSwapBuffers");
    if (surface != current) return refuse(EGL_BAD_SURFACE);
    show_frame(surface->width, surface->height);
    if (surface->width != surface->window->width || surface->height != surface->window->height) {
        EGLSurface old = surface->buffer;
        fit_buffer(display, surface);
        eglMakeCurrent(display, surface->buffer, surface->buffer, eglGetCurrentContext());
        eglDestroySurface(display, old);
    }
    keep_pace(&surface->last_frame, FRAME_NS);
    return EGL_TRUE;
}

void *find_egl_function(const char *name) {
    char ours[256];
    snprintf(ours, sizeof ours, "android_%s", name);
    void *found = find_import(ours);
    return found ? found : (void *)eglGetProcAddress(name);
}
