// Loads the app's library, unaltered.
//
// glibc maps the file, but skips Android's packed relocations and binds imports to itself. So we
// then apply every relocation, and prefer the functions of libc.c.
#include "rig.h"

#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { DT_ANDROID_RELA = 0x60000011 };
// What the relocations in a packed group have in common.
enum { SAME_INFO = 1, SAME_STEP = 2, SAME_ADDEND = 4, HAS_ADDEND = 8 };

void *app_library;
static struct link_map *app;
static uintptr_t app_end;

bool is_app_code(const void *address) {
    return app_end && (uintptr_t)address >= app->l_addr && (uintptr_t)address < app_end;
}

void *find_import(const char *name) {
    static void *stand_ins;
    if (!stand_ins) stand_ins = dlopen("libandroid.so", RTLD_NOW);
    char ours[256];
    snprintf(ours, sizeof ours, "bionic_%s", name);
    void *found = dlsym(stand_ins, ours);
    return found ? found : dlsym(stand_ins, name);
}

// glibc has added the load address to the tags that it knows.
static uintptr_t dynamic(Elf64_Sxword tag) {
    for (Elf64_Dyn *entry = app->l_ld; entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == tag) return entry->d_un.d_val;
    return 0;
}

static void relocate(Elf64_Rela relocation) {
    uintptr_t *place = (uintptr_t *)(app->l_addr + relocation.r_offset);
    int type = ELF64_R_TYPE(relocation.r_info);
    if (type == R_X86_64_RELATIVE) {
        *place = app->l_addr + relocation.r_addend;
        return;
    }
    if (type != R_X86_64_64 && type != R_X86_64_GLOB_DAT && type != R_X86_64_JUMP_SLOT)
        fault("the rig's loader has no relocation of type %d", type);

    Elf64_Sym *symbol = (Elf64_Sym *)dynamic(DT_SYMTAB) + ELF64_R_SYM(relocation.r_info);
    const char *name = (const char *)dynamic(DT_STRTAB) + symbol->st_name;
    uintptr_t value =
        symbol->st_shndx ? app->l_addr + symbol->st_value : (uintptr_t)find_import(name);
    if (!value && ELF64_ST_BIND(symbol->st_info) != STB_WEAK) fault("no stand-in for %s", name);
    *place = value + relocation.r_addend;
}

static int64_t next_sleb128(const uint8_t **bytes) {
    uint64_t value = 0;
    int shift = 0;
    uint8_t byte;
    do {
        byte = *(*bytes)++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        shift += 7;
    } while (byte & 0x80);
    return shift < 64 && (byte & 0x40) ? value | ~0ULL << shift : value;
}

// After "APS2" come a count, a first offset, and groups. Offsets and addends are differences.
static void relocate_packed(const uint8_t *bytes) {
    if (memcmp(bytes, "APS2", 4)) fault("the packed relocations are not APS2");
    bytes += 4;
    int64_t left = next_sleb128(&bytes);
    Elf64_Rela next = {.r_offset = next_sleb128(&bytes)};
    while (left > 0) {
        int64_t size = next_sleb128(&bytes), flags = next_sleb128(&bytes);
        int64_t step = flags & SAME_STEP ? next_sleb128(&bytes) : 0;
        if (flags & SAME_INFO) next.r_info = next_sleb128(&bytes);
        if (!(flags & HAS_ADDEND)) next.r_addend = 0;
        else if (flags & SAME_ADDEND) next.r_addend += next_sleb128(&bytes);

        for (left -= size; size > 0; size--) {
            next.r_offset += flags & SAME_STEP ? step : next_sleb128(&bytes);
            if (!(flags & SAME_INFO)) next.r_info = next_sleb128(&bytes);
            if (flags & HAS_ADDEND && !(flags & SAME_ADDEND)) next.r_addend += next_sleb128(&bytes);
            relocate(next);
        }
    }
}

static void protect(const Elf64_Phdr *segment, int access) {
    uintptr_t page = getpagesize(), start = app->l_addr + segment->p_vaddr;
    uintptr_t first = start & -page, end = (start + segment->p_memsz) & -page;
    mprotect((void *)first, end - first, access);
}

NDK(void, loadApp, jstring path) {
    if (app_library) return;
    app_library = dlopen(c_string(env, path), RTLD_NOW);
    if (!app_library) fault("%s", dlerror());
    dlinfo(app_library, RTLD_DI_LINKMAP, &app);

    const Elf64_Ehdr *header = (Elf64_Ehdr *)app->l_addr;
    const Elf64_Phdr *segments = (Elf64_Phdr *)(app->l_addr + header->e_phoff), *relro = NULL;
    for (const Elf64_Phdr *segment = segments; segment < segments + header->e_phnum; segment++) {
        if (segment->p_type == PT_GNU_RELRO) relro = segment;
        if (segment->p_type == PT_LOAD) app_end = app->l_addr + segment->p_vaddr + segment->p_memsz;
    }

    if (relro) protect(relro, PROT_READ | PROT_WRITE);
    if (dynamic(DT_ANDROID_RELA)) relocate_packed((uint8_t *)app->l_addr + dynamic(DT_ANDROID_RELA));
    for (size_t i = 0; i < dynamic(DT_PLTRELSZ) / sizeof(Elf64_Rela); i++)
        relocate(((Elf64_Rela *)dynamic(DT_JMPREL))[i]);
    if (relro) protect(relro, PROT_READ);
}
