// A library that breaks Android's rules on purpose, for `scenarios.Guards`.
#include <jni.h>
#include <pthread.h>
#include <semaphore.h>
#include <string.h>
#include <unistd.h>

int AAudio_createStreamBuilder(void **builder);
void AAudioStreamBuilder_setDataCallback(void *builder, int (*callback)(void *), void *user);
int AAudioStreamBuilder_openStream(void *builder, void **stream);
int AAudioStream_requestStart(void *stream);
int AAudioStream_close(void *stream);

static JavaVM *vm;
static const char *misdeed;
static sem_t done;

static int is(const char *name) { return !strcmp(misdeed, name); }

static void commit(JNIEnv *env) {
    jclass view = (*env)->FindClass(env, "android/view/View");
    if (is("wrong-thread")) {
        jmethodID make = (*env)->GetMethodID(env, view, "<init>", "(Landroid/content/Context;)V");
        (*env)->NewObject(env, view, make, NULL);
    } else if (is("app-class")) {
        (*env)->FindClass(env, "org/quintet/game/GameActivity");
    } else if (is("wrong-signature")) {
        (*env)->GetMethodID(env, view, "invalidate", "()Z");
    } else if (is("hidden-field")) {
        (*env)->GetFieldID(env, view, "focused", "Z");
    } else if (is("too-new")) {
        (*env)->FindClass(env, "android/window/OnBackInvokedCallback");
    } else if (is("pending-exception")) {
        (*env)->ThrowNew(env, (*env)->FindClass(env, "java/lang/Throwable"), "on purpose");
        (*env)->NewStringUTF(env, "");
    } else if (is("global-leak")) {
        (*env)->NewGlobalRef(env, view);
    } else if (is("local-leak")) {
        return;
    } else if (is("closed-in-callback")) {
        void *builder, *stream;
        AAudio_createStreamBuilder(&builder);
        AAudioStreamBuilder_setDataCallback(builder, AAudioStream_close, NULL);
        AAudioStreamBuilder_openStream(builder, &stream);
        AAudioStream_requestStart(stream);
        sleep(5);
    }
    (*env)->DeleteLocalRef(env, view);
}

// Stays attached for good, as the game's threads do.
static void *run(void *nothing) {
    JNIEnv *env;
    (*vm)->AttachCurrentThread(vm, (void **)&env, NULL);
    commit(env);
    sem_post(&done);
    for (;;) pause();
    return NULL;
}

JNIEXPORT void Java_scenarios_Guards_commit(JNIEnv *env, jclass guards, jstring name) {
    (*env)->GetJavaVM(env, &vm);
    misdeed = (*env)->GetStringUTFChars(env, name, NULL);
    sem_init(&done, 0, 0);
    pthread_create(&(pthread_t){0}, NULL, run, NULL);
    sem_wait(&done);
}
