#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "image/image_file.h"
#include "image/preparation.h"
#include "image/stand_ins.h"
#include "raster/mipmap.h"
#include "scene/read.h"

enum { MOST_SHARED_BYTES = 1 << 29 }; // of texels that a run keeps from one scene to the next

static ImportSettings read_preparation(Map *map, Wrap wrap) {
    ImportSettings how = {.repeats = wrap == WRAP_REPEAT};
    how.max_size = Map_Integer(map, "max_size", MAX_IMAGE_SIDE, 1, MAX_IMAGE_SIDE);
    how.power_of_two = (PowerOfTwo)Map_Choice(map, "power_of_two", POWER_NONE, POWER_OF_TWO_NAMES);
    how.alpha = (AlphaSource)Map_Choice(map, "alpha_source", ALPHA_INPUT, ALPHA_SOURCE_NAMES);
    how.alpha_is_transparency = Map_Flag(map, "alpha_is_transparency", false);
    how.kind = (TexelKind)Map_Choice(map, "type", TEXELS_COLOR, TEXEL_KIND_NAMES);
    if (how.kind == TEXELS_HEIGHT)
        how.bumpiness = Map_Number(map, "bumpiness", 0.25f, BETWEEN(0, 1000));
    else
        Map_Refuse(map, "bumpiness", "is for 'type: height_map'");
    return how;
}

// A picture that the program gave, or else the file's.
static bool load(SceneReader *in, Arena *pixels, const char *name, const char *path, Image *image) {
    const Asset *own = Asset_Find(in->assets, ASSET_IMAGE, name);
    if (own)
        *image = own->image;
    return own || Image_Read(pixels, path, image, in->reader.error);
}

static const char *read_picture_path(SceneReader *in, const Yaml *file) {
    Reader *reader = &in->reader;
    const char *path = Read_Path(reader, file, "file");
    if (!Paths_Add(&in->scene->pictures, reader->arena, Arena_Format(reader->arena, "%s", path)))
        Reader_OutOfMemory(reader);
    return path;
}

static bool check_level_size(const Image *levels, int index, Error *error) {
    const Image *level = &levels[index], *above = level - 1;
    if (above->width == 1 && above->height == 1)
        return Error_Set(error, "there is no level %d, since level %d is 1x1", index, index - 1);
    const int width = Mipmap_Half(above->width), height = Mipmap_Half(above->height);
    return (level->width == width && level->height == height) ||
           Error_Set(error, "level %d is %dx%d, but must be %dx%d: half of level %d, rounded down", index, level->width,
                     level->height, width, height, index - 1);
}

// `top` is the file of level 0, if the list does not begin with it.
static const Texture *read_levels(SceneReader *in, const Yaml *top, const Yaml *list, const ImportSettings *how,
                                  TextureSettings settings) {
    Reader *reader = &in->reader;
    const int count = Read_List(reader, list, "levels")->count + (top != NULL);
    if (count < 1 || count > MAX_LEVELS)
        Reader_Fail(reader, list, "a texture has from 1 to %d levels, not %d", MAX_LEVELS, count);
    const Yaml *files[MAX_LEVELS];
    const char *paths[MAX_LEVELS];
    for (int i = 0; i < count; i++) {
        files[i] = top && i == 0 ? top : &list->items[i - (top != NULL)];
        paths[i] = read_picture_path(in, files[i]);
    }
    Arena pixels = {0};
    Image levels[MAX_LEVELS];
    int done = 0;
    while (done < count && load(in, &pixels, files[done]->text, paths[done], &levels[done]) &&
           (done == 0 || check_level_size(levels, done, reader->error)) &&
           Image_Prepare(&pixels, &levels[done], how, reader->error))
        done++;
    const Texture *texture = done == count ? Texture_FromLevels(reader->arena, levels, count, settings) : NULL;
    Arena_Free(&pixels);
    Reader_Check(reader, files[MIN(done, count - 1)], done == count && (texture || Error_OutOfMemory(reader->error)));
    return texture;
}

typedef struct Picture {
    SceneReader *in;
    int stand_in; // or -1
    const char *name, *path;
    ImportSettings how;
    TextureSettings settings;
    Shelf *shelf;
} Picture;

static const void *load_texels(void *context, Arena *arena, Error *error) {
    const Picture *source = context;
    Arena pixels = {0};
    Image image = {0};
    const bool read = (source->stand_in >= 0 ? StandIn_Draw(&pixels, (StandIn)source->stand_in, &image, error)
                                             : load(source->in, &pixels, source->name, source->path, &image)) &&
                      Image_Prepare(&pixels, &image, &source->how, error);
    const Texture *texture = read ? Texture_FromImage(arena, &image, source->settings) : NULL;
    source->shelf->bytes += Image_Area(&image) * 3 * sizeof(Pixel); // each texel twice, and the levels
    Arena_Free(&pixels);
    return read && (texture || Error_OutOfMemory(error)) ? texture : NULL;
}

// Textures that name one file share its texels, unless their preparation, borders or levels differ.
static const Texture *shared_texture(Picture source, const Yaml *file, bool is_file) {
    Reader *reader = &source.in->reader;
    Scene *scene = source.in->scene;
    const ImportSettings *how = &source.how;
    const TextureSettings settings = source.settings;
    char real[PATH_MAX];
    const char *key =
        READER_NEED(reader, Arena_Format(reader->scratch, "%d %d %d %d %d %a %d %d %d %s", how->max_size,
                                         how->power_of_two, how->alpha, how->alpha_is_transparency, how->kind,
                                         (double)how->bumpiness, settings.wrap, settings.mipmaps, settings.srgb != NULL,
                                         is_file && realpath(source.path, real) ? real : source.path));
    source.shelf = &scene->environment.store->textures;
    if (source.shelf->bytes > MOST_SHARED_BYTES && !Shelf_Has(source.shelf, key))
        source.shelf = &scene->own_shaders.textures;
    source.settings.compressed = false;
    const Texture *texels = Shelf_Get(source.shelf, key, load_texels, &source, reader->error);
    Reader_Check(reader, file, texels);
    return READER_NEED(reader, Texture_WithSettings(reader->arena, texels, settings));
}

static const Texture *read_texture(SceneReader *in, const Yaml *yaml) {
    Reader *reader = &in->reader;
    bool file_only = yaml->kind == YAML_SCALAR;
    Map map = Map_Open(reader, file_only ? NULL : yaml, "texture");
    const Yaml *levels = Map_Get(&map, "levels");
    TextureSettings settings;
    settings.filter = (Filter)Map_Choice(&map, "filter", FILTER_BILINEAR, FILTER_NAMES);
    settings.wrap = (Wrap)Map_Choice(&map, "wrap", WRAP_REPEAT, WRAP_NAMES);
    settings.mipmaps = Map_Flag(&map, "mipmaps", levels != NULL);
    settings.aniso = Map_Integer(&map, "aniso", 1, 1, MAX_ANISO);
    settings.compressed = Map_Flag(&map, "compressed", false);
    if (!settings.compressed)
        Map_Refuse(&map, "blocks", "is for 'compressed: true'");
    settings.has_small_blocks = Map_Choice(&map, "blocks", 1, (const char *const[]){"4x4", "6x6", NULL}) == 0;
    for (const char *const *key = (const char *[]){"builtin", "max_size", "power_of_two", NULL}; levels && *key; key++)
        Map_Refuse(&map, *key, "cannot go with 'levels'");
    const ImportSettings how = read_preparation(&map, settings.wrap);
    settings.is_data = !Map_Flag(&map, "srgb", how.kind == TEXELS_COLOR);
    settings.srgb = settings.is_data ? NULL : in->srgb;
    const int stand_in = Map_Choice(&map, "builtin", -1, STAND_IN_NAMES);
    if (stand_in >= 0)
        Map_Refuse(&map, "file", "cannot go with 'builtin'");
    const Yaml *file = file_only || stand_in >= 0 ? yaml : levels ? Map_Get(&map, "file") : Map_Require(&map, "file");
    Map_Close(&map);
    if (levels)
        return read_levels(in, file, levels, &how, settings);
    const char *path = stand_in >= 0 ? STAND_IN_NAMES[stand_in] : read_picture_path(in, file);
    return shared_texture((Picture){in, stand_in, stand_in >= 0 ? path : file->text, path, how, settings, NULL}, file,
                          stand_in < 0 && !Asset_Find(in->assets, ASSET_IMAGE, file->text));
}

void Read_Textures(SceneReader *in, const Yaml *yaml) {
    in->texture_names = Table_Open(&in->reader, yaml, "texture");
    in->textures = READER_NEW(&in->reader, const Texture *, in->texture_names.count);
    for (int i = 0; i < in->texture_names.count; i++)
        in->textures[i] = read_texture(in, Yaml_Value(yaml, i));
}

const Texture *Read_TextureName(SceneReader *in, const Yaml *yaml) {
    const char *name = Read_Text(&in->reader, yaml, "texture");
    if (Words_Same(name, "white") && Table_Index(&in->texture_names, name) < 0)
        return &TEXTURE_WHITE;
    return in->textures[Table_Find(&in->reader, &in->texture_names, yaml)];
}
