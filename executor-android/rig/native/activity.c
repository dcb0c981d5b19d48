// ANativeActivity: the callbacks through which Android's main thread drives the app.
#include "rig.h"

#include <dlfcn.h>
#include <stdlib.h>

typedef struct ANativeActivity ANativeActivity;

typedef struct {
    int32_t left, top, right, bottom;
} ARect;

// In the order of the NDK's native_activity.h.
static struct Callbacks {
    void (*onStart)(ANativeActivity *);
    void (*onResume)(ANativeActivity *);
    void *(*onSaveInstanceState)(ANativeActivity *, size_t *);
    void (*onPause)(ANativeActivity *);
    void (*onStop)(ANativeActivity *);
    void (*onDestroy)(ANativeActivity *);
    void (*onWindowFocusChanged)(ANativeActivity *, int);
    void (*onNativeWindowCreated)(ANativeActivity *, ANativeWindow *);
    void (*onNativeWindowResized)(ANativeActivity *, ANativeWindow *);
    void (*onNativeWindowRedrawNeeded)(ANativeActivity *, ANativeWindow *);
    void (*onNativeWindowDestroyed)(ANativeActivity *, ANativeWindow *);
    void (*onInputQueueCreated)(ANativeActivity *, AInputQueue *);
    void (*onInputQueueDestroyed)(ANativeActivity *, AInputQueue *);
    void (*onContentRectChanged)(ANativeActivity *, const ARect *);
    void (*onConfigurationChanged)(ANativeActivity *);
    void (*onLowMemory)(ANativeActivity *);
} callbacks;

static struct ANativeActivity {
    struct Callbacks *callbacks;
    JavaVM *vm;
    JNIEnv *env;
    jobject clazz;
    const char *internalDataPath, *externalDataPath;
    int32_t sdkVersion;
    void *instance;
    AAssetManager *assetManager;
    const char *obbPath;
} activity;

static ANativeWindow *window;

#define TELL(name, ...) (callbacks.name ? callbacks.name(&activity, ##__VA_ARGS__) : (void)0)

NDK(void, onCreate, jobject java_activity, jstring files, jbyteArray state) {
    activity = (ANativeActivity){
        .callbacks = &callbacks,
        .env = env,
        .clazz = (*env)->NewGlobalRef(env, java_activity),
        .internalDataPath = c_string(env, files),
        .sdkVersion = api_level,
        .assetManager = &asset_manager,
    };
    (*env)->GetJavaVM(env, &activity.vm);
    void (*create)(ANativeActivity *, void *, size_t) =
        dlsym(app_library, "ANativeActivity_onCreate");
    if (!create) fault("%s", dlerror());

    jbyte *bytes = state ? (*env)->GetByteArrayElements(env, state, NULL) : NULL;
    create(&activity, bytes, state ? (*env)->GetArrayLength(env, state) : 0);
    if (state) (*env)->ReleaseByteArrayElements(env, state, bytes, JNI_ABORT);
}

NDK(jbyteArray, onSaveInstanceState) {
    size_t size = 0;
    void *bytes = callbacks.onSaveInstanceState(&activity, &size);
    jbyteArray state = size ? (*env)->NewByteArray(env, size) : NULL;
    if (state) (*env)->SetByteArrayRegion(env, state, 0, size, bytes);
    free(bytes);
    return state;
}

NDK(void, onStart) { TELL(onStart); }
NDK(void, onResume) { TELL(onResume); }
NDK(void, onPause) { TELL(onPause); }
NDK(void, onStop) { TELL(onStop); }
NDK(void, onDestroy) { TELL(onDestroy); }
NDK(void, onWindowFocusChanged, jboolean focused) { TELL(onWindowFocusChanged, focused); }
NDK(void, onConfigurationChanged) { TELL(onConfigurationChanged); }
NDK(void, onInputQueueCreated) { TELL(onInputQueueCreated, &input_queue); }
NDK(void, onInputQueueDestroyed) { TELL(onInputQueueDestroyed, &input_queue); }

NDK(void, onSurfaceCreated) { TELL(onNativeWindowCreated, window); }
NDK(void, onSurfaceChanged) { TELL(onNativeWindowResized, window); }
NDK(void, onSurfaceRedrawNeeded) { TELL(onNativeWindowRedrawNeeded, window); }
NDK(void, onSurfaceDestroyed) { TELL(onNativeWindowDestroyed, window); }

NDK(void, onContentRectChanged) {
    TELL(onContentRectChanged, &(ARect){0, 0, window->width, window->height});
}

// Makes the window or resizes it, before the app is told.
NDK(void, sizeWindow, jint width, jint height) {
    if (!window) window = calloc(1, sizeof *window);
    window->width = width;
    window->height = height;
}

NDK(void, retireWindow) {
    if (window->has_surface) fault("the EGL surface outlived onNativeWindowDestroyed");
    window->destroyed = true;
    window = NULL;
}
