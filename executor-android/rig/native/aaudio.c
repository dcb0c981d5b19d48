// AAudio. A started stream has a thread that asks for samples in real time, and measures them.
#include "rig.h"

#include <math.h>
#include <stdlib.h>

enum { OK = 0, ERROR_DISCONNECTED = -899, ERROR_INVALID_STATE = -895, ERROR_UNAVAILABLE = -889 };
enum { OUTPUT = 0, PCM_FLOAT = 2, CONTINUE = 0 };

typedef struct Stream Stream;
typedef int (*DataCallback)(Stream *, void *user, void *samples, int32_t frames);
typedef void (*ErrorCallback)(Stream *, void *user, int error);

typedef struct {
    int32_t rate, channels, frames;
    DataCallback on_data;
    ErrorCallback on_error;
    void *data_user, *error_user;
} Builder;

struct Stream {
    Builder settings;
    // The device that it was opened on. It is disconnected once that is no longer the device.
    int device;
    pthread_t thread;
    _Atomic bool started, stopped, closed;
};

static struct {
    _Atomic int device, playing;
    _Atomic bool unavailable;
    _Atomic long frames;
    pthread_mutex_t lock;
    float peak;
} speaker;

static __thread Stream *calling_back;

int AAudio_createStreamBuilder(Builder **builder) {
    *builder = malloc(sizeof **builder);
    **builder = (Builder){.rate = 48000, .channels = 2, .frames = 480};
    return OK;
}

int AAudioStreamBuilder_delete(Builder *builder) {
    free(builder);
    return OK;
}

void AAudioStreamBuilder_setSampleRate(Builder *builder, int32_t n) { builder->rate = n; }
void AAudioStreamBuilder_setChannelCount(Builder *builder, int32_t n) { builder->channels = n; }
void AAudioStreamBuilder_setFramesPerDataCallback(Builder *builder, int32_t n) { builder->frames = n; }
void AAudioStreamBuilder_setBufferCapacityInFrames(Builder *builder, int32_t frames) {}
void AAudioStreamBuilder_setPerformanceMode(Builder *builder, int mode) {}

void AAudioStreamBuilder_setDirection(Builder *builder, int direction) {
    if (direction != OUTPUT) fault("recording needs a permission");
}

void AAudioStreamBuilder_setFormat(Builder *builder, int format) {
    if (format != PCM_FLOAT) fault("no stand-in for audio format %d", format);
}

void AAudioStreamBuilder_setDataCallback(Builder *builder, DataCallback callback, void *user) {
    builder->on_data = callback;
    builder->data_user = user;
}

void AAudioStreamBuilder_setErrorCallback(Builder *builder, ErrorCallback callback, void *user) {
    builder->on_error = callback;
    builder->error_user = user;
}

// A stream is never freed, so that a late use can be reported.
int AAudioStreamBuilder_openStream(Builder *builder, Stream **stream) {
    if (calling_back) fault("an audio stream was opened from a stream's callback");
    if (speaker.unavailable) return ERROR_UNAVAILABLE;
    *stream = malloc(sizeof **stream);
    **stream = (Stream){.settings = *builder, .device = speaker.device};
    return OK;
}

static Stream *still_open(Stream *stream) {
    if (stream->closed) fault("an audio stream was used after it was closed");
    return stream;
}

int32_t AAudioStream_getFramesPerDataCallback(Stream *stream) {
    return still_open(stream)->settings.frames;
}

static void hear(const float *samples, int count, int frames) {
    HOLD(&speaker.lock);
    for (int i = 0; i < count; i++) {
        if (!isfinite(samples[i])) fault("an audio sample was left unwritten, or is not a number");
        speaker.peak = fmaxf(speaker.peak, fabsf(samples[i]));
    }
    speaker.frames += frames;
}

static void *play(void *argument) {
    Stream *stream = calling_back = argument;
    Builder settings = stream->settings;
    int count = settings.frames * settings.channels;
    float samples[count];
    for (int64_t last = 0; !stream->stopped && !stream->closed;) {
        if (stream->device != speaker.device) {
            if (settings.on_error) settings.on_error(stream, settings.error_user, ERROR_DISCONNECTED);
            break;
        }
        for (int i = 0; i < count; i++) samples[i] = NAN;
        if (settings.on_data(stream, settings.data_user, samples, settings.frames) != CONTINUE) break;
        hear(samples, count, settings.frames);
        keep_pace(&last, settings.frames * 1000000000LL / settings.rate);
    }
    speaker.playing--;
    return NULL;
}

int AAudioStream_requestStart(Stream *stream) {
    if (still_open(stream)->device != speaker.device) return ERROR_DISCONNECTED;
    if (stream->started) return ERROR_INVALID_STATE;
    stream->started = true;
    speaker.playing++;
    pthread_create(&stream->thread, NULL, play, stream);
    return OK;
}

int AAudioStream_requestStop(Stream *stream) {
    if (calling_back == stream) fault("an audio stream was stopped from its own callback");
    still_open(stream)->stopped = true;
    return stream->device == speaker.device ? OK : ERROR_DISCONNECTED;
}

// Waits for a callback that is under way, as Android does.
int AAudioStream_close(Stream *stream) {
    if (calling_back == stream) fault("an audio stream was closed from its own callback");
    still_open(stream)->closed = true;
    if (stream->started) pthread_join(stream->thread, NULL);
    return OK;
}

NDK(void, changeAudioDevice) { speaker.device++; }
NDK(void, setAudioUnavailable, jboolean unavailable) { speaker.unavailable = unavailable; }
NDK(jint, playingStreams) { return speaker.playing; }
NDK(jlong, audioFrames) { return speaker.frames; }

NDK(jfloat, takeAudioPeak) {
    HOLD(&speaker.lock);
    float peak = speaker.peak;
    speaker.peak = 0;
    return peak;
}
