// The lines that start the documents are not YAML that libyaml takes, so the file is cut at them.
#include "unity/document.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "unity/builtin.h"
#include "unity/edit.h"
#include "unity/omissions.h"
#include "unity/project.h"

#define HEADER "--- !u!"
#define LFS_POINTER "version https://git-lfs"
#define LFS_CAUSE "it is a Git LFS pointer; run 'git lfs pull'"

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *next_line(const char *line) {
    const char *end = line + strcspn(line, "\r\n");
    return end + (*end != '\0') + starts_with(end, "\r\n");
}

// A script may serialise what is not YAML, and then only that script is lost.
static void add_document(Import *in, UnityFile *file, const char *header, const char *end, int line) {
    const char *body = next_line(header), *anchor = memchr(header, '&', (size_t)(body - header));
    const Yaml *root =
        Yaml_ParsePart(in->arena, file->path, (Bytes){(char *)body, (size_t)(end - body)}, line, in->error);
    if (!root && in->error->kind == ERROR_BAD_INPUT && starts_with(body, "MonoBehaviour:")) {
        Import_LeaveOutBecause(in, "unreadable_script", in->error->message);
        return;
    }
    if (!root)
        longjmp(in->failed, 1);
    if (!anchor || root->kind != YAML_MAP || root->count == 0)
        Import_Fail(in, root, "this is not one of Unity's objects");
    char *rest;
    const int64_t id = strtoll(anchor + 1, &rest, 10);
    file->documents = Import_Grow(in, file->documents, file->count, sizeof(Document));
    file->documents[file->count++] =
        (Document){Yaml_Key(root, 0)->text, id, starts_with(rest, " stripped"), Yaml_Value(root, 0)};
}

static void refuse_conflict(Import *in, const char *path, const char *text) {
    for (int line = 1; *text; text = next_line(text), line++)
        if (starts_with(text, "<<<<<<< "))
            Import_Fail(in, &(Yaml){.path = path, .line = line, .column = 1},
                        "a merge conflict that has not been resolved");
}

const UnityFile *UnityFile_Parse(Import *in, const char *path, Bytes bytes) {
    UnityFile *file = IMPORT_NEW(in, UnityFile, 1);
    const char *text = Bytes_WithoutBom(bytes).data, *header = NULL;
    file->path = path;
    if (starts_with(text, LFS_POINTER))
        *file = (UnityFile){path, .fault = "lfs_pointer", LFS_CAUSE};
    else if (strlen(bytes.data) < bytes.size)
        *file = (UnityFile){path, .fault = "binary_asset",
                            "it is a binary asset; set Asset Serialization to Force Text in the Editor settings"};
    if (file->fault)
        return file;
    refuse_conflict(in, path, text);
    for (int line = 1, header_line = 0;; text = next_line(text), line++) {
        if (*text && !starts_with(text, HEADER))
            continue;
        if (header)
            add_document(in, file, header, text, header_line);
        if (!*text)
            break;
        header = text;
        header_line = line;
    }
    if (!file->count)
        *file = (UnityFile){path, .fault = "unreadable_asset", "it holds none of Unity's objects"};
    return file;
}

const UnityFile *UnityFile_Read(Import *in, const char *path) {
    const void **known = Import_Memo(in, Text(in, "file %s", path));
    Bytes text;
    if (!*known && !File_Read(in->arena, path, MAX_ASSET_BYTES, &text, in->error))
        longjmp(in->failed, 1);
    return *known = *known ? *known : UnityFile_Parse(in, Text(in, "%s", path), text);
}

bool Import_IsThere(Import *in, const char *path) {
    enum { LONGEST_POINTER = 1024 };
    size_t size;
    Bytes text;
    if (!File_Size(path, &size, in->error)) {
        Import_LeaveOutBecause(in, "missing_asset", in->error->message);
        return false;
    }
    if (size > LONGEST_POINTER || !File_Read(in->arena, path, LONGEST_POINTER, &text, in->error) ||
        !starts_with(text.data, LFS_POINTER))
        return true;
    Import_LeaveOutBecause(in, "lfs_pointer", Text(in, "%s: " LFS_CAUSE, path));
    return false;
}

// With the asset's GUID among its fields.
static const Yaml *importer_of(Import *in, const char *asset) {
    const char *path = Text(in, "%s.meta", asset);
    const void **known = Import_Memo(in, path);
    Bytes text;
    if (*known || !File_Exists(path))
        return *known ? *known : Field_At(&(Yaml){0}, "none");
    if (!File_Read(in->arena, path, MAX_YAML_BYTES, &text, in->error))
        longjmp(in->failed, 1);
    refuse_conflict(in, path, text.data);
    const Yaml *meta = Yaml_Parse(in->arena, path, text, in->error), *settings = NULL;
    if (!meta)
        longjmp(in->failed, 1);
    for (int i = 0; meta->kind == YAML_MAP && i < meta->count; i++)
        settings = strstr(Yaml_Key(meta, i)->text, "Importer") && Yaml_Value(meta, i)->kind == YAML_MAP
                       ? Yaml_Value(meta, i)
                       : settings;
    return *known = settings ? Field_With(in, settings, "guid", Field_At(meta, "guid")) : meta;
}

AssetLink Import_LinkTo(Import *in, const char *path, int64_t id) {
    return (AssetLink){path, NULL, id, importer_of(in, path)};
}

AssetLink Import_Link(Import *in, const Yaml *reference) {
    const char *guid = Field_Text(reference, "guid");
    AssetLink link = {.id = Field_Integer(reference, "fileID", 0), .importer = Field_At(reference, "none")};
    if (!link.id)
        return link;
    if (!*guid) // an asset that is kept in the scene itself
        return (AssetLink){reference->path, NULL, link.id, link.importer};
    link.builtin = Builtin_Name(guid, link.id);
    const char *path = link.builtin ? NULL : Project_Find(in->project, guid);
    if (!path && !link.builtin)
        Import_LeaveOutBecause(in, "missing_asset",
                               Text(in, "no .meta under %s has the GUID %s, which %s:%d names", in->project->root, guid,
                                    reference->path, reference->line));
    return path ? Import_LinkTo(in, path, link.id) : link;
}

const Component *Import_Asset(Import *in, AssetLink link) {
    const UnityFile *file = link.path && Import_IsThere(in, link.path) ? UnityFile_Read(in, link.path) : NULL;
    if (file && file->fault)
        Import_LeaveOutBecause(in, file->fault, Text(in, "%s: %s", file->path, file->cause));
    for (size_t i = 0; file && i < file->count; i++)
        if (file->documents[i].id == link.id || file->count == 1) {
            Component *asset = IMPORT_NEW(in, Component, 1);
            *asset = (Component){file->documents[i].type, file->documents[i].id, .fields = file->documents[i].fields};
            return asset;
        }
    return NULL;
}
