// AAssetManager, on the unpacked APK, and the AConfiguration that goes with it.
#include "rig.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    int dpi, orientation, night;
    char language[2], country[2];
} AConfiguration;

struct AAssetManager {
    pthread_mutex_t lock;
    const char *folder;
    AConfiguration configuration;
};

typedef struct {
    int64_t length;
    char bytes[];
} AAsset;

AAssetManager asset_manager;

AAssetManager *AAssetManager_fromJava(JNIEnv *env, jobject manager) {
    if (!manager) fault("AAssetManager_fromJava(null)");
    return &asset_manager;
}

AAsset *AAssetManager_open(AAssetManager *manager, const char *name, int mode) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", manager->folder, name);
    // Android looks the name up in the archive, letter for letter.
    const char *inside = path + strlen(manager->folder);
    if (strstr(inside, "//") || strstr(inside, "/./") || strstr(inside, "/../")) return NULL;
    struct stat status;
    if (stat(path, &status) || !S_ISREG(status.st_mode)) return NULL;

    AAsset *asset = malloc(sizeof *asset + status.st_size);
    FILE *file = fopen(path, "rb");
    asset->length = fread(asset->bytes, 1, status.st_size, file);
    fclose(file);
    return asset;
}

const void *AAsset_getBuffer(AAsset *asset) { return asset->bytes; }
int64_t AAsset_getLength64(AAsset *asset) { return asset->length; }
void AAsset_close(AAsset *asset) { free(asset); }

// On Android this succeeds whether or not there is such a folder.
void *AAssetManager_openDir(AAssetManager *manager, const char *name) { return malloc(1); }
void AAssetDir_close(void *folder) { free(folder); }

AConfiguration *AConfiguration_new(void) { return calloc(1, sizeof(AConfiguration)); }
void AConfiguration_delete(AConfiguration *c) { free(c); }
void AConfiguration_copy(AConfiguration *to, AConfiguration *from) { *to = *from; }

void AConfiguration_fromAssetManager(AConfiguration *c, AAssetManager *manager) {
    HOLD(&manager->lock);
    *c = manager->configuration;
}

void AConfiguration_getLanguage(AConfiguration *c, char *two) { memcpy(two, c->language, 2); }
void AConfiguration_getCountry(AConfiguration *c, char *two) { memcpy(two, c->country, 2); }
int AConfiguration_getDensity(AConfiguration *c) { return c->dpi; }
int AConfiguration_getOrientation(AConfiguration *c) { return c->orientation; }
int AConfiguration_getUiModeNight(AConfiguration *c) { return c->night; }
int AConfiguration_getSdkVersion(AConfiguration *c) { return api_level; }

// Imported only so that a configuration can be printed. Zero means "any".
#define UNSET(name) int AConfiguration_get##name(AConfiguration *c) { return 0; }
UNSET(Keyboard) UNSET(KeysHidden) UNSET(Mcc) UNSET(Mnc) UNSET(NavHidden) UNSET(Navigation)
UNSET(ScreenLong) UNSET(ScreenSize) UNSET(Touchscreen) UNSET(UiModeType)

NDK(void, configure, jint dpi, jboolean landscape, jboolean night, jstring locale) {
    const char *tag = c_string(env, locale);
    HOLD(&asset_manager.lock);
    asset_manager.configuration =
        (AConfiguration){dpi, 1 + landscape, 1 + night, {tag[0], tag[1]}, {tag[3], tag[4]}};
}

NDK(void, boot, jint level, jstring assets) {
    api_level = level;
    asset_manager.folder = c_string(env, assets);
}
