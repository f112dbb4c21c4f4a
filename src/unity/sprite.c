// SpriteRenderer and SpriteMask. A sprite becomes a mesh that is written out in full.
#include <math.h>

#include "image/color.h"
#include "unity/edit.h"
#include "unity/sprite_asset.h"
#include "unity/translate.h"

enum { MAX_WRITTEN_TILES = 50000 }; // in one import; a tile is some 400 bytes of text

static const Mesh *mesh_within_limit(Import *in, Sprite sprite, Area area) {
    const void **memo = Import_Memo(in, "sprite tiles");
    int *tiles = *memo ? (int *)*memo : IMPORT_NEW(in, int, 1);
    *memo = tiles;
    if (sprite.type == SPRITE_TILED && *tiles > MAX_WRITTEN_TILES) {
        Import_LeaveOut(in, "sprite_tiles");
        sprite.type = SPRITE_SLICED;
    }
    const Mesh *mesh = Import_Need(in, Sprite_Mesh(&sprite, area, in->arena));
    *tiles += sprite.type == SPRITE_TILED ? mesh->triangle_count / 2 : 0;
    return mesh;
}

static const char *mesh_text(Import *in, const Mesh *mesh, Vec2 flip, Vec4 color) {
    Parts positions = {0}, uvs = {0}, colors = {0}, triangles = {0};
    const char *each_color = Text_Numbers(in, color.v, 4);
    for (int i = 0; i < mesh->vertex_count; i++) {
        const Vec3 at = mesh->positions[i];
        Parts_Add(in, &positions, "%s", Text_Vec3(in, (Vec3){at.x * flip.x, at.y * flip.y, 0}));
        Parts_Add(in, &uvs, "%s", Text_Numbers(in, (float[]){mesh->uvs[i].x, mesh->uvs[i].y}, 2));
        Parts_Add(in, &colors, "%s", each_color);
    }
    for (int i = 0; i < 3 * mesh->triangle_count; i++)
        Parts_Add(in, &triangles, "%u", mesh->indices[i]);
    return Text(in, "{positions: [%s], uvs: [%s], colors: [%s], triangles: [%s]}", Parts_Join(in, &positions),
                Parts_Join(in, &uvs), Parts_Join(in, &colors), Parts_Join(in, &triangles));
}

// The object's `mesh` and `sort_center`. NULL if it has no area.
static const char *shape_keys(Import *in, const Yaml *fields, const SpriteAsset *asset) {
    Sprite sprite = asset->sprite;
    const int64_t mode = Field_Integer(fields, "m_DrawMode", SPRITE_SIMPLE);
    Vec3 size = {sprite.rect.v[2] / sprite.pixels_per_unit, sprite.rect.v[3] / sprite.pixels_per_unit, 0};
    if (mode == SPRITE_SLICED || mode == SPRITE_TILED) {
        sprite.type = (SpriteType)mode;
        size = Field_Vec3(fields, "m_Size", size);
    }
    if (mode == SPRITE_TILED && Field_Flag(fields, "m_SpriteTileMode", false))
        Import_LeaveOut(in, "sprite_adaptive_tiling");
    const Vec2 flip = {Field_Flag(fields, "m_FlipX", false) != (size.x < 0) ? -1 : 1,
                       Field_Flag(fields, "m_FlipY", false) != (size.y < 0) ? -1 : 1};
    const Vec2 extent = {fabsf(size.x), fabsf(size.y)}, pivot = asset->pivot;
    const Area area = {{-pivot.x * extent.x, -pivot.y * extent.y},
                       {(1 - pivot.x) * extent.x, (1 - pivot.y) * extent.y}};
    const Mesh *mesh = mesh_within_limit(in, sprite, area);
    if (!mesh->triangle_count)
        return NULL;
    const Vec3 centre = {flip.x * (area.low.x + area.high.x) / 2, flip.y * (area.low.y + area.high.y) / 2, 0};
    const Vec4 color = Color_ForVertex(Field_Vector(fields, "m_Color", VEC4_ONE), VEC4_ONE,
                                       in->is_linear ? COLOR_SPACE_LINEAR : COLOR_SPACE_GAMMA);
    return Text(in, "mesh: %s, sort_center: %s", mesh_text(in, mesh, flip, color),
                Text_Vec3(in, Field_Flag(fields, "m_SpriteSortPoint", false) ? (Vec3){0} : centre));
}

static void add_renderer(Import *in, const Component *renderer) {
    const Yaml *fields = renderer->fields, *materials = Field_List(fields, "m_Materials");
    const SpriteAsset asset = Translate_SpriteAsset(in, Field_At(fields, "m_Sprite"));
    const char *shape = asset.texture ? shape_keys(in, fields, &asset) : NULL;
    if (!shape)
        return;
    const Yaml *material = materials->count ? materials->items : materials;
    // Unity's own materials draw nothing where a tight mesh would end.
    if (asset.is_tight && !Field_Integer(fields, "m_DrawMode", 0) && Import_Link(in, material).path)
        Import_LeaveOut(in, "sprite_tight_mesh");
    Translate_Object(in, renderer, renderer->entity->to_world,
                     Text(in, "%s, material: %s%s", shape,
                          Translate_Material(in, material, "Sprites/Default", Text(in, "_MainTex: %s", asset.texture)),
                          Translate_MaskInteraction(fields)));
}

// The mask as a renderer that is sorted at the "Back" or the "Front" of its range.
static Component at_end_of_range(Import *in, const Component *mask, const char *end) {
    static const char *const keys[] = {"SortingLayerID", "SortingLayer", "SortingOrder"};
    Component sorted = *mask;
    for (int i = 0; i < COUNT_OF(keys); i++)
        sorted.fields = Field_With(in, sorted.fields, Text(in, "m_%s", keys[i]),
                                   Field_At(mask->fields, Text(in, "m_%s%s", end, keys[i])));
    return sorted;
}

static bool has_empty_range(const Yaml *fields) {
    const int64_t back = Field_Integer(fields, "m_BackSortingLayer", 0),
                  front = Field_Integer(fields, "m_FrontSortingLayer", 0);
    return back != front
               ? back > front
               : Field_Integer(fields, "m_BackSortingOrder", 0) >= Field_Integer(fields, "m_FrontSortingOrder", 0);
}

static void add_mask_object(Import *in, const Component *sorted, const char *keys, int queue, const char *role) {
    Translate_Object(in, sorted, in->entity->to_world, Text(in, "%s, queue: %d}, sprite_mask: %s", keys, queue, role));
}

// A range leaves out its back and takes in its front, so both draws come last among those of their sorting order.
static void add_mask(Import *in, const Component *mask) {
    enum { FIRST_QUEUE = 0, LAST_QUEUE = 5000 };
    const SpriteAsset asset = Translate_SpriteAsset(in, Field_At(mask->fields, "m_Sprite"));
    const char *shape = asset.texture ? shape_keys(in, mask->fields, &asset) : NULL;
    if (!shape)
        return;
    const char *keys = Text(in, "%s, material: {shader: Sprites/Mask, properties: {_MainTex: %s, _Cutoff: %s}", shape,
                            asset.texture, Text_Number(in, Field_Number(mask->fields, "m_MaskAlphaCutoff", 0.2f)));
    if (!Field_Flag(mask->fields, "m_IsCustomRangeActive", false)) {
        add_mask_object(in, NULL, keys, FIRST_QUEUE, "add");
    } else if (!has_empty_range(mask->fields)) {
        const Component back = at_end_of_range(in, mask, "Back"), front = at_end_of_range(in, mask, "Front");
        add_mask_object(in, &back, keys, LAST_QUEUE, "add");
        add_mask_object(in, &front, keys, LAST_QUEUE, "remove");
    }
}

void Translate_Sprite(Import *in, const Entity *entity) {
    const Component *renderer = Entity_Find(entity, "SpriteRenderer"), *mask = Entity_Find(entity, "SpriteMask");
    if (renderer)
        add_renderer(in, renderer);
    if (mask && Field_Flag(mask->fields, "m_MaskSource", false))
        Import_LeaveOut(in, "sprite_mask_source");
    else if (mask)
        add_mask(in, mask);
}
