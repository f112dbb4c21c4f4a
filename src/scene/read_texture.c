#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "image/image_file.h"
#include "scene/read.h"

// Textures that name one file share its texels, unless their borders or levels differ.
static const Texture *find_alike(SceneReader *in, const char *const *files, int index, TextureSettings settings) {
    for (int i = 0; i < index; i++) {
        const TextureSettings *other = &in->textures[i]->settings;
        if (other->wrap != settings.wrap || other->mipmaps != settings.mipmaps || other->srgb != settings.srgb ||
            strcmp(files[i], files[index]) != 0)
            continue;
        Texture *texture = READER_NEW(&in->reader, Texture, 1);
        *texture = *in->textures[i];
        texture->settings = settings;
        return texture;
    }
    return NULL;
}

// `files` has the real path of each texture before this one, and gets its own.
static const Texture *read_texture(SceneReader *in, const Yaml *yaml, const char **files, int index) {
    Reader *reader = &in->reader;
    bool file_only = yaml->kind == YAML_SCALAR;
    Map map = Map_Open(reader, file_only ? NULL : yaml, "texture");
    TextureSettings settings;
    settings.filter = (Filter)Map_Choice(&map, "filter", FILTER_BILINEAR, FILTER_NAMES);
    settings.wrap = (Wrap)Map_Choice(&map, "wrap", WRAP_REPEAT, WRAP_NAMES);
    settings.mipmaps = Map_Flag(&map, "mipmaps", false);
    settings.srgb = Map_Flag(&map, "srgb", true) ? in->srgb : NULL;
    const Yaml *file = file_only ? yaml : Map_Require(&map, "file");
    Map_Close(&map);

    const char *path = Read_Path(reader, file, "file");
    const Asset *own = Asset_Find(in->assets, ASSET_IMAGE, file->text);
    char real[PATH_MAX];
    files[index] = READER_NEED(reader, Arena_Format(reader->scratch, "%s", !own && realpath(path, real) ? real : path));
    const Texture *alike = find_alike(in, files, index, settings);
    if (alike)
        return alike;
    Arena pixels = {0};
    Image image = own ? own->image : (Image){0};
    bool read = own || Image_Read(&pixels, path, &image, reader->error);
    const Texture *texture = read ? Texture_FromImage(reader->arena, &image, settings) : NULL;
    Arena_Free(&pixels);
    Reader_Check(reader, file, read && (texture || Error_OutOfMemory(reader->error)));
    if (!Paths_Add(&in->scene->pictures, reader->arena, Arena_Format(reader->arena, "%s", path)))
        Reader_OutOfMemory(reader);
    return texture;
}

void Read_Textures(SceneReader *in, const Yaml *yaml) {
    in->texture_names = Table_Open(&in->reader, yaml, "texture");
    in->textures = READER_NEW(&in->reader, const Texture *, in->texture_names.count);
    const char **files = READER_NEW(&in->reader, const char *, in->texture_names.count);
    for (int i = 0; i < in->texture_names.count; i++)
        in->textures[i] = read_texture(in, Yaml_Value(yaml, i), files, i);
}

const Texture *Read_TextureName(SceneReader *in, const Yaml *yaml) {
    const char *name = Read_Text(&in->reader, yaml, "texture");
    if (Words_Same(name, "white") && Table_Index(&in->texture_names, name) < 0)
        return &TEXTURE_WHITE;
    return in->textures[Table_Find(&in->reader, &in->texture_names, yaml)];
}
