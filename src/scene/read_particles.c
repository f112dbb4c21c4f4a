#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/limits.h"
#include "mesh/mesh.h"
#include "scene/read.h"
#include "stages/catalog.h"

// Unity writes Infinity for a particle that never dies, whose age is then NaN.
static bool spells(const Yaml *yaml, const char *spellings) {
    return yaml && yaml->kind == YAML_SCALAR && Words_Find((const char *[]){spellings, NULL}, yaml->text) == 0 &&
           yaml->text[0] != '-';
}

static void read_life(Map *map, Particle *particle) {
    const double rounding = 0.001; // an age is the difference of two floats
    const bool endless = spells(Map_Get(map, "lifetime"), "infinity|inf|.inf");
    particle->lifetime = endless ? INFINITY : Map_Number(map, "lifetime", 1, POSITIVE);
    const float age = endless && spells(Map_Get(map, "age"), "nan|.nan")
                          ? 0
                          : Map_Number(map, "age", 0, BETWEEN(-rounding, FLOAT_LIMIT));
    particle->age = MAX(age, 0);
}

static Particle read_particle(Reader *reader, const Yaml *yaml, const Font *font, const Sheet *sheet, int index) {
    Map map = Map_Open(reader, yaml, "particle");
    Particle particle = {.key = Hash_Join(0, Map_Seed(&map, (uint32_t)index))};
    particle.has_row = Map_Get(&map, "row");
    particle.row =
        (uint16_t)Map_Integer(&map, "row", 0, 0, sheet && sheet->row == RANDOM_ROW ? sheet->rows - 1 : MAX_IMAGE_SIDE);
    particle.position = Map_Vec3(&map, "position", (Vec3){0});
    particle.velocity = Map_Vec3(&map, "velocity", (Vec3){0});
    particle.rotation = Map_Number(&map, "rotation", 0, ANY_NUMBER);
    particle.color = Map_Color(&map, "color", VEC4_ONE);
    read_life(&map, &particle);
    Message content = {.size = Map_Size(&map, "size")};
    const Yaml *text = Map_Get(&map, "text");
    // JsonUtility writes every field, so a dump has an empty text beside its custom data.
    if (text && text->kind <= YAML_SCALAR && !*text->text &&
        (!font || Map_Get(&map, "custom1") || Map_Get(&map, "custom2")))
        text = NULL;
    if (text) {
        Map_Refuse(&map, "custom1", "cannot be given with 'text', which fills it");
        Map_Refuse(&map, "custom2", "cannot be given with 'text', which fills it");
        Read_Message(reader, text, font, &content);
    }
    particle.size = content.size;
    particle.custom1 = text ? content.custom1 : Map_Vec4(&map, "custom1");
    particle.custom2 = text ? content.custom2 : Map_Vec4(&map, "custom2");
    Map_Close(&map);
    return particle;
}

// A bare list, or one under `list`, since Unity's JsonUtility cannot write a bare one.
static const Yaml *dumped_list(Reader *reader, const Yaml *file) {
    const Yaml *root = Read_YamlFile(reader, file, "file");
    if (root->kind != YAML_MAP)
        return root;
    Map map = Map_Open(reader, root, "particle file");
    const Yaml *list = Map_Require(&map, "list");
    Map_Close(&map);
    return list;
}

static bool shows_glyphs(const Material *material) {
    for (int i = 0; i < material->chain.stage_count; i++)
        if (material->chain.stages[i].type == &glyphs_stage)
            return true;
    return material->lab;
}

static void read_source(SceneReader *in, Map *map, const ParticleOwner *owner) {
    Reader *reader = &in->reader;
    ParticleSystem *system = owner->system;
    const Yaml *font_name = Map_Get(map, "font"), *list = Map_Get(map, "list"), *file = Map_Get(map, "file"),
               *emitter = Map_Get(map, "emitter");
    Map_Close(map);
    const Font *font = font_name ? Read_FontName(in, font_name) : NULL;
    if (font && !shows_glyphs(owner->material))
        Reader_Warn(reader, font_name, "the material has no 'glyphs' stage, so no text will show");
    if ((list != NULL) + (file != NULL) + (emitter != NULL) != 1)
        Reader_Fail(reader, map->yaml, "'particles' needs exactly one of 'list', 'file' and 'emitter'");
    if (emitter) {
        system->emitter = Read_Emitter(reader, emitter, font, owner->fits_shape);
        return;
    }
    list = Read_List(reader, file ? dumped_list(reader, file) : list, "list");

    system->list = READER_NEW(reader, Particle, list->count);
    for (int i = 0; i < list->count; i++)
        system->list[system->count++] = read_particle(reader, &list->items[i], font, system->sheet, i);
}

static const Sheet *read_sheet(Reader *reader, const Yaml *yaml) {
    Map map = Map_Open(reader, yaml, "sheet");
    Sheet *sheet = READER_NEW(reader, Sheet, 1);
    int tiles[2];
    Read_Counts(reader, Map_Require(&map, "tiles"), "tiles", MAX_IMAGE_SIDE, tiles);
    sheet->columns = tiles[0];
    sheet->rows = tiles[1];
    const Yaml *row = Map_Get(&map, "row");
    sheet->row = !row ? EVERY_ROW
                 : Words_Same(Read_Text(reader, row, "row"), "random")
                     ? RANDOM_ROW
                     : Read_Integer(reader, row, "row", 0, sheet->rows - 1);
    sheet->start_frame = Map_Integer(&map, "start_frame", 0, 0, sheet->columns * sheet->rows);
    sheet->cycles = Map_Number(&map, "cycles", 1, NOT_NEGATIVE);
    sheet->frame_over_time = Map_Curve(&map, "frame_over_time");
    Map_Close(&map);
    return sheet;
}

static const Trails *read_trails(SceneReader *in, const Yaml *yaml, const ParticleOwner *owner) {
    Map map = Map_Open(&in->reader, yaml, "trails");
    Trails *trails = READER_NEW(&in->reader, Trails, 1);
    const Yaml *material = Map_Get(&map, "material");
    if (material)
        trails->material = owner->node_texture ? Read_NodeMaterial(in, material, owner->node_texture)
                                               : &Read_WholeMaterial(in, material)->material;
    trails->lifetime = Map_Number(&map, "lifetime", 1, (Allowed){0, 1, true});
    trails->segments = Map_Integer(&map, "segments", 16, 1, MAX_TRAIL_SEGMENTS);
    trails->width = Map_Curve(&map, "width");
    trails->color = Map_Gradient(&map, "color");
    trails->tiled = Map_Choice(&map, "texture_mode", 0, (const char *[]){"stretch", "tile", NULL});
    Map_Close(&map);
    return trails;
}

static void read_look(SceneReader *in, Map *map, ParticleSystem *system) {
    static const char *const renders[] = {"billboard", "stretched|stretch", "mesh", "none", NULL};
    static const char *const sorts[] = {"none", "oldest_in_front", "youngest_in_front", "distance", NULL};
    system->render = (ParticleRender)Map_Choice(map, "render", RENDER_BILLBOARD, renders);
    if (system->render != RENDER_MESH)
        Map_Refuse(map, "mesh", "needs 'render: mesh'");
    if (system->render != RENDER_STRETCHED) {
        Map_Refuse(map, "length_scale", "needs 'render: stretched'");
        Map_Refuse(map, "speed_scale", "needs 'render: stretched'");
    }
    system->mesh = system->render == RENDER_MESH ? Read_Mesh(in, Map_Require(map, "mesh")) : &QUAD_MESH;
    system->length_scale = Map_Number(map, "length_scale", 1, ANY_NUMBER);
    system->speed_scale = Map_Number(map, "speed_scale", 0, ANY_NUMBER);
    system->sort = (ParticleSort)Map_Choice(map, "sort", SORT_NONE, sorts);
    system->pivot = Map_Vec2(map, "pivot", (Vec2){0});
    system->counterclockwise = Map_Choice(map, "spin", 0, (const char *[]){"clockwise", "counterclockwise", NULL});
    system->uv2 = Map_Flag(map, "uv2", true);
    const Yaml *sheet = Map_Get(map, "sheet");
    system->sheet = sheet ? read_sheet(&in->reader, sheet) : NULL;
}

void Read_Particles(SceneReader *in, const Yaml *yaml, ParticleOwner *owner) {
    Map map = Map_Open(&in->reader, yaml, "particles");
    ParticleSystem *system = owner->system = READER_NEW(&in->reader, ParticleSystem, 1);

    system->space = (Space)Map_Choice(&map, "space", SPACE_LOCAL, (const char *[]){"local", "world", "custom", NULL});
    if (system->space == SPACE_CUSTOM)
        owner->space_of = Map_Require(&map, "space_of");
    else
        Map_Refuse(&map, "space_of", "needs 'space: custom'");
    read_look(in, &map, system);
    const Yaml *trails = Map_Get(&map, "trails");
    system->trails = trails ? read_trails(in, trails, owner) : NULL;
    read_source(in, &map, owner);
    const double births = system->emitter ? Emitter_MostBirths(system->emitter) : 0;
    if (births > MAX_BIRTHS)
        Reader_Fail(&in->reader, yaml, "more than the limit of %d particles are born within one lifetime", MAX_BIRTHS);
    const size_t most = system->emitter ? (size_t)MIN(births, system->emitter->max_particles) : system->count;
    in->particle_count += most * (size_t)(1 + (trails ? system->trails->segments : 0));
    if (in->particle_count > MAX_PARTICLES)
        Reader_Fail(&in->reader, yaml,
                    "the scene can have more than the limit of %d particles and trail segments at once", MAX_PARTICLES);
}

typedef struct NamedOwner {
    const Yaml *name;
    int index;
} NamedOwner;

static int by_name(const void *a, const void *b) {
    return strcmp(((const NamedOwner *)a)->name->text, ((const NamedOwner *)b)->name->text);
}

static int find_owner(Reader *reader, const NamedOwner *sorted, size_t count, const Yaml *name, const char *what) {
    Guess guess = {.word = Read_Text(reader, name, "space_of")};
    const NamedOwner *found = bsearch(&(NamedOwner){name, 0}, sorted, count, sizeof *sorted, by_name);
    for (size_t i = 0; !found && i < count; i++)
        Guess_Offer(&guess, sorted[i].name->text);
    if (!found)
        Reader_Fail(reader, name, "no %s is named '%s'%s", what, guess.word, Guess_Hint(&guess).text);
    for (const NamedOwner *other = found - (found > sorted); other < MIN(found + 2, sorted + count); other++)
        if (other != found && by_name(other, found) == 0)
            Reader_Fail(reader, name, "'%s' names two %ss, on lines %d and %d", guess.word, what,
                        MIN(found->name->line, other->name->line), MAX(found->name->line, other->name->line));
    return found->index;
}

void Read_LinkSpaces(Reader *reader, const ParticleOwner *owners, int count, const char *what) {
    NamedOwner *sorted = READER_NEED(reader, ARENA_NEW(reader->scratch, NamedOwner, count));
    size_t named = 0;
    for (int i = 0; i < count; i++)
        if (owners[i].name)
            sorted[named++] = (NamedOwner){owners[i].name, i};
    qsort(sorted, named, sizeof *sorted, by_name);
    for (int i = 0; i < count; i++)
        if (owners[i].space_of)
            owners[i].system->space_of = find_owner(reader, sorted, named, owners[i].space_of, what);
}
