// Watches what the app's library asks of Java, by standing in front of a few JNI functions.
// The virtual machine's own -Xcheck:jni sees to arguments, threads' environments and exceptions.
#include "rig.h"

#include <jvmti.h>

#define CALLED_BY_APP is_app_code(__builtin_return_address(0))

static jvmtiEnv *tools;
static jniNativeInterface *real;
static jclass api;
static jmethodID check_class, check_member;
static _Atomic int global_references;

// `rig.Api` ends the process if it objects. An exception from it is the rig's own mistake.
static void check_no_exception(JNIEnv *env) {
    if (!real->ExceptionCheck(env)) return;
    real->ExceptionDescribe(env);
    fault("the check of the API failed");
}

static void check_not_pending(JNIEnv *env, const char *name) {
    if (real->ExceptionCheck(env)) fault("%s was looked up with an exception pending", name);
}

static jclass find_class(JNIEnv *env, const char *name) {
    if (!CALLED_BY_APP) return real->FindClass(env, name);
    check_not_pending(env, name);
    jclass found = real->FindClass(env, name);
    if (!found) fault("FindClass(%s): no such class, or this thread cannot see the app's", name);
    real->CallStaticVoidMethod(env, api, check_class, found);
    check_no_exception(env);
    return found;
}

static void check_use(JNIEnv *env, jclass owner, const char *name, const char *type) {
    check_not_pending(env, name);
    real->PushLocalFrame(env, 2);
    real->CallStaticVoidMethod(env, api, check_member, owner, real->NewStringUTF(env, name),
                               real->NewStringUTF(env, type));
    check_no_exception(env);
    real->PopLocalFrame(env, NULL);
}

#define WATCH_LOOKUP(Id, Function)                                                         \
    static Id watch_##Function(JNIEnv *env, jclass owner, const char *name, const char *type) { \
        bool by_app = CALLED_BY_APP;                                                       \
        if (by_app) check_use(env, owner, name, type);                                     \
        Id id = real->Function(env, owner, name, type);                                    \
        if (by_app && !id) fault(#Function "(%s, %s) found nothing", name, type);          \
        return id;                                                                         \
    }
WATCH_LOOKUP(jmethodID, GetMethodID)
WATCH_LOOKUP(jmethodID, GetStaticMethodID)
WATCH_LOOKUP(jfieldID, GetFieldID)
WATCH_LOOKUP(jfieldID, GetStaticFieldID)

static jobject new_global(JNIEnv *env, jobject object) {
    if (object && CALLED_BY_APP) global_references++;
    return real->NewGlobalRef(env, object);
}

static void delete_global(JNIEnv *env, jobject object) {
    if (object && CALLED_BY_APP) global_references--;
    real->DeleteGlobalRef(env, object);
}

NDK(void, watchJni, jclass api_class) {
    api = (*env)->NewGlobalRef(env, api_class);
    check_class = (*env)->GetStaticMethodID(env, api, "checkClass", "(Ljava/lang/Class;)V");
    check_member = (*env)->GetStaticMethodID(
        env, api, "checkMember", "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;)V");

    JavaVM *vm;
    (*env)->GetJavaVM(env, &vm);
    (*vm)->GetEnv(vm, (void **)&tools, JVMTI_VERSION_1_2);
    (*tools)->AddCapabilities(tools, &(jvmtiCapabilities){.can_tag_objects = 1});
    (*tools)->GetJNIFunctionTable(tools, &real);
    jniNativeInterface watched = *real;
    watched.FindClass = find_class;
    watched.GetMethodID = watch_GetMethodID;
    watched.GetStaticMethodID = watch_GetStaticMethodID;
    watched.GetFieldID = watch_GetFieldID;
    watched.GetStaticFieldID = watch_GetStaticFieldID;
    watched.NewGlobalRef = new_global;
    watched.DeleteGlobalRef = delete_global;
    if ((*tools)->SetJNIFunctionTable(tools, &watched)) fault("JNI cannot be watched");
}

NDK(jint, globalReferences) { return global_references; }

typedef struct {
    jlong thread;
    jint count;
} Tally;

static jint tally_root(jvmtiHeapReferenceKind kind, const jvmtiHeapReferenceInfo *info,
                       jlong class_tag, jlong referrer_class_tag, jlong size, jlong *tag,
                       jlong *referrer_tag, jint length, void *user) {
    Tally *tally = user;
    if (kind == JVMTI_HEAP_REFERENCE_JNI_LOCAL && info->jni_local.thread_id == tally->thread)
        tally->count++;
    return 0;
}

// A thread's local references are among the roots of the heap.
NDK(jint, localReferences, jlong thread) {
    Tally tally = {thread, 0};
    jvmtiHeapCallbacks callbacks = {.heap_reference_callback = tally_root};
    if ((*tools)->FollowReferences(tools, 0, NULL, NULL, &callbacks, &tally))
        fault("local references cannot be counted");
    return tally.count;
}
